// Plays the world in ./world in a real Chromium. TestBrowser in internal/e2e starts
// the server and runs this: node browser.js CHROMIUM WEB-ADDRESS
//
// A line printed here is an order for the Go side, which answers it with one line.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const [executablePath, address] = process.argv.slice(2);
const FIRST_PASSWORD = "a long enough secret";
const PASSWORD = "a better secret";
const ATTACK = `<img src=x onerror="document.title='taken'">`;
const DESKTOP = { viewport: { width: 1360, height: 850 } };
const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();
/** @type {string[]} Uncaught errors and breaches of the content policy. */
const faults = [];

/** @param {"bo" | "restart" | "stop" | "crash"} order */
async function ask(order, argument = "") {
  console.log(order, argument);
  return (await answers.next()).value;
}

/** @param {typeof DESKTOP} device */
async function open(device) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  await page.goto(`http://${address}/`);
  return page;
}

/**
 * Types wherever the page has put the focus.
 * @param {Page} page
 * @param {string} line
 */
async function type(page, line) {
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
function sees(page, selector, hasText = "") {
  return page.locator(selector, { hasText }).last().waitFor();
}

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

/**
 * Runs axe-core in both themes, and accepts no fault of any weight.
 * @param {Page} page
 */
async function audit(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({preload: false, resultTypes: ['violations']})"));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id} ${node.html} ${node.failureSummary}`));
    assert.deepEqual(found, []);
  }
}

/** @param {Page} page */
async function createCharacter(page) {
  await sees(page, "#line-label:not(.unseen)");
  await type(page, "Ada");
  await page.getByRole("button", { name: "yes", exact: true }).click();
  await sees(page, "input[type=password][autocomplete=new-password]:focus");
  assert.equal(await page.inputValue("form:has([type=password]) [autocomplete=username]"), "Ada");
  await audit(page);
  await type(page, FIRST_PASSWORD);
  await sees(page, "#password-label", /again/i);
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
  const page = await open(PHONE);
  await sees(page, "#line-label:not(.unseen)");
  await type(page, "ada");
  await sees(page, "input[type=password][autocomplete=current-password]:focus");
  await type(page, PASSWORD);
  await sees(first, "body[data-link=ended] #reconnect");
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
  await direct.goto(`http://${address}/illustrations/yard/gate.svg`);
  assert.equal(await direct.getAttribute("svg", "data-ran"), null);
  assert.equal(await direct.locator("rect").evaluate((rect) => getComputedStyle(rect).fill), "rgb(120, 140, 90)");
  assert.equal((await direct.goto(`http://${address}/illustrations/yard/yard.yaml`))?.status(), 404);
}

/** @param {Page} page */
async function pastePastTheScrollback(page) {
  await page.locator("#line").evaluate((line, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    line.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, "look\r\n".repeat(250) + "say Done.");
  await page.locator("#line").press("Enter");
  await sees(page, "#chat", "Done.");
  assert.equal(await page.locator("#transcript > *").count(), 2000);
  assert.ok(await page.locator("#catch-up").isHidden(), "the text follows its end");
  await page.keyboard.press("PageUp");
  await page.evaluate(() => new Promise(requestAnimationFrame)); // scrolling is reported at the next frame
  await ask("bo", "say Are you there?");
  await page.getByRole("button", { name: "New text below" }).click();
}

const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
const page = await open(DESKTOP);
try {
  const steps = [createCharacter, readAndType, showIllustration, dragIntoBag, emptyTheBin, talkToTelnet, unlockByKeyboard, audit];
  for (const step of [...steps, pastePastTheScrollback, changePassword, surviveRestarts, takeOverByPhone]) {
    console.error(step.name);
    await step(page);
  }
  assert.deepEqual(faults, []);
} catch (error) {
  console.error(faults, (await page.innerText("body")).slice(-4000));
  throw error;
} finally {
  await browser.close();
  input.close();
}
