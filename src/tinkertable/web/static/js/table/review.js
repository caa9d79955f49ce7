/** @import { CostlyDecision, Frame, Review as Leads } from "../shared/types" */
import { byId, drawLayer, fromMarkup, make, makeButton, messageOf, notify, onPress } from "../shared/dom.js";
import { call } from "../shared/server.js";

/** After a game: the player's costliest decisions, and the graph of who was ahead. */
export class Review {
  #path;
  #goTo;
  /** @type {Frame | undefined} */
  #frame;
  /** The version and the facing that the review is for. */
  #reviewed = "";
  /** @type {CostlyDecision[]} */
  #decisions = [];

  /**
   * @param {string} path
   * @param {(step: number) => unknown} goTo
   */
  constructor(path, goTo) {
    this.#path = path;
    this.#goTo = goTo;
    onPress("to-review", () => {
      byId("decision-body").scrollTo(0, byId("review").offsetTop);
      byId("review").focus({ preventScroll: true });
    });
    byId("graph").addEventListener("click", ({ clientX }) => {
      const axis = byId("graph").querySelector(".axis")?.getBoundingClientRect();
      if (axis && this.#frame) goTo(Math.round(((clientX - axis.left) / axis.width) * this.#frame.steps));
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    const wanted = frame.over ? `${frame.version} ${frame.facing}` : "";
    if (wanted !== this.#reviewed) {
      [this.#reviewed, this.#decisions] = [wanted, []];
      byId("decisions").replaceChildren();
      byId("lead").hidden = true;
      byId("costliest").hidden = !frame.own.length || !frame.steps;
      if (wanted) this.#fetchLeads(wanted).catch(notify);
      if (wanted && !byId("costliest").hidden) this.#fetchDecisions(wanted, frame);
    }
    this.#markTheStep();
  }

  /**
   * @param {string} wanted
   * @param {Frame} frame
   */
  async #fetchDecisions(wanted, { facing }) {
    byId("costliest-note").textContent = "The bots are going through the game…";
    /** @type {CostlyDecision[] | string} */
    const found = await call(`${this.#path}/costliest?facing=${facing}`).catch(messageOf);
    if (wanted !== this.#reviewed) return;
    const nothing = typeof found === "string" ? found : "The bots found none that clearly cost you.";
    this.#decisions = typeof found === "string" ? [] : found;
    byId("costliest-note").textContent = this.#decisions.length ? "" : nothing;
    const items = this.#decisions.map(({ step, verdict, played, better }) => {
      const button = makeButton("", () => this.#goTo(step));
      button.append(make("span", "", make("b", "", `${verdict}: `), played), make("span", "", make("b", "", "Better: "), better.words));
      return make("li", "", button);
    });
    byId("decisions").replaceChildren(...items);
    this.#markTheStep();
  }

  /** @param {string} wanted */
  async #fetchLeads(wanted) {
    /** @type {Leads} */
    const { graph, points, seats } = await call(`${this.#path}/review`);
    if (wanted !== this.#reviewed) return;
    byId("lead").hidden = !graph;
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
    const here = this.#decisions.find(({ step }) => step === this.#frame?.step);
    if (here) drawLayer("advice", here.better.overlay);
    for (const [index, button] of byId("decisions").querySelectorAll("button").entries())
      button.ariaPressed = String(this.#decisions[index] === here);
    const [axis, frame] = [byId("graph").querySelector(".axis"), this.#frame];
    if (!(axis instanceof SVGRectElement) || !frame) return;
    const x = axis.x.baseVal.value + (axis.width.baseVal.value * frame.step) / frame.steps;
    byId("graph")
      .querySelector(".now")
      ?.setAttribute("transform", `translate(${frame.step < frame.steps ? x : -9})`);
  }
}
