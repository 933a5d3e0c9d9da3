// Feeds GMCP messages to the panels, which have no other source.

import { illustratedBy, moves, uses } from "./actions.js";
import { exitName, exitsOf } from "./atlas.js";
import { Company } from "./company.js";
import { completions } from "./completion.js";
import { enableDragging } from "./drag.js";
import { Items } from "./items.js";
import { MapPanel } from "./map.js";
import { Menu } from "./menu.js";
import { StatusPanel } from "./status.js";
import { Trees } from "./trees.js";

/** @import { Scene } from "./actions.js" */
/** @import { Output, Send } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** Requests count as commands. Sent a few at a time, they never hold up the player's own for long. */
const REQUESTS_AT_ONCE = 6;

export class Panels {
  #items = new Items();
  #status = new StatusPanel();
  #trees = new Trees(this.#items, (anchor, id) => this.#offerActions(anchor, id));
  #awaitingLists = false;
  #menu;
  #map;
  #company;
  #session;

  /**
   * @param {Send} run
   * @param {Session} session
   */
  constructor(run, session) {
    this.#session = session;
    this.#menu = new Menu(run);
    this.#map = new MapPanel(this.#menu, run);
    this.#company = new Company(this.#menu);
    enableDragging((id) => {
      const placed = this.#items.placed.get(id);
      return placed ? moves(this.#scene, placed) : [];
    }, run);
  }

  get room() {
    return this.#map.atlas.here;
  }

  /** @param {Output[]} messages */
  apply(messages) {
    for (const message of messages) this.#applyOne(message);
    if (messages.some(({ name }) => name?.startsWith("Char."))) {
      this.#items.settle();
      this.#trees.draw(this.#status.unit);
    }
    this.#askForLists();
  }

  /** Forgets what a new link will send afresh. */
  reset() {
    this.#menu.close();
    this.#items.clear();
    this.#company.show([]);
    this.#awaitingLists = false;
  }

  /** @param {string} line */
  complete(line) {
    const { items, players, fixtures } = this.#scene;
    const things = [...items.placed.values()].map(({ item }) => `${item.name} ${item.keyword ?? ""}`);
    return completions(line, this.#ways.map(({ exit }) => exitName(exit)), [...things, ...players, ...fixtures]);
  }

  /** @param {string} command */
  illustratedBy(command) {
    return illustratedBy(this.#scene, command);
  }

  get #ways() {
    return this.room ? exitsOf(this.room) : [];
  }

  /** @returns {Scene} */
  get #scene() {
    const fixtures = this.#ways.map(({ exit, door }) => `${exitName(exit)} ${door?.name ?? ""}`);
    return { items: this.#items, players: this.#company.players, fixtures };
  }

  /** @param {Output} message */
  #applyOne({ name, data }) {
    switch (name) {
      case "Char.Status":
        this.#map.belongTo(data.name);
        return this.#status.show(data);
      case "Char.Items.List":
        return this.#items.list(data);
      case "Char.Items.Add":
      case "Char.Items.Update":
        return this.#items.put(data);
      case "Char.Items.Remove":
        return this.#items.remove(data);
      case "Room.Info":
        return this.#map.show(data);
      case "Room.Players":
        return this.#company.show(data.map((/** @type {{name: string}} */ player) => player.name));
      case "Room.AddPlayer":
        return this.#company.show([...this.#company.players, data.name]);
      case "Room.RemovePlayer":
        return this.#company.leave(data);
      case "Comm.Channel.Text":
        return this.#company.hear(data);
    }
  }

  #askForLists() {
    const ids = this.#awaitingLists ? [] : this.#items.takeUnasked(REQUESTS_AT_ONCE);
    for (const id of ids) this.#session.link?.request("Char.Items.Contents", id);
    if (ids.length < REQUESTS_AT_ONCE) return;
    this.#awaitingLists = true;
    this.#session.link?.afterReplies(() => {
      this.#awaitingLists = false;
      this.#askForLists();
    });
  }

  /**
   * @param {Element} anchor
   * @param {string} id
   */
  #offerActions(anchor, id) {
    const placed = this.#items.placed.get(id);
    if (placed) this.#menu.open(anchor, placed.item, [uses(this.#scene, placed), moves(this.#scene, placed)]);
  }
}
