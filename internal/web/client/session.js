// Logs a player in and keeps them connected: after a lost link or a restart, it logs back in.

import { Credentials } from "./credentials.js";
import { Link, refusal } from "./link.js";
import { plainText } from "./spans.js";

/** @import { Login } from "./credentials.js" */
/** @import { Output } from "./protocol.js" */

/** @typedef {"connecting" | "connected" | "retrying" | "ended"} State */
/** @typedef {Login & {create?: boolean}} Attempt */

/**
 * @typedef {object} SessionEvents
 * @property {(state: State) => void} onState
 * @property {(prose: Output[]) => void} onGreeting
 * @property {(attempt: Attempt, message: string) => void} onRefused The server will take another attempt.
 * @property {(reason: string) => void} onTurnedAway The link has ended before a login.
 * @property {() => void} onLoggedIn Called once, however often the link is lost.
 * @property {(outputs: Output[]) => void} onOutputs
 * @property {(words: string) => void} onLeft The character's visit is over.
 */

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
  /** @type {Attempt[]} Those that await a result, oldest first. */
  #attempts = [];
  #wantsGreeting = true;
  #wantsScreenReader = false;

  // These are of the present link.
  #opened = false;
  #inPlay = false;
  /** @type {string | undefined} */
  #goodbye;
  #lastWords = "";

  /** @param {SessionEvents} events */
  constructor(events) {
    this.#events = events;
    addEventListener("online", () => this.state === "retrying" && this.connect());
  }

  connect() {
    clearTimeout(this.#retryTimer);
    this.#opened = this.#inPlay = false;
    this.#goodbye = undefined;
    this.#lastWords = "";
    this.#enter("connecting");
    this.link = new Link({
      onOpen: () => this.#introduce(),
      onFrame: (outputs) => this.#received(outputs),
      onClose: () => this.#closed(),
    });
  }

  /** @param {Attempt} attempt */
  logIn(attempt) {
    if (JSON.stringify(attempt) === JSON.stringify(this.#attempts.at(-1))) return; // Enter, pressed twice
    this.#attempts.push(attempt);
    if (this.state === "connected") this.#send(attempt);
    else if (this.state !== "connecting") this.connect();
  }

  useScreenReader() {
    this.#wantsGreeting = this.#wantsScreenReader = true;
    if (this.state === "connected") this.link?.sendLine("screenreader");
    else if (this.state !== "connecting") this.connect();
  }

  #introduce() {
    const { saved } = this.credentials;
    this.#opened = true;
    if (saved) this.#attempts = [saved];
    this.link?.request("Core.Supports.Set", ["Char 1", "Char.Items 1", "Char.Login 1", "Room 1", "Comm.Channel 1"]);
    if (this.#wantsScreenReader) this.link?.sendLine("screenreader");
    for (const attempt of this.#attempts) this.#send(attempt);
    if (!saved) this.#enter("connected");
  }

  /** @param {Attempt} attempt */
  #send({ account, password, create }) {
    this.link?.request(create ? "Char.Login.Create" : "Char.Login.Credentials", { account, password });
  }

  /** @param {Output[]} outputs */
  #received(outputs) {
    const promptAt = outputs.findLastIndex(({ kind }) => kind === "prompt");
    // The form stands for the login's prompts, so of their text only the greeting is shown.
    if (this.#wantsGreeting && !this.#inPlay && promptAt >= 0) {
      this.#wantsGreeting = false;
      this.#events.onGreeting(proseOf(outputs));
    }
    /** @type {Output[]} */
    const shown = [];
    for (const output of outputs) {
      const { kind, spans, name, data } = output;
      if (this.#inPlay) shown.push(output);
      if (kind === "prose") this.credentials.told(plainText(spans));
      if (name === "Char.Status" && data.name) this.credentials.called(data.name);
      if (name === "Char.Login.Result") this.#judged(data);
      if (name === "Core.Goodbye") {
        this.#goodbye = data ?? "";
        this.#lastWords = proseOf(outputs.slice(promptAt + 1)).map((line) => plainText(line.spans)).join("\n");
      }
    }
    if (shown.length > 0) this.#events.onOutputs(shown);
  }

  /** @param {{success: boolean, message: string}} result */
  #judged({ success, message }) {
    const attempt = this.#attempts.shift();
    const resuming = this.credentials.saved !== undefined;
    if (!attempt) return;
    if (!success) {
      if (resuming) this.#events.onLeft(`You could not be logged back in. ${message}`);
      else this.#events.onRefused(attempt, message);
      return;
    }
    this.credentials.saved = { account: attempt.account, password: attempt.password };
    this.#attempts = [];
    this.#inPlay = true;
    this.#wantsScreenReader = false; // the character keeps it now
    this.#retries = 0;
    this.#enter("connected");
    if (!resuming) this.#events.onLoggedIn();
  }

  async #closed() {
    const { saved } = this.credentials;
    const refused = this.#opened ? "" : await refusal();
    const comingBack = this.#goodbye === undefined ? !this.#opened || saved : COMING_BACK.test(this.#goodbye);
    if (comingBack && !refused) {
      // Chance spreads out the players who all lost their link at one moment.
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      this.#retryTimer = window.setTimeout(() => this.connect(), wait);
      this.#enter("retrying");
      return;
    }
    // A form that merely stood too long needs no words: it connects when it is sent.
    const awaited = this.#wantsGreeting || this.#attempts.length > 0 || refused;
    const words = refused || this.#lastWords || "The link was lost. Please try again.";
    this.#attempts = [];
    this.#enter("ended");
    if (saved) this.#events.onLeft(words);
    else if (awaited) this.#events.onTurnedAway(words);
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.#events.onState(state);
  }
}

/** @param {Output[]} outputs */
function proseOf(outputs) {
  return outputs.filter(({ kind }) => kind === "prose");
}
