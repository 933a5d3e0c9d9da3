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
    clock.dataset.period = time.period;
    setText(byId("clock-day"), `Day ${time.day},`);
    this.#stopwatch.start((seconds) => {
      const face = clockFace(/** @type {WorldTime} */ (time), seconds);
      // The server's own words for the time would be up to an hour old.
      clock.title = `Day ${time.day}, ${face} (${time.period})`;
      setText(byId("clock-words"), clock.title);
      setText(byId("clock-face"), face);
    });
  }
}
