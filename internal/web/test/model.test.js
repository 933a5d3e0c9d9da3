// The parts of the client that need no page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { illustratedBy, moves, nameOf, uses } from "../client/actions.js";
import { Atlas } from "../client/atlas.js";
import { completions } from "../client/completion.js";
import { Credentials, secretsAskedBy, withoutPasswords } from "../client/credentials.js";
import { CommandHistory } from "../client/history.js";
import { Items } from "../client/items.js";
import { plainText, splitLines } from "../client/spans.js";
import { Typeahead } from "../client/typeahead.js";

/** @import { Item } from "../client/protocol.js" */

/** @type {Record<string, Item>} */
const { bag, purse, key, ring, chest, table, cat } = {
  bag: { id: "1", name: "a bag", keyword: "bag", attrib: "ct", state: "open" },
  purse: { id: "2", name: "a purse", keyword: "purse", attrib: "ct" },
  key: { id: "3", name: "a key", keyword: "key", attrib: "t", illustration: "key.png" },
  ring: { id: "4", name: "a Key ring", keyword: "ring", attrib: "tW", illustration: "ring.png" },
  chest: { id: "5", name: "a chest", keyword: "chest", attrib: "c", state: "locked" },
  table: { id: "6", name: "a table", keyword: "table", attrib: "s" },
  cat: { id: "7", name: "a cat", keyword: "cat", attrib: "m" },
};

function makeScene() {
  const items = new Items();
  const lists = { inv: [bag, ring], room: [chest, table, cat], rep1: [purse], rep2: [], top6: [key] };
  for (const [location, list] of Object.entries(lists)) items.list({ location, items: list });
  items.settle();
  return { items, players: ["Bo"], fixtures: ["north a cat flap"] };
}

/**
 * @param {typeof moves} actionsOf
 * @param {Item} item
 */
function commands(actionsOf, item) {
  const scene = makeScene();
  const placed = scene.items.placed.get(item.id);
  assert.ok(placed);
  return actionsOf(scene, placed).map((action) => action.command);
}

test("a keyword is used only where it can mean nothing else", () => {
  assert.deepEqual([bag, key, ring, cat].map((item) => nameOf(makeScene(), item)), ["bag", "#3", "ring", "#7"]);
});

test("a thing is not offered itself, its contents, its own place or a shut chest", () => {
  assert.deepEqual(commands(moves, bag), ["drop bag", "put bag on table", "give bag to #7", "give bag to Bo"]);
  assert.deepEqual(commands(moves, key), ["get #3", "put #3 in bag", "put #3 in purse"]);
  assert.deepEqual(commands(moves, table), []);
  assert.deepEqual(commands(uses, chest), ["look chest", "unlock chest"]);
  assert.deepEqual(commands(uses, ring), ["look ring", "wear ring"]);
});

test("a stack moves whole, and is not mistaken for another currency", () => {
  const scene = makeScene();
  const groats = { id: "8", name: "7 groats", keyword: "groat", attrib: "tg", count: 7 };
  const coins = { id: "9", name: "2 gold coins", keyword: "coin", attrib: "tg", count: 2 };
  scene.items.list({ location: "room", items: [groats, coins] });
  scene.items.settle();
  const takes = [groats, coins].map((item) => moves(scene, { item, location: "room" })[0].command);
  assert.deepEqual(takes, ["get 7 groat", "get #9"]);
});

test("an illustration is shown only for the thing that was looked at", () => {
  const lines = ["look at the ring", "x #3", "look key", "get ring", "look bag"];
  assert.deepEqual(lines.map((line) => illustratedBy(makeScene(), line)), [ring, key, undefined, undefined, undefined]);
});

test("a holder's lists are asked for when it appears or opens, and dropped when it goes", () => {
  const { items } = makeScene();
  assert.deepEqual([items.takeUnasked(3), items.takeUnasked(3)], [["1", "5", "6"], ["2"]]);
  items.put({ location: "inv", item: { ...bag, fill: 1 } });
  items.put({ location: "room", item: { ...chest, state: "open" } });
  assert.deepEqual(items.takeUnasked(3), ["5"]);
  items.remove({ location: "inv", item: bag });
  items.settle();
  assert.deepEqual([items.at("rep1"), items.placed.has(purse.id)], [[], false]);
});

