// Drives a real Chromium. A test in internal/tests/e2e starts the server and runs a
// script that uses this: node SCRIPT CHROMIUM WEB-ADDRESS
//
// A line printed here is an order for the Go side, which answers it with one line.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const [executablePath, address] = process.argv.slice(2);
export const SITE = `http://${address}/`;
export const DESKTOP = { viewport: { width: 1360, height: 850 } };
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();
/** @type {string[]} Uncaught errors and breaches of the content policy. */
const faults = [];

export const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});

/** @param {"bo" | "admin" | "restart" | "stop" | "crash"} order */
export async function ask(order, argument = "") {
  console.log(order, argument);
  return (await answers.next()).value;
}

/** @param {typeof DESKTOP} device */
export async function newPage(device) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  return page;
}

/**
 * Types wherever the page has put the focus.
 * @param {Page} page
 * @param {string} line
 */
export async function type(page, line) {
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export function sees(page, selector, hasText = "") {
  return page.locator(selector, { hasText }).last().waitFor();
}

/**
 * Pastes wherever the page has put the focus.
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/**
 * Runs axe-core in both themes, and accepts no fault of any weight.
 * @param {Page} page
 */
export async function audit(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({preload: false, resultTypes: ['violations']})"));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id} ${node.html} ${node.failureSummary}`));
    assert.deepEqual(found, []);
  }
}

/**
 * Opens the site, takes each step in turn, and closes the browser.
 * @param {Page} page
 * @param {((page: Page) => Promise<void>)[]} steps
 */
export async function play(page, steps) {
  try {
    await page.goto(SITE);
    for (const step of steps) {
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
}
