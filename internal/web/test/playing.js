// Plays the world in ./world with a mouse and a keyboard.

import assert from "node:assert/strict";

import { ask, play, SITE } from "./harness.js";
import { until } from "./tab.js";

/** @import { Tab } from "./tab.js" */

const MARKUP = `<img src=x onerror="document.title='taken'">`;

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function roomOnChart(tab, name) {
  await tab.settle();
  return tab.page.evaluate((text) => probe.find("#chart .room", text)[0].getBoundingClientRect().toJSON(), name);
}

/** @param {Tab} tab */
async function createCharacter(tab) {
  await tab.sees("#transcript", "Using a screen reader?");
  await tab.audit();
  await tab.create("Ada");
  await tab.sees("#transcript", "<script>alert(1)</script>");
}

/** @param {Tab} tab */
async function completeAtTheCaret(tab) {
  const completesTo = (/** @type {string} */ line) => until(line, async () => (await tab.value("#line:focus")) === line);
  await tab.write("put tur in sack");
  await tab.page.$eval("input#line", (line) => line.setSelectionRange(7, 7));
  await tab.keys("Tab");
  await completesTo("put turnip in sack");
  for (const [typed, completed] of [["extingu", "extinguish "], ["look pu", "look pump "], ["tell Bo", "tell Bo "], ["say xyzzy", "say xyzzy"]]) {
    await tab.chord("Control", "a");
    await tab.write(typed);
    await tab.keys("Tab");
    await tab.settle();
    await completesTo(completed);
  }
  await tab.write(" ");
  await completesTo("say xyzzy ");
  await tab.keys("Enter", "Tab");
  await tab.sees("#recent:focus");
}

/** @param {Tab} tab */
async function typeOnAfterALink(tab) {
  await tab.settle();
  await tab.press("#transcript a", "pump");
  await tab.sees("#transcript", "Its handle has rusted solid.");
  await tab.keys("ArrowUp");
  assert.equal(await tab.value("#line"), "say xyzzy ");
  await tab.keys("ArrowDown");
  await tab.page.focus("#transcript a");
  await tab.paste("say Pasted.\n");
  await tab.sees("#chat", "Pasted.");
}

/** @param {Tab} tab */
async function showIllustrations(tab) {
  const widthOf = (/** @type {HTMLImageElement} */ image) => image.decode().then(() => image.naturalWidth);
  assert.equal(await tab.page.$eval("img[alt='Illustration: By the Gate']", widthOf), 120);
  await tab.press("#exits [aria-label^='a plank door']");
  await tab.sees("#menu img[alt='Illustration: a plank door']");
  await tab.choose("Look");
  await tab.sees("#transcript img[alt='Illustration: a plank door']");

  const page = await tab.page.browserContext().newPage();
  await page.goto(`${SITE}illustrations/yard/gate.svg`);
  assert.equal(await page.$eval("svg", (svg) => svg.getAttribute("data-ran")), null);
  assert.equal(await page.$eval("rect", (rect) => getComputedStyle(rect).fill), "rgb(120, 140, 90)");
  await page.close();
}

/** @param {Tab} tab */
async function dragThings(tab) {
  await tab.dragThing("brick", ".row", "grain bin");
  await tab.sees("#transcript", "The grain bin is closed.");
  await tab.dragThing("brick", ".row", "sack");
  await tab.sees(".echo", "put clay brick in hemp sack");
  await tab.sees("#inv .thing .thing", "a clay brick");
  await tab.press(".row", "grain bin");
  await tab.choose("Open");
  await tab.dragThing("7 silver groats", "#inv h2", "Carrying");
  await tab.sees("#wealth", "7 silver");
  await tab.dragThing("7 silver groats", ".row", "sack");
  await tab.dragThing("brick", "#room h2");
  await tab.sees("#room", "a clay brick");
  assert.deepEqual(await tab.texts("[role=meter]", " of "), ["1.014 kg of 20 kg", "14 g of 8 kg", "0 kg of 50 kg"]);
  assert.deepEqual(await tab.texts(".echo", "#"), []);
}

/** @param {Tab} tab */
async function talkToTelnet(tab) {
  await ask("bo", `say ${MARKUP} (see https://example.org/a?b=c), javascript:alert(1)`);
  for (const place of ["#transcript", "#chat"]) {
    await tab.sees(place, MARKUP);
    assert.deepEqual(await tab.texts(`${place} a[target=_blank][rel='noopener noreferrer']`), ["https://example.org/a?b=c"]);
  }
  assert.equal(await tab.page.$("img[src=x]"), null);
  await tab.press("#players button", "Bo");
  await tab.choose("Tell");
  await tab.type("Catch!");
  await tab.settle();
  await tab.dragThing("turnip", "#inv h2", "Carrying");
  await tab.dragThing("turnip", "#players button", "Bo");
  assert.match(await ask("bo", "inventory"), /Ada tells you, "Catch!".*You are carrying.*a turnip/);
}

