// The mistakes in the rules, and the questions that they leave open.
/** @import { OpenQuestion, Reading } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, make, makeButton } from "../shared/dom.js";
import { call } from "../shared/server.js";

/** Looking for questions takes games, so it waits until the edits pause. */
const PAUSE_IN_EDITING = 700;

export class Asks {
  #draft;
  #showLine;
  #replay;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Draft} draft
   * @param {(number: number) => void} showLine
   * @param {(actions: string[]) => void} replay
   */
  constructor(draft, showLine, replay) {
    this.#draft = draft;
    this.#showLine = showLine;
    this.#replay = replay;
  }

  /** @param {Reading} reading */
  show(reading) {
    const wrong = reading.problems.filter(({ number }) => number || !isOnlyBegun(reading));
    byId("asks").replaceChildren(
      ...wrong.map(({ number, words }) => make("li", "wrong", make("span", "", words), ...this.#toLine(number))),
    );
    delete byId("asks").dataset.isWhole;
    clearTimeout(this.#timer);
    if (reading.players && !this.#draft.isPosing) this.#timer = setTimeout(() => this.#ask(reading), PAUSE_IN_EDITING);
  }

  /** @param {number} number */
  #toLine(number) {
    return number ? [makeButton(`Line ${number}`, () => this.#showLine(number), `Go to line ${number}`)] : [];
  }

  /** @param {Reading} reading */
  async #ask(reading) {
    /** @type {OpenQuestion[]} */
    const questions = await call("/workbench/questions", { text: reading.text }).catch(({ message }) => [
      { words: "The rules could not be checked for gaps.", advice: message, number: 0, answers: [], actions: [] },
    ]);
    if (reading !== this.#draft.reading) return;
    const items = questions.map(({ words, number, advice, answers, actions }) => {
      const buttons = answers.map(({ label, edits }) =>
        makeButton(label, () => {
          // The other answers are for lines that are about to move.
          byId("asks").replaceChildren();
          this.#draft.edit(...edits);
        }),
      );
      const example = actions.length ? [makeButton("Show me", () => this.#replay(actions))] : [];
      return make(
        "li",
        "",
        make("span", "", make("b", "", words), ` ${advice}`),
        ...this.#toLine(number),
        ...example,
        make("div", "row", ...buttons),
      );
    });
    byId("asks").replaceChildren(...items);
    byId("asks").dataset.isWhole = "yes";
  }
}

/** A game that has no action yet has made no mistake. @param {Reading} reading */
export function isOnlyBegun({ problems, sentences }) {
  return problems.every(({ number }) => !number) && sentences.length > 0 && !sentences.some(({ words }) => words[0].text === "action");
}
