// The list of actions that a click opens. The server says what is in it.

import { button, byId, html, illustration } from "./dom.js";

/** @import { About, Action, AskActions, Run } from "./protocol.js" */

/** @typedef {{name: string, illustration?: string}} Subject */

const MARGIN_PIXELS = 8;

export class Menu {
  #dialog = /** @type {HTMLDialogElement} */ (byId("menu"));
  #list = byId("menu-actions");
  #anchor = new DOMRect();
  /** Tells a late answer for an earlier menu from the answer for this one. */
  #timesOpened = 0;
  #run;
  #askActions;

  /**
   * @param {Run} run
   * @param {AskActions} askActions
   */
  constructor(run, askActions) {
    this.#run = run;
    this.#askActions = askActions;
    // The dialog's content covers it, so a click on the dialog itself is on the backdrop.
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.close());
    // Pressing there would put the caret in the page, where it stays once the focus is back in the command line.
    this.#dialog.addEventListener("mousedown", (event) => event.target === this.#dialog && event.preventDefault());
    byId("menu-close").addEventListener("click", () => this.close());
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      const buttons = [...this.#list.querySelectorAll("button")];
      const next = buttons.findIndex((each) => each === event.target) + (event.key === "ArrowDown" ? 1 : -1);
      buttons.at(next % buttons.length)?.focus();
    });
  }

  /**
   * Opens at once, and fills when the server has answered.
   * @param {Element} anchor What was clicked.
   * @param {Subject} subject
   * @param {About} about
   */
  async offer(anchor, subject, about) {
    this.show(anchor, subject, [], "…");
    const opening = this.#timesOpened;
    const actions = await this.#askActions(about);
    if (opening !== this.#timesOpened || !this.#dialog.open) return;
    this.#fill(actions ?? [], actions ? "Nothing, for now." : "The link is down.");
  }

  /**
   * @param {Element} anchor
   * @param {Subject} subject
   * @param {Action[]} actions
   * @param {string} ifEmpty
   */
  show(anchor, subject, actions, ifEmpty) {
    const plates = subject.illustration ? [illustration(subject.illustration, `Illustration: ${subject.name}`)] : [];
    this.#timesOpened++;
    this.#anchor = anchor.getBoundingClientRect();
    byId("menu-title").textContent = subject.name;
    byId("menu-plate").replaceChildren(...plates);
    this.#dialog.showModal();
    this.#fill(actions, ifEmpty);
  }

  close() {
    this.#dialog.close();
  }

  /**
   * @param {Action[]} actions
   * @param {string} ifEmpty
   */
  #fill(actions, ifEmpty) {
    const rows = actions.map((action) => this.#row(action));
    this.#list.replaceChildren(...(rows.length > 0 ? rows : [html("li", { class: "aside" }, ifEmpty)]));
    this.#placeBesideAnchor();
    this.#list.querySelector("button")?.focus();
  }

  /**
   * A row shows its command too, which teaches what can be typed.
   * @param {Action} action
   */
  #row(action) {
    const choose = () => {
      this.close();
      this.#run(action);
    };
    const command = html("kbd", { "aria-hidden": "true" }, action.echo ?? "");
    return html("li", {}, button({}, choose, html("span", {}, action.label), " ", command));
  }

  #placeBesideAnchor() {
    const { offsetWidth, offsetHeight, style } = this.#dialog;
    const anchor = this.#anchor;
    const left = Math.min(anchor.left, innerWidth - offsetWidth - MARGIN_PIXELS);
    const fitsBelow = anchor.bottom + offsetHeight + MARGIN_PIXELS < innerHeight;
    style.setProperty("--left", `${Math.max(MARGIN_PIXELS, left)}px`);
    style.setProperty("--top", `${Math.max(MARGIN_PIXELS, fitsBelow ? anchor.bottom : anchor.top - offsetHeight)}px`);
  }
}
