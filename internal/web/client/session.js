// Logs a player in and keeps them connected: after a lost link or a restart, it logs back in by token.

import { Link, refusal } from "./link.js";
import { deviceLogin, forgetLogin, forgetTabLogin, saveLogin } from "./logins.js";
import { plainText } from "./spans.js";

/** @import { SavedLogin } from "./logins.js" */
/** @import { LoginResult, Output } from "./protocol.js" */

/** @typedef {"connecting" | "connected" | "retrying" | "ended"} State */
/** @typedef {{account: string, password: string, create: boolean, onDevice: boolean}} PasswordAttempt */
/** @typedef {{saved: SavedLogin, takeover: boolean}} TokenAttempt */
/** @typedef {PasswordAttempt | TokenAttempt} Attempt */

/**
 * @typedef {object} SessionEvents
 * @property {(state: State) => void} onState
 * @property {(overdue: boolean) => void} onOverdue
 * @property {(prose: Output[]) => void} onGreeting
 * @property {(attempt: PasswordAttempt, result: LoginResult) => void} onRefused The server will take another attempt.
 * @property {(reason: string) => void} onTurnedAway The link has ended before a login.
 * @property {() => void} onLoggedIn Called for each link.
 * @property {(outputs: Output[]) => void} onOutputs
 * @property {(words: string) => void} onLeft The character's visit is over.
 */

const PACKAGES = ["Char 1", "Char.Editor 1", "Char.Items 1", "Char.Login 1", "Room 1", "Comm.Channel 1", "World 1"];
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** Any other goodbye is final. Were a takeover not, two tabs would fight. */
const COMING_BACK = ["stop", "restart"];

export class Session {
  /** @type {SavedLogin | undefined} What logs back in. */
  login;
  /** @type {State} */
  state = "connecting";
  /** @type {Link | undefined} */
  link;
  #events;
  #retries = 0;
  #retryTimer = 0;
  /** @type {Attempt[]} Those that await a result, oldest first. */
  #attempts = [];
  #wantsGreeting;
  #wantsScreenReader = false;
  #loggingOut = false;

  // These are of the present link.
  #opened = false;
  #inPlay = false;
  /** @type {Output[]} */
  #greeting = [];
  /** @type {string | undefined} Why the server said goodbye, as a code. */
  #goodbye;
  #lastWords = "";

  /**
   * @param {SavedLogin | undefined} login One to go on with.
   * @param {SessionEvents} events
   */
  constructor(login, events) {
    this.login = login;
    this.#wantsGreeting = !login;
    this.#events = events;
    addEventListener("online", () => this.state === "retrying" && this.connect());
  }

  /** The link, if a character is in play on it. */
  get game() {
    return this.#inPlay ? this.link : undefined;
  }

