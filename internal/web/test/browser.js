// Plays the world in ./world in a real Chromium, for TestBrowser in internal/tests/e2e.

import assert from "node:assert/strict";

import { ask, audit, browser, DESKTOP, newPage, paste, PHONE, play, sees, SITE, type } from "./harness.js";

/** @import { Page } from "playwright-core" */

const FIRST_PASSWORD = "a long enough secret";
const PASSWORD = "a better secret";
const ATTACK = `<img src=x onerror="document.title='taken'">`;

/**
 * @param {Page} page
 * @param {string} name
 */
function thing(page, name) {
  return page.locator(".row", { hasText: name });
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} figures
 */
function barShows(page, label, figures) {
  return page.getByRole("meter", { name: label }).getByText(figures, { exact: true }).waitFor();
}

/** @param {Page} page */
async function createCharacter(page) {
  await page.getByRole("button", { name: "New character" }).click();
  await type(page, "Ada");
  await sees(page, "input[type=password][autocomplete=new-password]:focus");
  await audit(page);
  await type(page, FIRST_PASSWORD);
  await type(page, FIRST_PASSWORD);
  await sees(page, "#transcript h2", "By the Gate");
  assert.ok(!(await page.content()).includes(FIRST_PASSWORD));
}

/** @param {Page} page */
async function readAndType(page) {
  await sees(page, "#transcript", "<script>alert(1)</script>");
  await page.getByRole("link", { name: "pump" }).click();
  await sees(page, "#transcript", "Its handle has rusted solid.");
  await page.keyboard.type("look tur"); // the first letter takes the focus back from the link
  for (const key of ["Tab", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#line"), "look turnip ");
  await page.keyboard.press("ArrowDown");
}

/** @param {Page} page */
async function dragIntoBag(page) {
  await barShows(page, "Your load", "1 of 20 kg");
  await barShows(page, "Fill of a hemp sack", "0 of 8 kg");
  await thing(page, "brick").dragTo(thing(page, "sack"));
  await sees(page, ".echo", "put brick in sack");
  await sees(page, "#inv .thing .thing", "a clay brick");
  await barShows(page, "Your load", "3 of 20 kg");
  await barShows(page, "Fill of a hemp sack", "2 of 8 kg");
  await page.waitForFunction(() => {
    const bar = /** @type {Element} */ (document.querySelector("#inv .bar"));
    return Math.abs(parseFloat(getComputedStyle(bar, "::before").width) / bar.clientWidth - 2 / 8) < 0.01;
  });
}

/** @param {Page} page */
async function emptyTheBin(page) {
  await thing(page, "grain bin").click();
  await page.getByRole("button", { name: "open bin" }).click();
  await thing(page, "7 silver groats").dragTo(page.getByRole("heading", { name: "Carrying" }));
  await sees(page, "#wealth", "7 silver");
}

/** @param {Page} page */
async function talkToTelnet(page) {
  await ask("bo", `say ${ATTACK}`);
  for (const place of ["#transcript", "#chat"]) await sees(page, place, ATTACK);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await page.keyboard.press("Escape");
  await type(page, "say Catch!");
  await thing(page, "turnip").dragTo(page.getByRole("heading", { name: "Carrying" }));
  await sees(page, "#inv", "turnip");
  await thing(page, "turnip").dragTo(page.getByRole("button", { name: "Bo", exact: true }));
  await thing(page, "turnip").waitFor({ state: "detached" });
  assert.match(await ask("bo", "inventory"), /Ada says, "Catch!".*You are carrying.*a turnip/);
}

/** @param {Page} page */
async function unlockByKeyboard(page) {
  await thing(page, "bent key").getByRole("button").press("Enter");
  await audit(page);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await sees(page, "#inv button:focus", "a bent key");
  await sees(page, "#chart .door.locked");
  for (const state of ["closed", "open"]) {
    await page.getByRole("button", { name: "a plank door, north" }).press("Enter");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await sees(page, `#chart .door.${state}`);
  }
  await page.locator("#exits").getByRole("button", { name: "north", exact: true }).press("Enter");
  await sees(page, "#chart .current", "Shed");
  const [gate, shed] = await Promise.all(["Gate", "Shed"].map((hasText) => page.locator("#chart .room", { hasText }).boundingBox()));
  assert.ok(gate && shed && shed.y < gate.y, "north is up");
  await page.locator("#chart .room", { hasText: "Gate" }).click();
  await sees(page, "#chart .current", "Gate");
  await page.locator("#line").fill("north;south;north;south");
  await page.locator("#line").press("Enter");
  await page.getByRole("heading", { name: "The Shed", level: 2 }).nth(2).waitFor();
}

/** @param {Page} page */
async function changePassword(page) {
  await page.keyboard.press("Escape");
  await type(page, "password");
  for (const [label, secret] of [["Present password:", FIRST_PASSWORD], ["New password:", PASSWORD], ["again:", PASSWORD]]) {
    await sees(page, "#password-label", label);
    await type(page, secret);
  }
  await sees(page, "#transcript", "Your password has been changed.");
}

/** @param {Page} page */
async function surviveRestarts(page) {
  for (const order of /** @type {const} */ (["restart", "stop", "crash"])) {
    const reconnected = page.waitForEvent("websocket");
    await ask(order);
    await reconnected;
    await sees(page, "body[data-link=connected] #inv .thing .thing", "a clay brick");
    await page.keyboard.press("Escape");
    await type(page, `say Back from the ${order}.`);
    await sees(page, "#chat", `Back from the ${order}.`);
  }
}

/** @param {Page} first */
async function takeOverByPhone(first) {
  const page = await newPage(PHONE);
  await page.goto(SITE);
  await sees(page, "#login-name:focus");
  await type(page, "ada");
  await sees(page, "input[type=password][autocomplete=current-password]:focus");
  await type(page, PASSWORD);
  await sees(first, "#login-message", "Your character has logged in from somewhere else.");
  await page.getByRole("button", { name: "Things" }).tap();
  await thing(page, "brick").tap();
  await page.getByRole("button", { name: "put brick on bench" }).tap();
  await sees(page, "#room .thing .thing", "a clay brick");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await audit(page);
}

/** @param {Page} page */
async function showIllustration(page) {
  const image = page.getByRole("img", { name: "Illustration: By the Gate" }).first();
  assert.equal(await image.evaluate((/** @type {HTMLImageElement} */ img) => img.decode().then(() => img.naturalWidth)), 120);
  const direct = await browser.newPage();
  await direct.goto(`${SITE}illustrations/yard/gate.svg`);
  assert.equal(await direct.getAttribute("svg", "data-ran"), null);
  assert.equal(await direct.locator("rect").evaluate((rect) => getComputedStyle(rect).fill), "rgb(120, 140, 90)");
  assert.equal((await direct.goto(`${SITE}illustrations/yard/yard.yaml`))?.status(), 404);
}

/** @param {Page} page */
async function pastePastTheScrollback(page) {
  await page.locator("#line").focus();
  await paste(page, "look\r\n".repeat(250) + "say Done.");
  await page.locator("#line").press("Enter");
  await sees(page, "#chat", "Done.");
  assert.equal(await page.locator("#transcript > *").count(), 2000);
  assert.ok(await page.locator("#catch-up").isHidden(), "the text follows its end");
  await page.keyboard.press("PageUp");
  await page.evaluate(() => new Promise(requestAnimationFrame)); // scrolling is reported at the next frame
  await ask("bo", "say Are you there?");
  await page.getByRole("button", { name: "New text below" }).click();
}

const steps = [createCharacter, readAndType, showIllustration, dragIntoBag, emptyTheBin, talkToTelnet, unlockByKeyboard, audit];
await play(await newPage(DESKTOP), [...steps, pastePastTheScrollback, changePassword, surviveRestarts, takeOverByPhone]);
