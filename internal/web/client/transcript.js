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
   * @param {Room} [room] Where the player is: a line that is its name is set as a heading.
   */
  show(outputs, room) {
    const entries = outputs.flatMap(({ kind, spans }) =>
      splitLines(spans).flatMap((line) => {
        const isTitle = kind === "prose" && room && plainText(line) === capitalize(room.name);
        return isTitle ? heading(room) : [paragraph(line, kind)];
      }),
    );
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
 */
function paragraph(line, kind) {
  const element = html("p", { class: kind }, ...line.map(renderSpan));
  element.classList.toggle("preformatted", isPreformatted(line));
  element.style.setProperty("--indent", String(Math.max(0, plainText(line).search(/\S/))));
  return element;
}