  /** Opens a new link, in the place of any that there is. */
  connect() {
    clearTimeout(this.#retryTimer);
    this.link?.close();
    this.#opened = false;
    this.#inPlay = false;
    this.#greeting = [];
    this.#goodbye = undefined;
    this.#lastWords = "";
    this.#enter("connecting");
    this.link = new Link({
      onOpen: () => this.#introduce(),
      onFrame: (outputs) => this.#received(outputs),
      onOverdue: this.#events.onOverdue,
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

  /** Makes sure that the page does not log back in, whether or not a `quit` gets through. */
  logOut() {
    this.#loggingOut = true;
    if (this.login) forgetLogin(this.login.token);
    if (!this.#inPlay) this.#leave("You are logged out.");
  }

  useScreenReader() {
    this.#wantsGreeting = true;
    this.#wantsScreenReader = true;
    if (this.state === "connected") this.link?.sendLine("screenreader");
    else if (this.state !== "connecting") this.connect();
  }

  #introduce() {
    this.#opened = true;
    if (this.login) this.#attempts = [{ saved: this.login, takeover: false }];
    this.link?.request("Core.Supports.Set", PACKAGES);
    this.link?.ping();
    if (this.#wantsScreenReader) this.link?.sendLine("screenreader");
    for (const attempt of this.#attempts) this.#send(attempt);
    if (!this.login) this.#enter("connected");
  }

  /** @param {Attempt} attempt */
  #send(attempt) {
    if ("saved" in attempt) {
      this.link?.request("Char.Login.Resume", { token: attempt.saved.token, takeover: attempt.takeover });
    } else {
      const { account, password, create } = attempt;
      this.link?.request(create ? "Char.Login.Create" : "Char.Login.Credentials", { account, password, remember: true });
    }
    this.link?.ping();
  }

  /** @param {Output[]} outputs */
  #received(outputs) {
    const promptAt = outputs.findLastIndex(({ kind }) => kind === "prompt");
    // The form stands for the login's prompts, so of their text only the greeting is shown.
    if (this.#wantsGreeting && !this.#inPlay) {
      this.#greeting.push(...proseOf(outputs));
      this.#wantsGreeting = promptAt < 0;
      if (!this.#wantsGreeting) this.#events.onGreeting(this.#greeting.splice(0));
    }
    /** @type {Output[]} */
    const shown = [];
    for (const output of outputs) {
      const { name, data } = output;
      if (this.#inPlay) shown.push(output);
      if (name === "Char.Status") this.#update({ name: data.name });
      if (name === "Char.Login.Token") this.#update({ token: data.token });
      if (name === "Char.Login.Result") this.#judged(data);
      if (name === "Char.Login.End") this.#goodbye = data.reason;
      if (name === "Core.Goodbye") {
        this.#goodbye ??= "";
        this.#lastWords = proseOf(outputs.slice(promptAt + 1)).map((line) => plainText(line.spans)).join("\n");
      }
    }
    if (shown.length > 0) this.#events.onOutputs(shown);
  }

  /** @param {Partial<SavedLogin>} change An admin may rename the character, and a new password brings a new token. */
  #update(change) {
    if (!this.login || this.#loggingOut) return;
    const { name, token } = this.login;
    this.login = { name, token, ...change };
    if (this.login.name !== name || this.login.token !== token) saveLogin(this.login, deviceLogin()?.token === token);
  }

  /** @param {LoginResult} result */
  #judged(result) {
    const attempt = this.#attempts.shift();
    if (!attempt) return;
    if (result.success) {
      this.#enterPlay(attempt, result.token ?? "");
    } else if ("saved" in attempt) {
      if (result.reason === "expired") forgetLogin(attempt.saved.token);
      this.#leave(result.message ?? "");
    } else {
      this.#events.onRefused(attempt, result);
    }
  }

  /**
   * @param {Attempt} attempt The one that has succeeded.
   * @param {string} token
   */
  #enterPlay(attempt, token) {
    this.login = "saved" in attempt ? attempt.saved : { name: attempt.account, token };
    saveLogin(this.login, "onDevice" in attempt && attempt.onDevice);
    this.#attempts = [];
    this.#inPlay = true;
    this.#wantsScreenReader = false; // the character keeps it now
    this.#retries = 0;
    this.#enter("connected");
    this.#events.onLoggedIn();
  }

  #closed() {
    const wasInPlay = this.#inPlay;
    this.#inPlay = false;
    const lost = this.#goodbye === undefined;
    const comingBack = lost ? !this.#opened || this.login : COMING_BACK.includes(this.#goodbye ?? "");
    if (comingBack && !this.#loggingOut) {
      this.#retryLater();
    } else if (this.login) {
      // Logging in elsewhere is how a player shuts a tab that they left open on someone else's computer.
      if (this.#goodbye === "elsewhere") forgetTabLogin();
      else if (wasInPlay) forgetLogin(this.login.token);
      this.#leave(this.#lastWords || "You are logged out.");
    } else {
      // A form that merely stood too long needs no words: it connects when it is sent.
      const awaited = this.#wantsGreeting || this.#attempts.length > 0;
      this.#end();
      if (awaited) this.#events.onTurnedAway(this.#lastWords || "The link was lost. Please try again.");
    }
  }

  async #retryLater() {
    // Chance spreads out the players who all lost their link at one moment.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#retries++;
    this.#retryTimer = window.setTimeout(() => this.connect(), wait);
    this.#enter("retrying");
    const refused = this.#opened ? "" : await refusal();
    if (!refused) return;
    this.#end();
    if (this.login) this.#events.onLeft(refused);
    else this.#events.onTurnedAway(refused);
  }

  /** @param {string} words */
  #leave(words) {
    this.#end();
    this.#events.onLeft(words);
  }

  #end() {
    clearTimeout(this.#retryTimer);
    this.link?.close();
    this.#attempts = [];
    this.#enter("ended");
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
