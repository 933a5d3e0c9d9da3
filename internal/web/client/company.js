// Who is here, and what has been said.

import { button, byId, html, keepingFocus } from "./dom.js";
import { Feed } from "./feed.js";

/** @import { Menu } from "./menu.js" */

const CHAT_LINES = 200;

export class Company {
  /** @type {string[]} Names repeat: in poor light, everyone is "someone". */
  players = [];
  #chat = new Feed(byId("chat"), CHAT_LINES);
  #menu;

  /** @param {Menu} menu */
  constructor(menu) {
    this.#menu = menu;
  }

  /** @param {string[]} players */
  show(players) {
    this.players = players;
    keepingFocus(byId("company"), () => byId("players").replaceChildren(...players.map((name) => this.#row(name))));
  }

  /** @param {string} name */
  leave(name) {
    const index = this.players.indexOf(name);
    this.show(this.players.filter((_, i) => i !== index));
  }

  /** @param {{channel: string, text: string}} message */
  hear({ channel, text }) {
    this.#chat.add([html("p", { "data-channel": channel }, text)]);
  }

  /** @param {string} name */
  #row(name) {
    const actions = [
      { label: "Look", command: `look ${name}` },
      { label: "Tell…", command: `tell ${name} ` },
      { label: "Follow", command: `follow ${name}` },
    ];
    const attributes = { class: "chip", "aria-haspopup": "dialog", "data-key": name };
    return html("li", { "data-target": "@" + name }, button(attributes, (anchor) => this.#menu.open(anchor, { name }, [actions]), name));
  }
}
