// A page, as a player sees and works it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

/** @import { KeyInput, Page } from "puppeteer-core" */

/** Long enough for a loaded machine. A shorter PATIENCE brings a failure sooner. */
const PATIENCE_MS = Number(process.env.PATIENCE ?? 120_000);
const POLL_MS = 15;
const DOUBLE_TAP_MS = 500;
const LONGEST_RETRY_MS = 15_000;

export const PASSWORD = "a long enough secret";

/**
 * Waits for something to be true, and returns it.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, look) {
  let failure;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      failure = error; // as while the page reloads
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

export class Tab {
  #touch;

  /**
   * @param {Page} page
   * @param {boolean} touch Whether it is pressed by a finger.
   */
  constructor(page, touch) {
    this.page = page;
    this.#touch = touch;
  }

  /**
   * The text of each visible element that matches.
   * @param {string} selector
   */
  texts(selector, text = "") {
    return this.page.evaluate((s, t) => probe.find(s, t).map((element) => element.textContent.trim()), selector, text);
  }

  /** @param {string} selector */
  sees(selector, text = "", times = 1) {
    return until(`${selector} with "${text}"`, async () => (await this.texts(selector, text)).length >= times);
  }

  /** @param {string} selector */
  seesNo(selector, text = "") {
    return until(`no ${selector} with "${text}"`, async () => (await this.texts(selector, text)).length === 0);
  }

  /** @param {string} selector Of a field. */
  value(selector) {
    return this.page.$eval(selector, (field) => String(Reflect.get(field, "value")));
  }

  /** @param {number} ms */
  pass(ms) {
    return this.page.evaluate((time) => probe.pass(time), ms);
  }

  /**
   * Delivers GMCP messages in one frame, in the server's place.
   * @param {Record<string, unknown>} bodies By name.
   */
  receive(bodies) {
    const frame = Object.entries(bodies).map(([name, data]) => ({ kind: "gmcp", name, data }));
    return this.page.evaluate((outputs) => probe.receive(outputs), frame);
  }

  /** Waits until the server has answered all that it was sent, and the page has drawn that. */
  settle() {
    const isSettled = async () => {
      await new Promise(requestAnimationFrame);
      return probe.unanswered === 0;
    };
    return until("the server's answers", () => this.page.evaluate(isSettled));
  }

  /** Lets the page try again until it is back in play. */
  reconnect() {
    const step = (/** @type {number} */ wait) => {
      if (document.body.dataset.link === "retrying") probe.pass(wait);
      return document.body.dataset.link === "connected";
    };
    return until("a new link", () => this.page.evaluate(step, LONGEST_RETRY_MS));
  }

  /**
   * Scrolls to the last element that has exactly the text, or else holds it. Returns a
   * point at which it is at rest, and nothing covers it.
   * @param {string} selector
   */
  pointAt(selector, text = "") {
    const locate = async (/** @type {string} */ s, /** @type {string} */ t) => {
      await new Promise(requestAnimationFrame);
      const found = probe.find(s, t);
      const element = found.findLast(({ textContent }) => textContent === t) ?? found.at(-1);
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { left = 0, top = 0, width = 0, height = 0 } = element?.getClientRects()[0] ?? {};
      const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
      await new Promise(requestAnimationFrame);
      return element?.contains(document.elementFromPoint(point.x, point.y)) ? point : undefined;
    };
    return until(`${selector} with "${text}" to be within reach`, () => this.page.evaluate(locate, selector, text));
  }

  /**
   * Clicks or taps. No time passes, so a second call makes a double tap.
   * @param {{x: number, y: number}} point
   */
  pressAt({ x, y }) {
    return this.#touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * Clicks or taps, and waits for what comes of it.
   * @param {string} selector
   */
  async press(selector, text = "") {
    await this.settle(); // an answer that came later would move the page under the pointer
    await this.pass(DOUBLE_TAP_MS);
    await this.pressAt(await this.pointAt(selector, text));
    await this.settle();
  }

  /** @param {string} label Of an action in the open menu. */
  choose(label) {
    return this.press("#menu li span", label);
  }

  /**
   * Drags with the mouse.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
    await this.settle();
  }

  /**
   * @param {string} name Of a thing.
   * @param {string} selector
   */
  async dragThing(name, selector, text = "") {
    await this.drag(await this.pointAt(".row", name), await this.pointAt(selector, text));
  }

  /** @param {...KeyInput} keys */
  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * @param {KeyInput} modifier
   * @param {KeyInput} key
   */
  async chord(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  /**
   * Types wherever the page has put the focus.
   * @param {string} text
   */
  write(text) {
    return this.page.keyboard.type(text);
  }

  /** @param {...string} lines Each is followed by Enter. */
  async type(...lines) {
    for (const line of lines) {
      await this.write(line);
      await this.keys("Enter");
    }
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.chord("Control", "v");
  }

  /** @param {string} name */
  async create(name) {
    await this.sees("body[data-link=connected]");
    await this.press("#login-mode");
    await this.type(name, PASSWORD, PASSWORD);
    await this.sees("#transcript h2");
    await this.settle();
  }

  /** @param {string} name */
  async logIn(name, password = PASSWORD) {
    await this.sees("#login-name:focus");
    await this.type(name, password);
    await this.sees(".playing");
    await this.settle();
  }

  /** Runs axe-core in both themes, and accepts no fault of any weight. */
  async audit() {
    if (await this.page.evaluate("typeof axe === 'undefined'")) await this.page.evaluate(axe.source);
    for (const [scheme, only] of [["dark", ["color-contrast"]], ["light", undefined]]) {
      const options = JSON.stringify({ preload: false, resultTypes: ["violations"], runOnly: only });
      const script = `document.documentElement.style.colorScheme = "${scheme}"; axe.run(${options}).then(JSON.stringify)`;
      const { violations } = /** @type {axe.AxeResults} */ (JSON.parse(String(await this.page.evaluate(script))));
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${scheme} ${id} ${node.html} ${node.failureSummary}`));
      assert.deepEqual(found, []);
    }
  }
}
