// Where the player types: the command line, and the form that stands in for it
// when the server asks for a password.

import { asksYesOrNo } from "./credentials.js";
import { byId } from "./dom.js";
import { CommandHistory } from "./history.js";

/** @import { Credentials } from "./credentials.js" */

/**
 * @typedef {object} EntryEvents
 * @property {(line: string) => boolean} send Reports whether the line went.
 * @property {(secret: string) => void} sendSecret
 * @property {(line: string) => string[]} complete
 * @property {(pages: number) => void} turn
 */

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

export class Entry {
  /** The last prompt, if it asks something in words. */
  question = "";
  secret = false;
  #line = input("line");
  #password = input("password");
  #history = new CommandHistory();
  /** @type {string[]} What further presses of Tab will offer. */
  #offers = [];
  #credentials;
  #events;

  /**
   * @param {Credentials} credentials
   * @param {EntryEvents} events
   */
  constructor(credentials, events) {
    this.#credentials = credentials;
    this.#events = events;
    onSubmit("line-form", () => this.#submit(this.#line.value));
    onSubmit("secret-form", () => {
      events.sendSecret(this.#password.value);
      this.#password.value = "";
    });
    for (const answer of ["yes", "no"]) byId(answer).addEventListener("click", () => this.#submit(answer));
    this.#line.addEventListener("keydown", (event) => this.#keyInLine(event));
    this.#line.addEventListener("input", () => (this.#offers = []));
    this.#line.addEventListener("paste", (event) => this.#paste(event));
    document.addEventListener("keydown", (event) => this.#keyElsewhere(event));
  }

  /**
   * @param {string} prompt
   * @param {boolean} secret
   */
  ask(prompt, secret) {
    const { playing, account } = this.#credentials;
    const label = /\p{L}/u.test(prompt) ? prompt.trim() : "";
    byId("line-label").textContent = label || "Command";
    byId("line-label").classList.toggle("unseen", !label);
    // A prompt of the player's own making changes as they play, and must not take the focus each time.
    const question = !playing || secret || asksYesOrNo(label) ? label : "";
    if (playing && secret === this.secret && question === this.question) return;
    this.question = question;
    this.secret = secret;
    byId("line-form").hidden = secret;
    byId("secret-form").hidden = !secret;
    byId("answers").hidden = !asksYesOrNo(question);
    byId("password-label").textContent = question || "Password";
    input("username").value = account;
    this.#line.autocomplete = playing || asksYesOrNo(question) ? "off" : "username";
    this.#line.placeholder = question ? "" : "Type a command, or help";
    this.#password.autocomplete = this.#credentials.isNew(question) ? "new-password" : "current-password";
    this.focus();
    announce(question);
  }

  focus() {
    (this.secret ? this.#password : this.#line).focus();
  }

  /**
   * Starts a command for the player to finish.
   * @param {string} text
   */
  begin(text) {
    this.#line.value = text;
    this.focus();
  }

  /** @param {string} line */
  #submit(line) {
    if (!this.#events.send(line)) return false;
    if (this.#credentials.playing) this.#history.add(line);
    this.#line.value = "";
    this.#offers = [];
    return true;
  }

  /** @param {KeyboardEvent} event */
  #keyInLine(event) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "PageUp" || event.key === "PageDown") {
      this.#events.turn(event.key === "PageUp" ? -1 : 1);
    } else if (!this.#credentials.playing) {
      return; // the arrows belong to the password manager's list of names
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

  /**
   * Sends each whole line of a paste, as a terminal would. An input would join them.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!this.#credentials.playing || !/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#line;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(/\r\n?|\n/);
    const unfinished = lines.pop() ?? "";
    for (const line of lines) this.#submit(line);
    this.#line.value = unfinished;
  }

  /**
   * Escape or a letter, pressed anywhere, returns to the line.
   * @param {KeyboardEvent} event
   */
  #keyElsewhere(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || /** @type {Element} */ (event.target).closest("input, dialog")) return;
    if (event.key === "Escape" || /^\S$/u.test(event.key)) this.focus();
  }
}

/**
 * @param {string} id
 * @param {() => void} submit
 */
function onSubmit(id, submit) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/**
 * Tells a screen reader of a change in a field that already has focus.
 * @param {string} text
 */
function announce(text) {
  byId("announcer").textContent = text;
}
