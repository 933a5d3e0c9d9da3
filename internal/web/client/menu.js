// The list of actions that a click opens. Each shows the command that it sends.

import { button, byId, html, illustration } from "./dom.js";

/** @import { Action } from "./actions.js" */
/** @import { Send } from "./protocol.js" */

const MARGIN_PIXELS = 8;

export class Menu {
  #dialog = /** @type {HTMLDialogElement} */ (byId("menu"));
  #run;

  /** @param {Send} run */
  constructor(run) {
    this.#run = run;
    // The dialog's content covers it, so a click on the dialog itself is on the backdrop.
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.close());
    byId("menu-close").addEventListener("click", () => this.close());
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      const buttons = [...byId("menu-actions").querySelectorAll("button")];
      const next = buttons.findIndex((each) => each === event.target) + (event.key === "ArrowDown" ? 1 : -1);
      buttons.at(next % buttons.length)?.focus();
    });
  }

  /**
   * @param {Element} anchor What was clicked.
   * @param {{name: string, illustration?: string}} subject
   * @param {Action[][]} groups
   */
  open(anchor, subject, groups) {
    byId("menu-title").textContent = subject.name;
    byId("menu-plate").replaceChildren(subject.illustration ? illustration(subject.illustration, `Illustration: ${subject.name}`) : "");
    const lists = groups.filter((group) => group.length > 0).map((group) => html("ul", {}, ...group.map((action) => this.#row(action))));
    byId("menu-actions").replaceChildren(...lists);
    this.#dialog.showModal();
    this.#placeBeside(anchor.getBoundingClientRect());
    lists[0]?.querySelector("button")?.focus();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {Action} action */
  #row({ label, command }) {
    const choose = () => {
      this.close();
      this.#run(command);
    };
    return html("li", {}, button({}, choose, html("span", {}, label), " ", html("kbd", {}, command)));
  }

  /** @param {DOMRect} anchor */
  #placeBeside(anchor) {
    const { offsetWidth, offsetHeight, style } = this.#dialog;
    const left = Math.min(anchor.left, innerWidth - offsetWidth - MARGIN_PIXELS);
    const fitsBelow = anchor.bottom + offsetHeight + MARGIN_PIXELS < innerHeight;
    style.setProperty("--left", `${Math.max(MARGIN_PIXELS, left)}px`);
    style.setProperty("--top", `${Math.max(MARGIN_PIXELS, fitsBelow ? anchor.bottom : anchor.top - offsetHeight)}px`);
  }
}
