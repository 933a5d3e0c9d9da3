// The text of the game.

import { byId, html, illustration } from "./dom.js";
import { Feed } from "./feed.js";
import { isPreformatted, plainText, renderSpan, splitLines } from "./spans.js";
import { capitalize } from "./words.js";

/** @import { Output, Room, Send, Span } from "./protocol.js" */

const SCROLLBACK_LINES = 2000;

export class Transcript {
  #element = byId("transcript");
  #feed;

  /** @param {Send} send */
  constructor(send) {
    const catchUp = byId("catch-up");
    this.#feed = new Feed(this.#element, SCROLLBACK_LINES, (behind) => (catchUp.hidden = !behind));
    catchUp.addEventListener("click", () => this.#feed.toEnd());
    this.#element.addEventListener("click", (event) => {
      const command = /** @type {Element} */ (event.target).closest("a")?.dataset.command;
      if (!command) return;
      event.preventDefault();
      send(command);
    });
  }

  /**
   * @param {Output[]} outputs Prose and speech.
   * @param {Room[]} rooms Where the player has just been: a line that is the name of one is set as a heading.
   */
  show(outputs, rooms) {
    const entries = outputs.flatMap(({ kind, spans }) => {
      const lines = splitLines(spans);
      const columns = lines.filter(isPreformatted).reduce((widest, line) => Math.max(widest, plainText(line).length), 1);
      return lines.flatMap((line) => {
        const room = rooms.findLast(({ name }) => capitalize(name) === plainText(line));
        return room && kind === "prose" ? heading(room) : [paragraph(line, kind, columns)];
      });
    });
    this.#feed.add(entries);
  }

  /**
   * Shows what the player sent.
   * @param {string} command
   * @param {string} question The prompt that it answers, if that asked something.
   */
  echo(command, question) {
    const asked = question ? [html("span", { class: "question" }, question + " ")] : [];
    this.#feed.add([html("p", { class: "echo" }, ...asked, html("kbd", {}, command))]);
    this.#feed.toEnd();
  }

  /** @param {string} text The page's own words. */
  note(text) {
    this.#feed.add([html("p", { class: "note" }, text)]);
  }

  /**
   * @param {string} path
   * @param {string} name What it shows.
   */
  illustrate(path, name) {
    this.#feed.add([plate(path, name)]);
  }

  /** @param {number} pages Negative goes back. */
  turn(pages) {
    this.#element.scrollBy({ top: pages * this.#element.clientHeight * 0.9 });
  }
}

/** @param {Room} room */
function heading(room) {
  const title = html("h2", {}, capitalize(room.name));
  return room.illustration ? [title, plate(room.illustration, room.name)] : [title];
}

/**
 * @param {string} path
 * @param {string} name
 */
function plate(path, name) {
  return html("figure", {}, illustration(path, `Illustration: ${name}`));
}

/**
 * @param {Span[]} line
 * @param {string} kind
 * @param {number} columns The width of the preformatted text that the line may be part of.
 */
function paragraph(line, kind, columns) {
  const element = html("p", { class: kind }, ...line.map(renderSpan));
  const indent = plainText(line).search(/\S/);
  if (isPreformatted(line)) {
    element.className = "preformatted";
    element.style.setProperty("--columns", String(columns));
  } else if (indent > 0) {
    element.style.setProperty("--indent", String(indent));
  }
  return element;
}
