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
 * @property {string} [attrib] One letter for each trait.
 * @property {string} [weight] Its mass, as the game's text has it.
 * @property {string} [load] Its fill against its capacity, likewise.
 * @property {number} [fill]
 * @property {number} [capacity]
 * @property {LockState} [state]
 * @property {string} [illustration]
 */

/** @typedef {{id: string, name: string, state: LockState, illustration?: string}} Door */

/**
 * @typedef {object} Room
 * @property {number} num
 * @property {string} name
 * @property {string} [area]
 * @property {[number, number, number]} [coords] East, north, up.
 * @property {"black" | "shapes" | "dim" | "lit"} [light]
 * @property {Record<string, number>} [exits]
 * @property {Record<string, Door>} [doors]
 * @property {Item[]} [windows]
 * @property {string} [illustration]
 * @property {boolean} [mapped] Whether it belongs on the map.
 */

/**
 * @typedef {object} MapRoom
 * @property {number} num
 * @property {string} name
 * @property {string} [area]
 * @property {[number, number, number]} [coords]
 * @property {Record<string, number>} [exits]
 * @property {string[]} [doors] The exits that have one.
 */

/** @typedef {{after: number, more?: boolean, rooms: MapRoom[]}} MapPage */

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {number} [fill]
 * @property {number} [capacity]
 * @property {string} [load]
 * @property {Record<string, number>} [wealth]
 */

/** @typedef {{id: string, name: string, gauge?: boolean, color?: string}} StatName */

/** @typedef {Record<string, number>} StatValues By id. A gauge's maximum is under "max" and its id. */

/** @typedef {{id: string, name: string, remaining?: number}} Effect The seconds that remain are left out if it has no end. */

/**
 * @typedef {object} WorldTime
 * @property {number} day
 * @property {number} hour
 * @property {number} minute
 * @property {"dawn" | "day" | "dusk" | "night"} period
 * @property {string} text
 * @property {number} day_seconds The real length of a game day.
 */

/** @typedef {{label: string, about?: string, command: string}} Choice */

/** @typedef {{id: number, text: string, required?: boolean, choices?: Choice[]}} Question */

/** @typedef {Record<string, undefined>} Nothing The empty form of a message. */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} command
 * @property {string} [echo] The command without ids.
 * @property {boolean} [unfinished] Whether the player must finish the command.
 * @property {string} [verb]
 * @property {string} [other] The id of a second thing, or a player's name.
 */

/** @typedef {{id?: string, player?: string, verb?: string}} About What Char.Actions asks about. With no field, it is the place. */

/** @typedef {{success: boolean, message?: string, reason?: string, token?: string}} LoginResult */

/** @typedef {(action: Action) => void} Run Sends an action's command as if it were typed. */

/** @typedef {(about: About) => Promise<Action[] | undefined>} AskActions Gives undefined if the link is down. */

export {};
