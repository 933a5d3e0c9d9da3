// Shows what a world's own rules send. The world in ./world has none, so the messages are made up here.

import assert from "node:assert/strict";

import { play, relay, VIEWPORT } from "./harness.js";

/** @import { Tab } from "./tab.js" */

const ALL_PARTS = "#condition, #clock, #question, #stats, [aria-controls=stats]";
const MARKUP = "<b>x</b> &amp;";
const TIME = { day: 3, hour: 8, minute: 0, period: "day", text: "8 in the morning", day_seconds: 2880 };
const DIVER = {
  "Char.StatNames": [
    { id: "breath", name: "breath", gauge: true, color: "cyan" },
    { id: "grit", name: "grit" },
    { id: "constructor", name: "a stat with no value" },
  ],
  "Char.Vitals": { breath: 15, maxbreath: 20 },
  "Char.Stats": { grit: 3 },
  "Char.Effects": [{ id: "buoyant", name: "buoyancy", remaining: 65 }, { id: "cursed", name: "a curse" }],
  "World.Time": TIME,
};

/**
 * Its choices are commands that the world does have.
 * @param {number} id
 */
function calling(id) {
  const choices = [{ label: "diver", about: "Holds breath.", command: `say diver ${id}` }, { label: MARKUP, command: "say other" }];
  return { "Char.Question": { id, text: `Which calling? ${MARKUP}`, required: true, choices } };
}

/**
 * What each gauge tells a screen reader, and how much of its bar is filled.
 * @param {Tab} tab
 */
function meters(tab) {
  return tab.page.$$eval("#gauges [role=meter]", (all) =>
    all.map((meter) => {
      const share = getComputedStyle(meter.querySelector(".bar") ?? meter).getPropertyValue("--share");
      return `${meter.ariaLabel}: ${meter.ariaValueText}, ${meter.ariaValueNow}/${meter.ariaValueMax}, ${share}`;
    }),
  );
}

/** @param {Tab} tab */
async function seeNoneInAPlainWorld(tab) {
  await tab.create("Ada");
  assert.deepEqual(await tab.texts(ALL_PARTS), []);
}

/** @param {Tab} tab */
async function readGaugesAndStats(tab) {
  await tab.receive(DIVER);
  assert.deepEqual(await meters(tab), ["breath: 15 of 20, 15/20, 0.75"]);
  await tab.press("#tabs button", "Stats");
  assert.deepEqual(await tab.texts("#stats :is(dt, dd)"), ["grit", "3"]);

  const meter = await tab.page.$("#gauges [role=meter]");
  await tab.receive({ "Char.Vitals": { breath: -2, maxbreath: 0 } });
  assert.deepEqual(await meters(tab), ["breath: -2 of 0, 0/0, 0"]);
  await tab.receive({ "Char.Vitals": { breath: 30, maxbreath: 25 } });
  assert.deepEqual(await meters(tab), ["breath: 30 of 25, 25/25, 1"]);
  assert.ok(await meter?.evaluate((element) => element.isConnected), "a screen reader would lose its place");
}

/** @param {Tab} tab */
async function letTimePass(tab) {
  await tab.receive(DIVER);
  await tab.pass(20_000);
  assert.deepEqual(await tab.texts("#effects li"), ["buoyancy45s, 45 seconds left", "a curse"]);
  assert.deepEqual(await tab.texts("#clock-face, #clock-words"), ["08:10", "Day 3, 08:10 (day)"]);
  await tab.receive({ "Char.Effects": [{ id: "buoyant", name: "buoyancy", remaining: 1 }] });
  await tab.pass(2000);
  assert.deepEqual(await tab.texts("#effects .figures, #clock-face"), ["08:11", "0s"]);

  const isAnnounced = (/** @type {Element[]} */ parts) => parts.some((part) => part.closest("[aria-live], [role=log], [role=status], [role=alert]"));
  assert.equal(await tab.page.$$eval(`:is(${ALL_PARTS}) *`, isAnnounced), false);
  assert.deepEqual(await tab.texts("#announcer"), [""]);
}

/** @param {Tab} tab */
async function answerAQuestion(tab) {
  await tab.receive(calling(1));
  assert.deepEqual(await tab.texts("#question p, #choices button"), [
    `Which calling? ${MARKUP} An answer is needed.`,
    "1 diver Holds breath.",
    `2 ${MARKUP}`,
  ]);
  const point = await tab.pointAt("#choices button", "diver");
  await tab.press("#choices button", "diver");
  await tab.sees("#transcript p", 'You say, "diver 1');

  // The second half of a double tap must not answer the next question.
  await tab.receive(calling(2));
  await tab.pressAt(point);
  await tab.settle();
  assert.deepEqual(await tab.texts("#transcript p", "diver 2"), []);

  await tab.page.focus("#choices button");
  await tab.keys("Enter");
  await tab.sees("#transcript p", 'You say, "diver 2');
  await tab.receive({ "Char.Question": {} });
  await tab.sees("#ways:focus");
}

/** @param {Tab} tab */
async function fitTwelveGauges(tab) {
  const colors = ["red", "bright-green", "#102030", "url(x)"];
  const names = Array.from({ length: 12 }, (_, i) => ({ id: `g${i}`, name: MARKUP.repeat(i + 1), gauge: true, color: colors[i] }));
  await tab.receive({
    "Char.StatNames": [...names, { id: "grit", name: MARKUP }],
    "Char.Vitals": Object.fromEntries(names.flatMap(({ id }) => [[id, 500], [`max${id}`, 1000]])),
    "Char.Effects": [{ id: "odd", name: MARKUP }],
  });
  assert.equal((await meters(tab)).length, 12);
  assert.deepEqual(await tab.texts(`:is(${ALL_PARTS}) b`), []);
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), VIEWPORT.width);
  assert.ok(await tab.page.$eval("#condition", (box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth));
  await tab.receive(calling(3));
  for (const panel of ["Map", "Stats"]) {
    await tab.press("#tabs button", panel);
    const bottomOf = (/** @type {string} */ selector) => tab.page.$eval(selector, (part) => part.getBoundingClientRect().bottom);
    assert.ok((await bottomOf("#line-form")) <= (await bottomOf("main")), `the command line lies over ${panel}`);
  }
  await tab.audit();
}

/** @param {Tab} tab */
async function loseThem(tab) {
  await tab.receive({ "Char.StatNames": [], "Char.Vitals": {}, "Char.Stats": {}, "Char.Effects": [], "World.Time": {}, "Char.Question": {} });
  assert.deepEqual(await tab.texts(`${ALL_PARTS}, .chosen`), []);

  // A server that comes back without the rules sends no empty forms.
  await tab.receive({ ...DIVER, ...calling(4) });
  relay.cut();
  await tab.sees("body[data-link=retrying]");
  await tab.reconnect();
  await tab.seesNo(ALL_PARTS);
}

await play([seeNoneInAPlainWorld, readGaugesAndStats, letTimePass, answerAQuestion, fitTwelveGauges, loseThem]);
