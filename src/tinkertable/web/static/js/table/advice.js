/** @import { Frame, Hint, Review } from "../shared/types" */
import { byId, drawLayer, fromMarkup, make, makeButton, notify, onPress } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { announce } from "./panels.js";

/** Hints during a game, and the graph after it. */
export class Advice {
  #path;
  #goTo;
  /** @type {Frame | undefined} */
  #frame;
  /** The version whose graph has been asked for. @type {number | undefined} */
  #reviewed;

  /**
   * @param {string} path
   * @param {(action: string) => unknown} play
   * @param {(step: number) => unknown} goTo
   */
  constructor(path, play, goTo) {
    this.#path = path;
    this.#goTo = goTo;
    onPress("hint", () => this.#hint());
    onPress("play-hint", () => play(byId("play-hint").dataset.action ?? ""));
    byId("graph").addEventListener("click", ({ clientX }) => {
      const axis = byId("graph").querySelector(".axis")?.getBoundingClientRect();
      if (axis && this.#frame) goTo(Math.round(((clientX - axis.left) / axis.width) * this.#frame.steps));
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    byId("hint").hidden = !frame.hints || !frame.own.length;
    byId("hint").ariaDisabled = String(!frame.deciding);
    byId("hinting").hidden = true;
    drawLayer("advice", null);
    if (!frame.over) byId("review").hidden = true;
    else if (this.#reviewed !== frame.version) {
      this.#reviewed = frame.version;
      this.#review(frame.version).catch(notify);
    }
    this.#markTheStep();
  }

  async #hint() {
    const frame = this.#frame;
    if (!frame) return;
    byId("hint").ariaDisabled = "true";
    byId("hinting").hidden = false;
    byId("play-hint").hidden = true;
    byId("hint-words").textContent = "Thinking…";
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

  /** @param {number} version */
  async #review(version) {
    /** @type {Review} */
    const { graph, points, seats } = await call(`${this.#path}/review`);
    if (this.#frame?.version !== version) return;
    byId("review").hidden = !graph;
    byId("graph").replaceChildren(fromMarkup(graph));
    const keys = seats.map(([name, colour]) => {
      const key = make("span", "", name);
      key.style.setProperty("--colour", colour);
      return key;
    });
    byId("graph-key").replaceChildren(...keys);
    const buttons = points.map(([step, text]) => makeButton(text, () => this.#goTo(step)));
    byId("turning-points").replaceChildren(...buttons.map((button) => make("li", "", button)));
    this.#markTheStep();
  }

  #markTheStep() {
    const [axis, frame] = [byId("graph").querySelector(".axis"), this.#frame];
    if (!(axis instanceof SVGRectElement) || !frame) return;
    const x = axis.x.baseVal.value + (axis.width.baseVal.value * frame.step) / frame.steps;
    byId("graph")
      .querySelector(".now")
      ?.setAttribute("transform", `translate(${frame.step < frame.steps ? x : -9})`);
  }
}
