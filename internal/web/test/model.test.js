// The parts of the client that need no page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Atlas } from "../client/atlas.js";
import { colorNamed } from "../client/colors.js";
import { merge } from "../client/drafts.js";
import { CommandHistory } from "../client/history.js";
import { Items } from "../client/items.js";
import { attemptedMove, offeredMove } from "../client/moves.js";
import { secretsAskedBy, withoutPasswords } from "../client/passwords.js";
import { plainText, splitLines } from "../client/spans.js";
import { clockFace, duration } from "../client/times.js";
import { Typeahead } from "../client/typeahead.js";
import { splitAtURLs } from "../client/urls.js";

/** @import { Item } from "../client/protocol.js" */

/** @type {Record<string, Item>} */
const { bag, purse, key, chest, table, cat } = {
  bag: { id: "1", name: "a bag", attrib: "ct", state: "open" },
  purse: { id: "2", name: "a purse", attrib: "ct" },
  key: { id: "3", name: "a key", attrib: "t" },
  chest: { id: "5", name: "a chest", attrib: "c", state: "locked" },
  table: { id: "6", name: "a table", attrib: "s" },
  cat: { id: "7", name: "a cat", attrib: "m" },
};

test("a drop finds the action that the server offers for it", () => {
  const actions = [
    { label: "Drop", command: "drop #3", verb: "drop" },
    { label: "Put in your bag", command: "put #3 in #1", verb: "put", other: "1" },
    { label: "Give to Bo", command: "give #3 to Bo", verb: "give", other: "Bo" },
  ];
  const targets = [{ list: "room" }, { id: "1" }, { player: "Bo" }, { list: "inv" }, { id: "5" }];
  assert.deepEqual(targets.map((target) => offeredMove(actions, target)), [...actions, undefined, undefined]);
});

test("a drop that is not offered is still tried, unless it means nothing", () => {
  const dragged = { item: purse, location: "inv" };
  const onThings = [chest, table, cat, key].map((other) => attemptedMove(dragged, { id: other.id }, other)?.command);
  assert.deepEqual(onThings, ["put #2 in #5", "put #2 on #6", "give #2 to #7", undefined]);
  assert.deepEqual(["inv", "room"].map((list) => attemptedMove(dragged, { list })?.echo), [undefined, "drop a purse"]);
});

test("a holder's lists are asked for when it appears or opens, and dropped when it goes", () => {
  const items = new Items();
  const lists = { inv: [bag], room: [chest, table, cat], rep1: [purse], rep2: [], top6: [key] };
  for (const [location, list] of Object.entries(lists)) items.list({ location, items: list });
  assert.deepEqual([items.takeUnasked(3), items.takeUnasked(3)], [["1", "5", "6"], ["2"]]);
  items.put({ location: "inv", item: { ...bag, fill: 1 } });
  items.put({ location: "room", item: { ...chest, state: "open" } });
  assert.deepEqual(items.takeUnasked(3), ["5"]);
  items.remove({ location: "inv", item: bag });
  items.settle();
  assert.deepEqual([items.at("rep1"), items.placed.has(purse.id)], [[], false]);
});

test("a page of the map stands for its range of rooms, and only mapped rooms join it", () => {
  const atlas = new Atlas();
  const rooms = (/** @type {number[]} */ ...nums) => nums.map((num) => ({ num, name: "Hall" }));
  const known = () => [...atlas.rooms.keys()].sort();
  atlas.addPage({ after: 0, rooms: rooms(1, 2, 3, 4, 5) });
  assert.equal(atlas.addPage({ after: 0, more: true, rooms: rooms(1, 3) }), 3);
  assert.deepEqual(known(), [1, 3, 4, 5]);
  assert.equal(atlas.addPage({ after: 3, more: false, rooms: rooms(4) }), undefined);
  atlas.visit({ num: 7, name: "Loft", mapped: true });
  atlas.visit({ num: 8, name: "Fog" });
  atlas.visit({ num: 1, name: "Darkness" });
  assert.deepEqual([known(), atlas.current?.name], [[1, 3, 4, 7], "Hall"]);
});

test("a draft loses neither what is in the box nor lines that were typed ahead of it", () => {
  const merged = (/** @type {string} */ base, /** @type {string} */ text, /** @type {string} */ held) => merge({ title: "", base, text }, held);
  assert.equal(merge(undefined, "one"), "one");
  assert.equal(merged("one", "one", "one\ntwo"), "one\ntwo");
  assert.equal(merged("one", "one\nthree", "one\ntwo"), "one\ntwo\nthree");
  assert.equal(merged("one", "other", "one\ntwo"), "other\ntwo");
  assert.equal(merged("one", "one and more", "one"), "one and more");
  assert.equal(merged("one", "one", ""), "one");
  assert.equal(merge({ title: "", base: "", text: "refused ", offered: true }, "refused"), "refused ");
});

test("only a web address that leads where it says is a link", () => {
  const linked = (/** @type {string} */ text) => {
    const parts = splitAtURLs(text);
    assert.equal(parts.map((part) => part.text).join(""), text);
    return parts.filter((part) => part.isURL).map((part) => part.text);
  };
  assert.deepEqual(linked('"See http://a.example/x_(y), or (HTTPS://b.example:8443)."'), ["http://a.example/x_(y)", "HTTPS://b.example:8443"]);
  assert.deepEqual(linked("javascript:alert(1) https://... https://a.example@b.example https://\u0430.example http://[ file:///x"), []);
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
    onCommand: (line) => log.push(`command ${line.text}`),
    onWithheld: () => log.push("withheld"),
    onIdle: () => log.push("idle"),
  });
  typeahead.add({ text: "a", source: "typed" });
  typeahead.add({ text: "b", source: "typed" });
  typeahead.add({ text: "c", source: "masked" });
  typeahead.add({ text: "d", source: "masked" });
  typeahead.add({ text: "e", source: "typed" });
  assert.deepEqual(log.splice(0), ["command a", "send a", "send b"]);
  for (const secret of [true, true, false, false]) {
    typeahead.secretAsked = secret;
    unanswered.shift()?.();
  }
  assert.deepEqual(log, ["send c", "withheld", "command e", "send e", "idle"]);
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

test("a span of time is given in its two largest units, and is never less than none", () => {
  const figures = [-3, 0.2, 59, 60, 3599.5, 3725, 90_000].map((seconds) => duration(seconds).figures);
  assert.deepEqual(figures, ["0s", "1s", "59s", "1m 0s", "1h 0m", "1h 2m", "1d 1h"]);
  assert.equal(duration(62).words, "1 minute 2 seconds");
});

test("the game's clock runs at the world's pace, and waits at the end of the hour", () => {
  const time = { day: 1, hour: 8, minute: 5, period: /** @type {const} */ ("day"), text: "", day_seconds: 2880 };
  assert.deepEqual([0, 1, 2, 9999].map((seconds) => clockFace(time, seconds)), ["08:05", "08:05", "08:06", "08:59"]);
  assert.equal(clockFace({ ...time, day_seconds: 0 }, 10), "08:05");
});

test("a colour is known by its name in markup, and anything else is none", () => {
  assert.deepEqual(["black", "cyan", "bright-white", "#00ff7f", "", "url(x)"].map(colorNamed), [1, 7, 16, 0x100ff7f, 0, 0]);
});
