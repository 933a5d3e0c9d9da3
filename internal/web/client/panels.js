// Feeds GMCP messages to the panels, which have no other source.

import { Company } from "./company.js";
import { Dragging } from "./drag.js";
import { Exits } from "./exits.js";
import { Items } from "./items.js";
import { MapPanel } from "./map.js";
import { Menu } from "./menu.js";
import { RulesDisplay } from "./rules.js";
import { StatusPanel } from "./status.js";
import { Trees } from "./trees.js";

/** @import { AskActions, Output, Run } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** Requests count as commands. Sent a few at a time, they never hold up the player's own for long. */
const REQUESTS_AT_ONCE = 6;

export class Panels {
  #items = new Items();
  #status = new StatusPanel();
  #trees = new Trees(this.#items, (anchor, item) => this.menu.offer(anchor, item, { id: item.id }));
  #awaitingLists = false;
  #exits;
  #map;
  #company;
  #rules;
  #session;

  /**
   * @param {Run} run
   * @param {Session} session
   */
  constructor(run, session) {
    /** @type {AskActions} */
    const askActions = async (about) => (await session.game?.ask("Char.Actions", about))?.actions;
    this.#session = session;
    /** @type {Menu} */
    this.menu = new Menu(run, askActions);
    this.#exits = new Exits(this.menu, run);
    this.#map = new MapPanel(this.menu, run);
    this.#company = new Company(this.menu);
    this.#rules = new RulesDisplay(run);
    new Dragging(this.#items, askActions, run);
  }

  get room() {
    return this.#map.atlas.here;
  }

  /** @param {Output[]} messages */
  apply(messages) {
    for (const message of messages) this.#applyOne(message);
    this.#rules.apply(messages);
    if (messages.some(({ name }) => name?.startsWith("Char.Items.") || name === "Room.Info")) {
      this.#items.settle();
      this.#trees.draw();
    }
    this.#askForLists();
  }

  /** Forgets what a new link will send afresh. */
  reset() {
    this.menu.close();
    this.#items.clear();
    this.#company.show([]);
    this.#awaitingLists = false;
  }

  /** @param {Output} message */
  #applyOne({ name, data }) {
    switch (name) {
      case "Char.Status":
        return this.#status.show(data);
      case "Char.Items.List":
        return this.#items.list(data);
      case "Char.Items.Add":
      case "Char.Items.Update":
        return this.#items.put(data);
      case "Char.Items.Remove":
        return this.#items.remove(data);
      case "Char.StatusVars": // the mark of a login
      case "Char.Map.Changed":
        return this.#askForMap(0);
      case "Char.Map":
        return this.#askForMap(this.#map.addPage(data));
      case "Room.Info":
        this.#items.list({ location: "windows", items: data.windows ?? [] });
        this.#exits.show(data);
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

  /** @param {number | undefined} after Undefined when the map is whole. */
  #askForMap(after) {
    if (after !== undefined) this.#session.game?.request("Char.Map", { after });
  }

  #askForLists() {
    const ids = this.#awaitingLists ? [] : this.#items.takeUnasked(REQUESTS_AT_ONCE);
    for (const id of ids) this.#session.game?.request("Char.Items.Contents", id);
    if (ids.length < REQUESTS_AT_ONCE) return;
    this.#awaitingLists = true;
    this.#session.game?.ping(() => {
      this.#awaitingLists = false;
      this.#askForLists();
    });
  }
}