/** @param {Tab} tab */
async function unlockByKeyboard(tab) {
  const choose = async (/** @type {string} */ control, /** @type {string} */ label) => {
    await tab.page.focus(control);
    await tab.keys("Enter");
    await tab.sees("#menu li button:focus");
    while ((await tab.texts("#menu li button:focus", label)).length === 0) await tab.keys("ArrowDown");
    await tab.keys("Enter");
    await tab.settle();
  };
  await choose("#room .thing .thing .row", "Get");
  await tab.sees("#inv button:focus", "a bent key");
  await tab.sees("#chart .door-locked");
  await choose("#exits [aria-label^='a plank door']", "Unlock");
  await tab.sees("#chart .door-closed");
  await choose("#exits [aria-label^='a plank door']", "Open");
  await tab.sees("#chart .door-open");
  await tab.chord("Shift", "Tab");
  await tab.keys("Enter");
  await tab.sees("#chart .current", "Shed");
  await tab.sees("#room .row", "a dusty skylight");
  await tab.audit();
}

/** @param {Tab} tab */
async function seeOnlyWhatMakesSense(tab) {
  await tab.press(".row", "bent key");
  assert.deepEqual(await tab.texts("#menu li span", "sack"), ["Put in your hemp sack", "Put in the hemp sack on the floor"]);
  await tab.keys("Escape");
  await ask("bo", "north;wear mask");
  await tab.press("#players button", "scarecrow");
  await tab.sees("#menu li span", "Look");
  assert.deepEqual(await tab.texts("#menu li", "Tell"), []);
  await tab.keys("Escape");
  await ask("bo", "south");
}

/** @param {Tab} tab */
async function typeOnAfterClickingBesideAMenu(tab) {
  await tab.press(".row", "bent key");
  await tab.sees("#menu li span", "Look");
  const story = await (await tab.page.$("#transcript"))?.boundingBox();
  assert.ok(story);
  await tab.page.mouse.click(story.x + 40, story.y + story.height / 2);
  await tab.type("say beside the menu");
  await tab.sees("#transcript", 'You say, "beside the menu');
}

/** @param {Tab} tab */
async function walkByTheMap(tab) {
  await tab.keys("Escape");
  await tab.type("close door");
  await tab.page.reload(); // the map must come from the server
  await tab.sees("#chart .room", "Gate");
  assert.ok((await roomOnChart(tab, "Shed")).y < (await roomOnChart(tab, "Gate")).y, "north is up");
  await tab.press("#chart .room", "Gate");
  await tab.sees("#transcript", "You open the plank door.");
  await tab.sees("#chart .current", "Gate");
  await tab.type("north;south;north;south");
  await tab.sees("#transcript h2", "The Shed", 3);
}

/** @param {Tab} tab */
async function panAndZoomTheMap(tab) {
  const start = await roomOnChart(tab, "Shed");
  const point = await tab.pointAt("#chart .room", "Shed");
  await tab.drag(point, { x: point.x, y: point.y + 30 });
  const moved = (await roomOnChart(tab, "Shed")).y - start.y;
  assert.ok(Math.abs(moved - 30) < 2, `the map moved by ${moved}`);
  await tab.sees("#chart .current", "Gate");
  await tab.press("#find-me");
  assert.deepEqual(await roomOnChart(tab, "Shed"), start);
  await tab.page.mouse.move(point.x, point.y);
  await tab.page.mouse.wheel({ deltaY: 600 });
  await until("the map to shrink", async () => (await roomOnChart(tab, "Shed")).width < start.width * 0.7);
  await tab.sees("#chart text", "Shed");
}

/** @param {Tab} tab */
async function writeALetter(tab) {
  await tab.keys("Escape");
  await tab.type("mail bo");
  await tab.sees("#editor-text:focus");
  await tab.paste("x".repeat(40_000));
  await tab.press("#editor-form .send");
  await tab.sees("#editor-message", "It is too long, by 38,000.");
  await tab.chord("Control", "a");
  await tab.type("Dear Bo,", "the shed is yours.");
  await tab.press("#chart .room", "Shed");
  await tab.sees("#editor-message", "Send or cancel this first.");
  await tab.press("#editor-cancel");
  await tab.sees("#editor-message", "Throw away what you wrote?");
  await tab.audit();
  await tab.chord("Control", "Enter");
  await tab.sees("#line:focus");
  assert.match(await ask("bo", "mail read 1"), /Dear Bo, the shed is yours\./);
}

/** @param {Tab} tab */
async function pastePastTheScrollback(tab) {
  await tab.paste("look;".repeat(90).concat("look\r\n").repeat(4) + "say Done.\n");
  await tab.sees("#chat", "Done.");
  await tab.settle();
  assert.equal(await tab.page.$eval("#transcript", (story) => story.childElementCount), 2000);
  await tab.seesNo("#catch-up");
  await tab.keys("PageUp");
  await tab.settle(); // scrolling is reported at the next frame
  await ask("bo", "say Are you there?");
  await tab.press("#catch-up");
}

await play([
  createCharacter,
  completeAtTheCaret,
  typeOnAfterALink,
  showIllustrations,
  dragThings,
  talkToTelnet,
  unlockByKeyboard,
  seeOnlyWhatMakesSense,
  typeOnAfterClickingBesideAMenu,
  walkByTheMap,
  panAndZoomTheMap,
  writeALetter,
  pastePastTheScrollback,
]);
