// Where the player types in play: the command line, and the masked field that
// stands in for it when the server asks for a password.

import { secretsAskedBy, withoutPasswords } from "./credentials.js";
import { byId } from "./dom.js";
import { input, onSubmit, typePastedLines } from "./forms.js";
import { CommandHistory } from "./history.js";
import { Typeahead } from "./typeahead.js";

/** @import { Session } from "./session.js" */
/** @import { Source } from "./typeahead.js" */

/**
 * @typedef {object} EntryEvents
 * @property {(command: string, question: string) => void} echo
 * @property {(text: string) => void} note
 * @property {(line: string) => string[]} complete
 * @property {(pages: number) => void} turn
 */

export class Entry {
  /** The last prompt, if it asks something in words. */
  #question = "";
  #masked = false;
  /** How many more lines are foretold to be passwords. */
  #secretsToCome = 0;
  #line = input("line");
  #password = input("password");
  #history = new CommandHistory();
  /** @type {string[]} What further presses of Tab will offer. */
  #offers = [];
  #typeahead;
  #session;
  #events;

  /**
   * @param {Session} session
   * @param {EntryEvents} events
   */
  constructor(session, events) {
    this.#session = session;
    this.#events = events;
    this.#typeahead = new Typeahead({
      send(line, onAnswered) {
        session.link?.sendLine(line);
        session.link?.afterReplies(onAnswered);
      },
      onCommand: (line, source) => this.#show(withoutPasswords(line), source),
      onSecret: (secret) => session.credentials.answeredSecretly(secret),
      onWithheld: () => events.note("No password was asked for, so a masked line was not sent."),
      onIdle: () => this.#unmaskIfDone(),
    });
    for (const form of ["line-form", "secret-form"]) {
      onSubmit(form, () => this.#pressEnter());
      typePastedLines(form, () => this.#pressEnter());
    }
    for (const answer of ["yes", "no"]) byId(answer).addEventListener("click", () => this.run(answer));
    this.#line.addEventListener("keydown", (event) => this.#keyInLine(event));
    this.#line.addEventListener("input", () => (this.#offers = []));
  }

  /** Shows the command line, once there is a character to command. */
  open() {
    this.#setMasked(false);
  }

  /**
   * @param {string} prompt
   * @param {boolean} secret
   */
  ask(prompt, secret) {
    const label = /\p{L}/u.test(prompt) ? prompt.trim() : "";
    const yesOrNo = label.includes("yes or no");
    this.#typeahead.secretAsked = secret;
    byId("line-label").textContent = (!secret && label) || "Command";
    byId("line-label").classList.toggle("unseen", secret || !label);
    byId("password-label").textContent = (secret && label) || "Password";
    byId("answers").hidden = !yesOrNo;
    this.#line.placeholder = yesOrNo ? "" : "Type a command, or help";
    this.#password.autocomplete = /\b(new|again)\b/i.test(label) ? "new-password" : "current-password";
    if (secret && !this.#masked && !this.#typeahead.hasMaskedLines) this.#setMasked(true);
    this.#unmaskIfDone();

    // A prompt of the player's own making changes as they play, and must not take the focus each time.
    const question = secret || yesOrNo ? label : "";
    if (question === this.#question) return;
    this.#question = question;
    this.focus();
    announce(question);
  }

  focus() {
    this.#field.focus();
  }

  /**
   * Does what a click asks. It must never be taken for the answer to a password prompt.
   * @param {string} command One that ends in a space is left for the player to finish.
   */
  run(command) {
    if (this.#masked) {
      this.focus();
    } else if (command.endsWith(" ")) {
      this.#line.value = command;
      this.focus();
    } else if (this.#session.state === "connected") {
      this.#typeahead.add(command, "clicked");
    }
  }

  linkLost() {
    if (this.#typeahead.abandon() > 0) this.#events.note("The link went down, so what you last typed may not have run.");
  }

  get #field() {
    return this.#masked ? this.#password : this.#line;
  }

  /** Returns the field that takes the next line, unless the link is down. */
  #pressEnter() {
    if (this.#session.state !== "connected") return undefined;
    const text = this.#field.value;
    this.#field.value = "";
    this.#offers = [];
    if (this.#masked) this.#enterSecret(text);
    else this.#enterCommand(text);
    return this.#field;
  }

  /** @param {string} line */
  #enterCommand(line) {
    this.#typeahead.add(line, "typed");
    this.#secretsToCome = secretsAskedBy(line);
    if (this.#secretsToCome > 0) this.#setMasked(true);
  }

  /** @param {string} secret */
  #enterSecret(secret) {
    const last = this.#secretsToCome === 1;
    this.#secretsToCome = Math.max(0, this.#secretsToCome - 1);
    this.#typeahead.add(secret, "masked");
    if (last) this.#setMasked(false);
  }

  /**
   * @param {string} command
   * @param {Source} source
   */
  #show(command, source) {
    if (source === "typed") this.#history.add(command);
    this.#events.echo(command, this.#question);
  }

  /** A half-typed password stays masked to its end, even if it is no longer wanted. */
  #unmaskIfDone() {
    const { idle, secretAsked } = this.#typeahead;
    if (this.#masked && idle && !secretAsked && !this.#password.value) this.#setMasked(false);
  }

  /** @param {boolean} masked */
  #setMasked(masked) {
    this.#masked = masked;
    if (masked) {
      input("username").value = this.#session.credentials.saved?.account ?? "";
      this.#password.value = this.#line.value; // it was typed ahead of the prompt
      this.#line.value = "";
    } else {
      this.#secretsToCome = 0;
    }
    byId("line-form").hidden = masked;
    byId("secret-form").hidden = !masked;
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #keyInLine(event) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "PageUp" || event.key === "PageDown") {
      this.#events.turn(event.key === "PageUp" ? -1 : 1);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      this.#line.value = this.#history.step(event.key === "ArrowUp" ? -1 : 1, this.#line.value);
      this.#offers = [];
    } else if (event.key !== "Tab" || !this.#offerCompletion()) {
      return;
    }
    event.preventDefault();
  }

  /** Offers each completion once, so that Tab always gets out of the line in the end. */
  #offerCompletion() {
    if (this.#offers.length === 0) this.#offers = this.#events.complete(this.#line.value);
    const offer = this.#offers.shift();
    if (!offer) return false;
    this.#line.value = offer;
    announce(offer);
    return true;
  }
}

/**
 * Tells a screen reader of a change in a field that already has focus.
 * @param {string} text
 */
function announce(text) {
  byId("announcer").textContent = text;
}
