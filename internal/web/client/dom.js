// Builds elements. A string only ever becomes a text node or an attribute.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {(button: HTMLButtonElement) => void} onClick
 * @param {...(Node | string)} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onClick(element));
  return element;
}

/**
 * Finds an element of index.html.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Changes an element's text, and leaves it alone if it already says that.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Tells a screen reader of a change that moves no focus.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * The nearest element that matches, from an event's target outwards.
 * @param {Event} event
 * @param {string} selector
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Makes these the parent's children. Those already in place are not touched,
 * so that focus, a click or a drag in them survives.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Runs a redraw. If it takes away the focused control, focus goes to the one
 * with the same data-key, or else to the panel.
 * @param {HTMLElement} panel
 * @param {() => void} redraw
 */
export function keepingFocus(panel, redraw) {
  const focused = document.activeElement;
  const hadFocus = panel.contains(focused);
  redraw();
  if (!hadFocus || document.activeElement === focused) return;
  const key = CSS.escape(focused?.getAttribute("data-key") ?? "");
  const heir = panel.querySelector(`[data-key="${key}"]`);
  (heir instanceof HTMLElement ? heir : panel).focus();
}

/**
 * @param {string} path In the world's folder.
 * @param {string} alt
 */
export function illustration(path, alt) {
  const src = "illustrations/" + path.split("/").map(encodeURIComponent).join("/");
  return html("img", { class: "plate", src, alt, draggable: "false" });
}
