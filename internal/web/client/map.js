// The map panel: the chart, and buttons that do all that a click on it does.

import { LOCK_VERBS } from "./actions.js";
import { Atlas, exitName, exitsOf, walkCommand } from "./atlas.js";
import { drawChart } from "./chart.js";
import { button, byId, html, keepingFocus } from "./dom.js";
import { recall, remember } from "./storage.js";
import { capitalize } from "./words.js";

/** @import { Menu } from "./menu.js" */
/** @import { Door, Room, Send } from "./protocol.js" */

/** Pixels for each unit of the chart. */
const SCALES = { near: 0.98, far: 0.45 };
const MAX_DESTINATIONS = 40;

export class MapPanel {
  atlas = new Atlas();
  #chart = byId("chart");
  #storageKey = "";
  #menu;
  #send;

  /**
   * @param {Menu} menu
   * @param {Send} send
   */
  constructor(menu, send) {
    this.#menu = menu;
    this.#send = send;
    new ResizeObserver(() => this.#drawChart()).observe(byId("chart-frame"));
    document.addEventListener("visibilitychange", () => this.#save());
    this.#chart.addEventListener("click", (event) => {
      const num = /** @type {Element} */ (event.target).closest("[data-room]")?.getAttribute("data-room");
      const route = this.atlas.routes().get(Number(num));
      if (route) send(route.join(";"));
    });
    byId("walk-to").addEventListener("click", () => this.#offerRoutes());
    byId("zoom").addEventListener("click", () => {
      byId("zoom").ariaPressed = String(this.#chart.classList.toggle("far"));
      this.#drawChart();
    });
  }

  /**
   * Switches to a character's own map.
   * @param {string} name
   */
  belongTo(name) {
    const key = `map:${name}`;
    if (key === this.#storageKey) return;
    this.#save();
    this.#storageKey = key;
    this.atlas = new Atlas(recall(key) ?? []);
  }

  /** @param {Room} room */
  show(room) {
    this.atlas.visit(room);
    byId("area").textContent = room.area || "Map";
    keepingFocus(byId("map"), () => byId("exits").replaceChildren(...exitsOf(room).map((way) => this.#exitRow(way))));
    this.#drawChart();
  }

  #save() {
    if (this.#storageKey) remember(this.#storageKey, [...this.atlas.rooms.values()]);
  }

  #drawChart() {
    const { here, rooms } = this.atlas;
    const { width, height } = this.#chart.getBoundingClientRect();
    byId("walk-to").hidden = this.atlas.routes().size === 0;
    if (!here || width === 0) return;
    const scale = this.#chart.classList.contains("far") ? SCALES.far : SCALES.near;
    const { viewBox, shapes } = drawChart(this.atlas, here, { x: width / scale, y: height / scale });
    this.#chart.setAttribute("viewBox", viewBox);
    this.#chart.ariaLabel = `Map. You are in ${here.name}. Places known: ${rooms.size}.`;
    this.#chart.replaceChildren(...shapes);
  }

  #offerRoutes() {
    const nearest = [...this.atlas.routes()].slice(0, MAX_DESTINATIONS);
    const actions = nearest.map(([num, route]) => ({ label: this.atlas.rooms.get(num)?.name ?? "", command: route.join(";") }));
    this.#menu.open(byId("walk-to"), { name: "Walk to" }, [actions]);
  }

  /** @param {{exit: string, door?: Door}} way */
  #exitRow({ exit, door }) {
    const name = exitName(exit);
    const row = html("li", {}, button({ class: "chip", "data-key": exit }, () => this.#send(walkCommand(exit)), name));
    if (!door) return row;
    const actions = ["look", ...LOCK_VERBS[door.state], "knock"].map((verb) => ({ label: capitalize(verb), command: `${verb} ${name}` }));
    const label = `${door.name}, ${name}: ${door.state}`;
    const attributes = { class: `chip ${door.state}`, "aria-haspopup": "dialog", "aria-label": label, title: label, "data-key": `door ${exit}` };
    row.append(button(attributes, (anchor) => this.#menu.open(anchor, door, [actions]), door.state));
    return row;
  }
}
