// Dragging a thing onto a container, a person, the room or the inventory.
// Both ends are marked by data-target.

/** @import { Action } from "./actions.js" */
/** @import { Send } from "./protocol.js" */

/**
 * @param {(id: string) => Action[]} movesOf
 * @param {Send} send
 */
export function enableDragging(movesOf, send) {
  /** @type {Action[]} Of the thing being dragged. */
  let moves = [];
  /** @type {Element | undefined} */
  let source;

  /** @param {Element} element */
  const moveTo = (element) => moves.find((move) => move.target === element.getAttribute("data-target"));

  /**
   * The innermost place under the pointer that takes the thing. The thing's own row
   * and a holder that does not take it end the search, so that a slip moves nothing.
   * @param {DragEvent} event
   */
  const placeAt = (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    return path.find((element) => moveTo(element) || element === source || element.classList.contains("holder"));
  };

  /**
   * @param {string} name
   * @param {(element: Element) => boolean} test
   */
  const mark = (name, test) => document.querySelectorAll("[data-target]").forEach((each) => each.classList.toggle(name, test(each)));

  const finish = () => {
    moves = [];
    mark("accepts", () => false);
    mark("over", () => false);
  };

  document.addEventListener("dragstart", (event) => {
    const row = event.target instanceof HTMLElement ? event.target : undefined;
    source = row?.closest(".thing") ?? undefined;
    moves = source ? movesOf(source.getAttribute("data-target")?.slice(1) ?? "") : [];
    if (moves.length === 0) return;
    event.dataTransfer?.setData("application/x-thing", "thing"); // some browsers start no drag without data
    mark("accepts", (element) => Boolean(moveTo(element)));
    row?.addEventListener("dragend", finish, { once: true });
  });

  for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
    document.addEventListener(type, (event) => {
      const place = placeAt(event);
      const accepts = Boolean(place && moveTo(place));
      mark("over", (element) => accepts && element === place);
      if (accepts) event.preventDefault();
    });
  }

  document.addEventListener("drop", (event) => {
    const place = placeAt(event);
    const move = place && moveTo(place);
    if (move) {
      event.preventDefault();
      send(move.command);
    }
    finish();
  });
}
