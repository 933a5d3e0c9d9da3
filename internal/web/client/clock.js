// The game's time of day, at the head of the page.

import { byId, setText } from "./dom.js";
import { Stopwatch } from "./stopwatch.js";
import { clockFace } from "./times.js";

/** @import { Nothing, WorldTime } from "./protocol.js" */

export class Clock {
  #stopwatch = new Stopwatch();

  /** @param {WorldTime | Nothing} time */
  show(time) {
    const clock = byId("clock");
    clock.hidden = time.hour === undefined;
    if (time.hour === undefined) {
      this.#stopwatch.stop();
      return;
    }
    const words = `Day ${time.day}, ${time.text} (${time.period})`;
    clock.title = words;
    clock.dataset.period = time.period;
    setText(byId("clock-words"), words);
    setText(byId("clock-day"), `Day ${time.day},`);
    this.#stopwatch.start((seconds) => setText(byId("clock-face"), clockFace(/** @type {WorldTime} */ (time), seconds)));
  }
}
