// The commands that clicks and drags stand for. The server alone judges them;
// this only leaves out what plainly makes no sense.

import { is } from "./items.js";
import { capitalize, wordsOf } from "./words.js";

/** @import { Items, Placed } from "./items.js" */
/** @import { Item, LockState } from "./protocol.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} command If it ends in a space, the player finishes it.
 * @property {string} [target] The data-target of the place where a drag does the same.
 */

/**
 * @typedef {object} Scene
 * @property {Items} items
 * @property {string[]} players
 * @property {string[]} fixtures The names of doors and exits, which a keyword could also mean.
 */

/** @type {Record<LockState, string[]>} */
export const LOCK_VERBS = { open: ["close"], closed: ["open", "lock"], locked: ["unlock"] };

/** Keeps a menu short in a storeroom. */
const MAX_DESTINATIONS = 40;

/**
 * Names a thing in a command: by the keyword that a player would type, unless
 * that could mean something else.
 * @param {Scene} scene
 * @param {Item} item
 */
export function nameOf({ items, players, fixtures }, item) {
  const keyword = item.keyword?.toLowerCase() ?? "";
  const others = [...items.placed.values()].map((placed) => placed.item).filter((other) => other.id !== item.id);
  // Any currency answers to "coin", whatever it is called.
  const names = [...others.map((other) => `${other.name} ${other.keyword} ${is(other, "stack") ? "coin" : ""}`), ...players, ...fixtures];
  const shared = names.some((name) => wordsOf(name.toLowerCase()).includes(keyword));
  return shared || !/^\p{L}+$/u.test(keyword) ? "#" + item.id : keyword;
}

/**
 * What can be done with a thing where it is.
 * @param {Scene} scene
 * @param {Placed} placed
 * @returns {Action[]}
 */
export function uses(scene, { item, location }) {
  const verbs = ["look", ...(item.state ? LOCK_VERBS[item.state] : [])];
  if (is(item, "creature")) verbs.push("talk to");
  if (is(item, "vessel")) verbs.push("enter");
  if (is(item, "switchable")) verbs.push(is(item, "burning") ? "extinguish" : "light");
  if (is(item, "worn") || is(item, "wielded")) verbs.push("remove");
  else if (location === "inv") verbs.push(is(item, "wearable") ? "wear" : "wield");
  const name = nameOf(scene, item);
  return verbs.map((verb) => ({ label: capitalize(verb), command: `${verb} ${name}` }));
}

/**
 * Every way to move a thing. The menu and dragging both offer exactly these.
 * @param {Scene} scene
 * @param {Placed} placed
 * @returns {Action[]}
 */
export function moves(scene, placed) {
  const { item, location } = placed;
  const carried = chain(placed).some((link) => link.location === "inv");
  if (!carried && !is(item, "takeable")) return [];
  const word = nameOf(scene, item);
  // A keyword alone means one of a stack, and an id all of it.
  const name = (item.count ?? 1) > 1 && !word.startsWith("#") ? `${item.count} ${word}` : word;
  const actions = [];
  if (location !== "inv") actions.push({ label: "Take", command: `get ${name}`, target: "inv" });
  if (carried) actions.push({ label: "Drop", command: `drop ${name}`, target: "room" });
  const receivers = [...scene.items.placed.values()]
    .filter((other) => is(other.item, "container") || is(other.item, "surface") || is(other.item, "creature"))
    .filter((other) => !chain(other).includes(placed));
  for (const { item: other } of receivers.slice(0, MAX_DESTINATIONS)) {
    const to = nameOf(scene, other);
    const target = "#" + other.id;
    if (is(other, "creature")) {
      if (carried) actions.push({ label: `Give to ${other.name}`, command: `give ${name} to ${to}`, target });
      continue;
    }
    if (is(other, "container") && (other.state ?? "open") === "open" && location !== "rep" + other.id) {
      actions.push({ label: `Put in ${other.name}`, command: `put ${name} in ${to}`, target });
    }
    if (is(other, "surface") && location !== "top" + other.id) {
      actions.push({ label: `Put on ${other.name}`, command: `put ${name} on ${to}`, target });
    }
  }
  for (const player of carried ? scene.players.slice(0, MAX_DESTINATIONS) : []) {
    actions.push({ label: `Give to ${player}`, command: `give ${name} to ${player}`, target: "@" + player });
  }
  return actions;
}

/**
 * The illustrated thing that a command looks at, if that is plain.
 * @param {Scene} scene
 * @param {string} command
 */
export function illustratedBy(scene, command) {
  const noun = /^(?:l|look|x|examine|read) (?:at )?(?:the )?(?:.* )?(\S+)$/.exec(command.trim().toLowerCase())?.[1];
  return [...scene.items.placed.values()]
    .map((placed) => placed.item)
    .find((item) => item.illustration && (noun === "#" + item.id || (noun === item.keyword && noun === nameOf(scene, item))));
}

/**
 * A thing and all that holds it.
 * @param {Placed} placed
 * @returns {Placed[]}
 */
function chain(placed) {
  return placed.holder ? [placed, ...chain(placed.holder)] : [placed];
}
