// The lines that the server has not answered yet.
//
// A line may be a command or a password, and only the prompt before it says
// which. So it is sent at once, but reported when all earlier lines have been
// answered. One from the masked field waits until then, and goes only to a
// secret prompt: as a command, it would come back in a refusal.

/** @typedef {"typed" | "masked" | "clicked"} Source */

/**
 * @typedef {object} TypeaheadEvents
 * @property {(line: string, onAnswered: () => void) => void} send
 * @property {(line: string, source: Source) => void} onCommand
 * @property {(secret: string) => void} onSecret
 * @property {() => void} onWithheld A masked line was dropped, since nothing asked for it.
 * @property {() => void} onIdle Every line has been answered.
 */

export class Typeahead {
  /** Whether the last prompt was a secret one. */
  secretAsked = false;
  /** @type {{text: string, source: Source, sent: boolean}[]} */
  #lines = [];
  #events;

  /** @param {TypeaheadEvents} events */
  constructor(events) {
    this.#events = events;
  }

  get idle() {
    return this.#lines.length === 0;
  }

  get hasMaskedLines() {
    return this.#lines.some((line) => line.source === "masked");
  }

  /**
   * @param {string} text
   * @param {Source} source
   */
  add(text, source) {
    this.#lines.push({ text, source, sent: false });
    if (this.#lines.length === 1) this.#reportFirst();
    this.#sendAhead();
  }

  /** Forgets the lines of a link that is lost, and returns how many there were. */
  abandon() {
    return this.#lines.splice(0).length;
  }

  #answered() {
    this.#lines.shift();
    this.#reportFirst();
    this.#sendAhead();
  }

  #reportFirst() {
    while (this.#lines[0]?.source === "masked" && !this.secretAsked) {
      this.#lines.shift();
      this.#events.onWithheld();
    }
    const [first] = this.#lines;
    if (!first) this.#events.onIdle();
    else if (this.secretAsked) this.#events.onSecret(first.text);
    else this.#events.onCommand(first.text, first.source);
  }

  #sendAhead() {
    for (const line of this.#lines) {
      if (line.source === "masked" && line !== this.#lines[0]) return;
      if (!line.sent) this.#events.send(line.text, () => this.#answered());
      line.sent = true;
    }
  }
}
