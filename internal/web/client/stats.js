// A world's own stats: its gauges under the story, and the rest in a panel.

import { colorNamed, tint } from "./colors.js";
import { arrange, byId, fill, html, setText } from "./dom.js";
import { offerPanel } from "./frame.js";

/** @import { StatName, StatValues } from "./protocol.js" */

export class Stats {
  /** @type {{stat: StatName, meter: Meter}[]} */
  #gauges = [];
  /** @type {{stat: StatName, row: HTMLElement, figure: HTMLElement}[]} */
  #others = [];
  /** @type {StatValues} */
  #vitals = {};
  /** @type {StatValues} */
  #values = {};

  /**
   * Makes each stat's elements. Later values change them in place, so a screen reader keeps its position.
   * @param {StatName[]} stats
   */
  name(stats) {
    this.#gauges = stats.filter((stat) => stat.gauge).map((stat) => ({ stat, meter: new Meter(stat) }));
    this.#others = stats.filter((stat) => !stat.gauge).map((stat) => {
      const figure = html("dd");
      return { stat, figure, row: html("div", {}, html("dt", {}, stat.name), figure) };
    });
    this.showVitals(this.#vitals);
    this.showOthers(this.#values);
  }

  /** @param {StatValues} vitals */
  showVitals(vitals) {
    this.#vitals = vitals;
    const shown = this.#gauges.filter(({ stat }) => Object.hasOwn(vitals, stat.id));
    for (const { stat, meter } of shown) meter.set(vitals[stat.id], vitals[`max${stat.id}`] ?? 0);
    arrange(byId("gauges"), shown.map(({ meter }) => meter.element));
    byId("gauges").hidden = shown.length === 0;
  }

  /** @param {StatValues} values */
  showOthers(values) {
    this.#values = values;
    const shown = this.#others.filter(({ stat }) => Object.hasOwn(values, stat.id));
    for (const { stat, figure } of shown) setText(figure, values[stat.id].toLocaleString("en"));
    arrange(byId("stat-list"), shown.map(({ row }) => row));
    offerPanel("stats", shown.length > 0);
  }
}

class Meter {
  #figures = html("span", { class: "figures" });
  #bar = html("span", { class: "bar" });

  /** @param {StatName} stat */
  constructor({ name, color = "" }) {
    const attributes = { class: "vital", role: "meter", "aria-label": name, "aria-valuemin": 0, title: name };
    this.element = html("div", attributes, html("span", { class: "name" }, name), this.#figures, this.#bar);
    tint(this.#bar, colorNamed(color));
  }

  /**
   * @param {number} value
   * @param {number} max
   */
  set(value, max) {
    const top = Math.max(max, 0);
    const level = Math.min(Math.max(value, 0), top);
    fill(this.element, { "aria-valuenow": level, "aria-valuemax": top, "aria-valuetext": `${value} of ${max}` });
    this.#bar.style.setProperty("--share", String(top > 0 ? level / top : 0));
    setText(this.#figures, `${value}/${max}`);
  }
}
