// Keeps a player connected: after a lost link or a restart, it logs back in.

import { Credentials } from "./credentials.js";
import { Link, refusal } from "./link.js";
import { plainText } from "./spans.js";

/** @import { Output } from "./protocol.js" */

/** @typedef {"connecting" | "connected" | "retrying" | "ended"} State */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** Any other goodbye is final. Were a takeover not, two tabs would fight. */
const COMING_BACK = /\bserver is (stopping|restarting)\b/i;

export class Session {
  credentials = new Credentials();
  /** @type {State} */
  state = "connecting";
  /** @type {Link | undefined} */
  link;
  #events;
  #retries = 0;
  #retryTimer = 0;
  /** @type {string | undefined} */
  #goodbye;
  /** @type {Output[] | undefined} The greeting, held back while logging in again. */
  #held;

  /**
   * @param {object} events
   * @param {(outputs: Output[]) => void} events.onOutputs
   * @param {(state: State, reason: string) => void} events.onState
   */
  constructor(events) {
    this.#events = events;
    addEventListener("online", () => this.state === "retrying" && this.connect());
  }

  connect() {
    clearTimeout(this.#retryTimer);
    this.#goodbye = undefined;
    this.#enter("connecting");
    this.link = new Link({
      onOpen: () => this.#opened(),
      onFrame: (outputs) => this.#received(outputs),
      onClose: () => this.#closed(),
    });
  }

  #opened() {
    this.link?.request("Core.Supports.Set", ["Char 1", "Char.Items 1", "Char.Login 1", "Room 1", "Comm.Channel 1"]);
    if (this.credentials.saved) this.#held = [];
    else this.#enter("connected");
  }

  /** @param {Output[]} outputs */
  #received(outputs) {
    /** @type {Output[]} */
    const shown = [];
    for (const output of outputs) {
      (this.#held ?? shown).push(output);
      const { kind, spans, name, data } = output;
      if (kind === "prose") this.credentials.told(plainText(spans));
      if (name === "Core.Goodbye") this.#goodbye = data ?? "";
      if (name === "Char.Login.Default" && this.#held) this.link?.request("Char.Login.Credentials", this.credentials.saved);
      if (name === "Char.Login.Result") this.#resumed(data.success);
      if (name === "Char.Status" && data.name) {
        this.credentials.loggedIn(data.name);
        this.#retries = 0;
      }
    }
    this.#events.onOutputs(shown);
  }

  /** @param {boolean} success */
  #resumed(success) {
    if (!success) {
      this.credentials.forget();
      this.#release();
    }
    this.#held = undefined;
    this.#enter("connected");
  }

  #release() {
    this.#events.onOutputs(this.#held ?? []);
    this.#held = undefined;
  }

  async #closed() {
    const neverOpened = this.state === "connecting" && !this.#held;
    this.#release();
    this.credentials.playing = false;
    const refused = neverOpened ? await refusal() : "";
    const comingBack = this.#goodbye === undefined ? neverOpened || this.credentials.saved : COMING_BACK.test(this.#goodbye);
    if (refused || !comingBack) {
      this.credentials.forget();
      this.#enter("ended", refused);
      return;
    }
    // Chance spreads out the players who all lost their link at one moment.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#retryTimer = window.setTimeout(() => this.connect(), wait);
    this.#enter("retrying");
  }

  /**
   * @param {State} state
   * @param {string} reason
   */
  #enter(state, reason = "") {
    this.state = state;
    this.#events.onState(state, reason);
  }
}
