// Turns the server's styled text into elements.

import { tint } from "./colors.js";
import { html } from "./dom.js";
import { splitAtURLs } from "./urls.js";

/** @import { Span } from "./protocol.js" */

const BOLD = 1;
const ITALIC = 2;
const PRE = 4;

/** @param {Span[]} spans */
export function plainText(spans = []) {
  return spans.map((span) => span.text).join("");
}

/**
 * Reports whether a line's spacing matters throughout.
 * @param {Span[]} line
 */
export function isPreformatted(line) {
  return line.length > 0 && line.every((span) => (span.style ?? 0) & PRE);
}

/**
 * Cuts text at each newline. A last newline ends a line and starts none.
 * @param {Span[]} spans
 */
export function splitLines(spans = []) {
  /** @type {Span[][]} */
  const lines = [[]];
  for (const span of spans) {
    span.text.split("\n").forEach((text, i) => {
      if (i > 0) lines.push([]);
      if (text) lines[lines.length - 1].push({ ...span, text });
    });
  }
  if (lines.length > 1 && lines[lines.length - 1].length === 0) lines.pop();
  return lines;
}

/**
 * Makes links of the web addresses in a text. They open apart from the game, and are told nothing of it.
 * @param {string} text
 */
export function withLinkedURLs(text) {
  const link = (/** @type {string} */ href) => html("a", { href, target: "_blank", rel: "noopener noreferrer" }, href);
  return splitAtURLs(text).map((part) => (part.isURL ? link(part.text) : part.text));
}

/**
 * @param {Span} span
 * @returns {(Node | string)[]}
 */
export function renderSpan({ text, link, color = 0, style = 0 }) {
  if (!link && !color && !style) return withLinkedURLs(text);
  const element = link ? html("a", { href: "#", title: link, "data-command": link }, text) : html("span", {}, ...withLinkedURLs(text));
  element.classList.toggle("bold", Boolean(style & BOLD));
  element.classList.toggle("italic", Boolean(style & ITALIC));
  element.classList.toggle("pre", Boolean(style & PRE));
  tint(element, color);
  return [element];
}
