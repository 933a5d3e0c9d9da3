// Feeds the messages of a world's own rules to what shows them. Each holds the whole of its subject.

import { Clock } from "./clock.js";
import { Effects } from "./effects.js";
import { showQuestion } from "./question.js";
import { Stats } from "./stats.js";

/** @import { Output, Run } from "./protocol.js" */

export class RulesDisplay {
  /** @type {Map<string, {empty: object, show: (body: any) => void}>} By the name of the message. */
  #parts;

  /** @param {Run} run */
  constructor(run) {
    const stats = new Stats();
    const effects = new Effects();
    const clock = new Clock();
    this.#parts = new Map([
      ["Char.StatNames", { empty: [], show: (body) => stats.name(body) }],
      ["Char.Vitals", { empty: {}, show: (body) => stats.showVitals(body) }],
      ["Char.Stats", { empty: {}, show: (body) => stats.showOthers(body) }],
      ["Char.Effects", { empty: [], show: (body) => effects.show(body) }],
      ["World.Time", { empty: {}, show: (body) => clock.show(body) }],
      ["Char.Question", { empty: {}, show: (body) => showQuestion(body, run) }],
    ]);
  }

  /**
   * Shows the last of each message in a frame.
   * @param {Output[]} messages
   */
  apply(messages) {
    const bodies = new Map();
    for (const { name, data } of messages) {
      bodies.set(name, data);
      // A login sends all that there is, and says nothing of what has gone since the last one.
      if (name === "Char.StatusVars") this.#parts.forEach(({ empty }, each) => bodies.set(each, empty));
    }
    for (const [name, { show }] of this.#parts) {
      if (bodies.has(name)) show(bodies.get(name));
    }
  }
}