test("the map keeps both sides of a door alike, and remembers rooms in the dark", () => {
  const atlas = new Atlas();
  atlas.visit({ num: 1, name: "Hall", exits: { n: 2 }, doors: { n: { name: "a door", state: "open" } } });
  atlas.visit({ num: 2, name: "Loft", exits: { s: 1, constructor: 3 }, doors: { s: { name: "a door", state: "open" } } });
  atlas.visit({ num: 3, name: "Shed", exits: { out: 2 } });
  assert.deepEqual([...atlas.routes()], [[2, ["go out"]], [1, ["go out", "south"]]]);
  atlas.visit({ num: 2, name: "Loft", exits: { s: 1 }, doors: { s: { name: "a door", state: "locked" } } });
  assert.equal(atlas.rooms.get(1)?.doors?.n.state, "locked");
  assert.equal(atlas.routes().size, 0);
  atlas.visit({ num: 1, name: "Darkness", light: "black" });
  assert.deepEqual([atlas.here?.name, atlas.rooms.get(1)?.name], ["Darkness", "Hall"]);
});

test("a new password is kept only once the change has worked", () => {
  const credentials = new Credentials();
  credentials.saved = { account: "ada", password: "right" };
  for (const secret of ["right", "better", "better"]) credentials.answeredSecretly(secret);
  assert.equal(credentials.saved.password, "right");
  credentials.told("Your password has been changed.");
  assert.equal(credentials.saved.password, "better");
});

test("the commands that take passwords are known", () => {
  const lines = [" Password ", "n;passwd;s", "admin passwd bo", "say password", "passwords", "password old new", "admin passwd bo new one"];
  assert.deepEqual(lines.map(secretsAskedBy), [3, 3, 2, 0, 0, 0, 0]);
  assert.deepEqual(lines.map(withoutPasswords), [...lines.slice(0, 5), "password", "admin passwd bo"]);
});

test("a masked line goes only to a secret prompt", () => {
  /** @type {string[]} */
  const log = [];
  /** @type {(() => void)[]} */
  const unanswered = [];
  const typeahead = new Typeahead({
    send(line, onAnswered) {
      log.push(`send ${line}`);
      unanswered.push(onAnswered);
    },
    onCommand: (line) => log.push(`command ${line}`),
    onSecret: (line) => log.push(`secret ${line}`),
    onWithheld: () => log.push("withheld"),
    onIdle: () => log.push("idle"),
  });
  typeahead.add("a", "typed");
  typeahead.add("b", "typed");
  typeahead.add("c", "masked");
  typeahead.add("d", "masked");
  typeahead.add("e", "typed");
  assert.deepEqual(log.splice(0), ["command a", "send a", "send b"]);
  for (const secret of [true, true, false, false]) {
    typeahead.secretAsked = secret;
    unanswered.shift()?.();
  }
  assert.deepEqual(log, ["secret b", "secret c", "send c", "withheld", "command e", "send e", "idle"]);
});

test("completion offers verbs first and names after", () => {
  const offered = (/** @type {string} */ line) => completions(line, ["up"], ["an urn of ash", "Ulf"]);
  assert.deepEqual(offered("n;u"), ["n;unlock ", "n;up "]);
  assert.deepEqual(offered("look U"), ["look Ulf ", "look up ", "look urn "]);
  assert.deepEqual([offered("look "), offered("look o")], [[], []]);
});

test("history skips repeats and gives back the unfinished line", () => {
  const history = new CommandHistory();
  for (const command of ["a", "b", "b", " "]) history.add(command);
  let line = "draft";
  const seen = /** @type {const} */ ([-1, -1, -1, 1, 1, 1]).map((direction) => (line = history.step(direction, line)));
  assert.deepEqual(seen, ["b", "a", "a", "b", "draft", "draft"]);
});

test("text is cut into lines across spans", () => {
  assert.deepEqual(splitLines([{ text: "a\n\nb" }, { text: "c\n" }]).map(plainText), ["a", "", "bc"]);
});
