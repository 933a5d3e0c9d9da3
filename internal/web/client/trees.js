// The room and the inventory, as trees of things.

import { arrange, button, byId, html, illustration, keepingFocus } from "./dom.js";
import { formatMass, Gauge } from "./gauge.js";
import { is, locationsOf } from "./items.js";

/** @import { Items } from "./items.js" */
/** @import { Item } from "./protocol.js" */

/** @typedef {(anchor: Element, id: string) => void} OnChoose */

/** A hoard must not slow the page. The text still lists all of it. */
const MAX_ROWS_PER_LIST = 200;

/** One thing. It lasts as long as the thing is in sight, so that its bar can glide. */
class Row {
  gauge = new Gauge();
  contents = html("ul", { class: "tree" });
  #drawn = "";

  /**
   * @param {string} id
   * @param {OnChoose} onChoose
   */
  constructor(id, onChoose) {
    this.label = button({ "aria-haspopup": "dialog", "data-key": id }, (anchor) => onChoose(anchor, id));
    // The handle is not the button itself, since Firefox does not drag buttons.
    this.handle = html("div", { class: "row" }, this.label);
    this.element = html("li", { class: "thing", "data-target": "#" + id }, this.handle, this.gauge.element, this.contents);
  }

  /**
   * @param {Item} item
   * @param {boolean} onTop Whether it lies on its holder rather than in it.
   * @param {string} unit
   */
  update(item, onTop, unit) {
    const drawn = JSON.stringify([item, onTop, unit]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const notes = [
      onTop && "on top",
      item.state !== "open" && item.state,
      is(item, "worn") && "worn",
      is(item, "wielded") && "wielded",
      is(item, "burning") && "lit",
    ].flatMap((note) => (note ? [" ", html("i", { class: `note ${note}` }, note)] : []));
    this.label.replaceChildren(
      item.illustration ? illustration(item.illustration, "") : "",
      html("span", { class: "name" }, item.name, ...notes),
      " ",
      item.mass && !is(item, "creature") ? html("span", { class: "figures" }, formatMass(item.mass, unit)) : "",
    );
    this.handle.draggable = is(item, "takeable") || is(item, "worn") || is(item, "wielded");
    this.element.classList.toggle("holder", is(item, "container") || is(item, "surface"));
    this.gauge.set(`Fill of ${item.name}`, item, unit);
  }
}

export class Trees {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #items;
  #onChoose;

  /**
   * @param {Items} items
   * @param {OnChoose} onChoose
   */
  constructor(items, onChoose) {
    this.#items = items;
    this.#onChoose = onChoose;
  }

  /** @param {string} unit */
  draw(unit) {
    for (const id of this.#rows.keys()) if (!this.#items.placed.has(id)) this.#rows.delete(id);
    keepingFocus(byId("things"), () => {
      this.#drawList(byId("room-tree"), ["room"], unit);
      this.#drawList(byId("inv-tree"), ["inv"], unit);
    });
  }

  /**
   * @param {HTMLElement} list
   * @param {string[]} locations
   * @param {string} unit
   */
  #drawList(list, locations, unit) {
    // A thing in the middle of a move can be in two lists; it is drawn in one.
    const all = locations.flatMap((location) =>
      this.#items.at(location).flatMap(({ id }) => {
        const placed = this.#items.placed.get(id);
        return placed?.location === location ? [placed] : [];
      }),
    );
    const elements = all.slice(0, MAX_ROWS_PER_LIST).map(({ item, location }) => {
      const row = this.#rows.get(item.id) ?? new Row(item.id, this.#onChoose);
      this.#rows.set(item.id, row);
      row.update(item, location.startsWith("top"), unit);
      this.#drawList(row.contents, locationsOf(item), unit);
      return row.element;
    });
    if (all.length > elements.length) elements.push(html("li", { class: "aside" }, `and ${all.length - elements.length} more`));
    arrange(list, elements);
  }
}
