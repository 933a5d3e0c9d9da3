// What the login form and the command line have in common.

import { byId } from "./dom.js";

/** @param {string} id */
export function input(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} id
 * @param {() => void} submit
 */
export function onSubmit(id, submit) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/**
 * Treats a paste of several lines as typing, as a terminal does. A field would
 * join them, and show a password beside the line before it.
 * @param {string} id Of a form.
 * @param {(field: HTMLInputElement) => HTMLInputElement | undefined} pressEnter Returns where the next line goes, if anywhere.
 */
export function typePastedLines(id, pressEnter) {
  /**
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  const type = (event, text) => {
    if (!text || !/[\r\n]/.test(text)) return;
    event.preventDefault();
    const [first, ...rest] = text.split(/\r\n?|\n/);
    /** @type {HTMLInputElement | undefined} */
    let field = /** @type {HTMLInputElement} */ (event.target);
    insert(field, first);
    for (const line of rest) {
      field = pressEnter(field);
      if (!field) return;
      if (line) insert(field, line);
    }
  };
  byId(id).addEventListener("paste", (event) => type(event, event.clipboardData?.getData("text")));
  // A drop, or a phone keyboard's own clipboard, makes no paste event.
  byId(id).addEventListener("beforeinput", (event) => type(event, event.data));
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text
 */
function insert(field, text) {
  field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
}
