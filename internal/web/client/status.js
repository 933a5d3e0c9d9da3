// The character's name, load and wealth.

import { byId, html } from "./dom.js";
import { formatMass, Gauge } from "./gauge.js";

/** @import { Status } from "./protocol.js" */

export class StatusPanel {
  #gauge = new Gauge();
  /** @type {Status} */
  #status = { name: "" };

  constructor() {
    byId("load").append(this.#gauge.element);
  }

  /** The world's unit of mass. */
  get unit() {
    return this.#status.unit ?? "";
  }

  /** @param {Status} status */
  show(status) {
    this.#status = status;
    const { name, fill, capacity, wealth = {} } = status;
    byId("character").textContent = name;
    byId("unbounded-load").textContent = fill !== undefined && capacity === undefined ? formatMass(fill, this.unit) : "";
    this.#gauge.set("Your load", status, this.unit);
    const coins = Object.entries(wealth).map(([coin, count]) =>
      html("li", { "data-coin": coin }, html("b", {}, count.toLocaleString("en")), ` ${coin}`),
    );
    byId("wealth").replaceChildren(...coins);
  }
}
