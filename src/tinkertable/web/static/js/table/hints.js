/** @import { Frame, Hint } from "../shared/types" */
import { announce } from "../shared/announcer.js";
import { byId, drawLayer, notify, onPress } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { showHistory } from "./surroundings.js";

export class Hints {
  #path;
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {string} path
   * @param {(action: string) => unknown} play
   */
  constructor(path, play) {
    this.#path = path;
    onPress("hint", () => this.#hint());
    onPress("play-hint", () => play(byId("play-hint").dataset.action ?? ""));
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    byId("hint").hidden = !frame.hints || !frame.own.length;
    byId("hint").ariaDisabled = String(!frame.deciding);
    byId("hinting").hidden = true;
    drawLayer("advice", null);
  }

  async #hint() {
    const frame = this.#frame;
    if (!frame) return;
    byId("hint").ariaDisabled = "true";
    byId("hinting").hidden = false;
    byId("play-hint").hidden = true;
    byId("hint-words").textContent = "Thinking…";
    showHistory(false);
    byId("decision-body").scrollTo(0, 0);
    /** @type {Hint | undefined} */
    const hint = await call(`${this.#path}/hint`, { version: frame.version, facing: frame.facing }).catch(notify);
    if (frame !== this.#frame) return;
    byId("hint").ariaDisabled = "false";
    byId("hinting").hidden = !hint;
    if (!hint) return;
    byId("hint-words").textContent = hint.words;
    Object.assign(byId("play-hint"), { hidden: false }).dataset.action = hint.action;
    drawLayer("advice", hint.overlay);
    announce(`Hint: ${hint.words}`);
  }
}
