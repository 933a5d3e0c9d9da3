// The question that the game waits to have answered, with a button for each choice.
//
// The story has the question too, so a screen reader is not told of it from here.

import { button, byId, html } from "./dom.js";

/** @import { Choice, Nothing, Question, Run } from "./protocol.js" */

/**
 * @param {Question | Nothing} question
 * @param {Run} run
 */
export function showQuestion({ id, text, required, choices }, run) {
  const box = byId("question");
  const hadFocus = box.contains(document.activeElement);
  // With the id in its key, the second half of a double tap cannot answer the next question.
  const rows = (choices ?? []).map((choice, index) => choiceRow(choice, index + 1, `question ${id}`, run));
  box.hidden = text === undefined;
  byId("question-text").textContent = text ?? "";
  byId("question-required").hidden = !required;
  byId("choices").replaceChildren(...rows);
  box.scrollTop = 0;
  if (hadFocus) (box.hidden ? byId("ways") : box).focus();
}

/**
 * @param {Choice} choice
 * @param {number} number
 * @param {string} key
 * @param {Run} run
 */
function choiceRow({ label, about, command }, number, key, run) {
  const attributes = { class: "chip", "data-key": `${key} ${number}` };
  const chip = button(attributes, () => run({ label, command }), html("span", { class: "figures" }, String(number)), " ", label);
  if (about) chip.append(" ", html("span", { class: "aside" }, about));
  return html("li", {}, chip);
}
