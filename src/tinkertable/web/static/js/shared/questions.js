// The dialog in which every page asks its questions.
import { byId, make, makeButton } from "./dom.js";

/**
 * @param {string} question
 * @param {string[]} answers Their buttons' words.
 * @returns {Promise<number | null>} The answer's index, or null for Cancel.
 */
export function choose(question, answers) {
  const dialog = byId("question", HTMLDialogElement);
  const cancel = makeButton("Cancel", () => dialog.close());
  const buttons = answers.map((answer, index) => Object.assign(make("button", "", answer), { value: String(index) }));
  Object.assign(buttons[buttons.length - 1], { id: "question-yes", className: buttons.length > 1 ? "" : "primary" });
  byId("question-text").textContent = question;
  byId("question-answers").replaceChildren(cancel, ...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? Number(dialog.returnValue) : null), { once: true });
  });
}

/**
 * @param {string} question
 * @param {string} yes
 */
export async function ask(question, yes) {
  return (await choose(question, [yes])) !== null;
}

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<string | null>} Null for Cancel.
 */
export async function askForText(question, yes, value = "") {
  const input = Object.assign(byId("question-input", HTMLInputElement), { hidden: false, required: true, value });
  const answer = choose(question, [yes]);
  input.select();
  const isGiven = (await answer) !== null;
  Object.assign(input, { hidden: true, required: false });
  return isGiven ? input.value.trim() : null;
}
