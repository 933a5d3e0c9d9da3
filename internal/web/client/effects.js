// The effects on the character, each with the time that it has left.

import { byId, html, setText } from "./dom.js";
import { Stopwatch } from "./stopwatch.js";
import { duration } from "./times.js";

/** @import { Effect } from "./protocol.js" */

export class Effects {
  #stopwatch = new Stopwatch();

  /**
   * One whose time is up stays at zero, since only the server can say that it has ended.
   * @param {Effect[]} effects
   */
  show(effects) {
    const rows = effects.map(effectRow);
    byId("effects").replaceChildren(...rows.map((row) => row.element));
    byId("effects").hidden = rows.length === 0;
    this.#stopwatch.stop();
    if (effects.every((effect) => effect.remaining === undefined)) return;
    this.#stopwatch.start((seconds) => rows.forEach((row) => row.countDown(seconds)));
  }
}

/** @param {Effect} effect */
function effectRow({ name, remaining }) {
  const figures = html("span", { class: "figures", "aria-hidden": "true" });
  const words = html("span", { class: "unseen" });
  return {
    element: html("li", {}, name, figures, words),
    /** @param {number} seconds Since the effect was sent. */
    countDown(seconds) {
      if (remaining === undefined) return;
      const left = duration(remaining - seconds);
      setText(figures, left.figures);
      setText(words, `, ${left.words} left`);
    },
  };
}
