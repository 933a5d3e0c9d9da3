// The shapes of what the server sends. This file holds types only.

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {string} [link] The command that a click sends.
 * @property {number} [color] 1 to 16 for the terminal colours, else 0x1RRGGBB.
 * @property {number} [style] Bits: 1 bold, 2 italic, 4 preformatted.
 */

/**
 * @typedef {object} Output
 * @property {"prose" | "speech" | "prompt" | "secret" | "gmcp" | "display"} kind
 * @property {Span[]} [spans]
 * @property {string} [name] Of a GMCP message.
 * @property {any} [data]
 */

/** @typedef {"open" | "closed" | "locked"} LockState */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} name
 * @property {string} [keyword]
 * @property {string} [attrib] One letter for each trait.
 * @property {number} [count]
 * @property {number} [mass]
 * @property {number} [fill]
 * @property {number} [capacity]
 * @property {LockState} [state]
 * @property {string} [illustration]
 */

/** @typedef {{name: string, state: LockState}} Door */

/**
 * @typedef {object} Room
 * @property {number} num
 * @property {string} name
 * @property {string} [area]
 * @property {[number, number, number]} [coords] East, north, up.
 * @property {"black" | "shapes" | "dim" | "lit"} [light]
 * @property {Record<string, number>} [exits]
 * @property {Record<string, Door>} [doors]
 * @property {string} [illustration]
 */

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {number} [fill]
 * @property {number} [capacity]
 * @property {string} [unit]
 * @property {Record<string, number>} [wealth]
 */

/** @typedef {(command: string) => void} Send Sends a command as if it were typed. */

export {};
