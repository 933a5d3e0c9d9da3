// A bar of fill against capacity.

import { fill, html } from "./dom.js";

const NEARLY_FULL = 0.9;
const figures = new Intl.NumberFormat("en", { maximumFractionDigits: 2, maximumSignificantDigits: 2, roundingPriority: "morePrecision" });

/**
 * @param {number} value
 * @param {string} unit
 */
export function formatMass(value, unit) {
  if (unit === "kg" && value > 0 && value < 1) return `${figures.format(value * 1000)} g`; // as the game's text has it
  return `${figures.format(value)} ${unit}`;
}

export class Gauge {
  #bar = html("span", { class: "bar" });
  #text = html("span", { class: "figures" });
  element = html("div", { class: "gauge", role: "meter", "aria-valuemin": 0 }, this.#bar, this.#text);

  /**
   * Shows the figures, or hides the bar if either is unknown.
   * @param {string} label
   * @param {{fill?: number, capacity?: number}} holder
   * @param {string} unit
   */
  set(label, { fill: load, capacity }, unit) {
    this.element.hidden = load === undefined || capacity === undefined;
    if (load === undefined || capacity === undefined) return;
    const text = `${figures.format(load)} of ${figures.format(capacity)} ${unit}`;
    const share = capacity > 0 ? Math.min(1, load / capacity) : 1;
    fill(this.element, { "aria-label": label, "aria-valuenow": Math.min(load, capacity), "aria-valuemax": capacity, "aria-valuetext": text });
    this.element.classList.toggle("full", share >= NEARLY_FULL);
    this.#bar.style.setProperty("--share", String(share));
    this.#text.textContent = text;
  }
}
