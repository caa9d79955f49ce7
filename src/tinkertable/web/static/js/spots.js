/** @import { Scene, Spot } from "./types" */
import { byId, make } from "./dom.js";
import { centre } from "./picture.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_STARTS_AT = 6;

/**
 * @typedef {object} SpotHandlers
 * @property {(id: string) => void} click
 * @property {(id: string | null) => void} point
 * @property {(id: string, pointer: PointerEvent) => void} drag
 * @property {(id: string, onto: string | null) => void} drop
 */

/** A real button over each spot, which gives the mouse, touch, the keyboard and screen readers one board. */
export class Spots {
  #holder = byId("spots");
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {Spot[]} */
  #spots = [];
  #handlers;

  /** @param {SpotHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#holder.addEventListener("keydown", (event) => this.#steer(event));
    this.#holder.addEventListener("pointerleave", () => handlers.point(null));
  }

  /** Buttons are kept from one picture to the next, and so is the focus. @param {Scene | null} scene */
  show(scene) {
    const focused = this.#idOf(document.activeElement);
    const order = this.#spots.map(({ id }) => id).join();
    this.#spots = scene?.spots ?? [];
    this.buttons = new Map(this.#spots.map(({ id }) => [id, this.buttons.get(id) ?? this.#button(id)]));
    for (const { id, x, y, width, height } of this.#spots) {
      const [across, down] = [100 / (scene?.width ?? 1), 100 / (scene?.height ?? 1)];
      const place = { left: `${x * across}%`, top: `${y * down}%`, width: `${width * across}%`, height: `${height * down}%` };
      Object.assign(this.buttons.get(id)?.style ?? {}, place);
    }
    if (order === [...this.buttons.keys()].join()) return;
    this.#holder.replaceChildren(...this.buttons.values());
    const entry = this.buttons.get(focused ?? "") ?? this.buttons.get(this.#spots.findLast(({ owner }) => owner !== null)?.id ?? "");
    this.#makeEntry(entry ?? this.#holder.firstElementChild);
    if (focused) this.focus();
  }

  focus() {
    [...this.buttons.values()].find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {string} id */
  #button(id) {
    const button = make("button", "spot");
    button.dataset.spot = id;
    button.tabIndex = -1;
    button.addEventListener("pointerenter", (event) => event.pointerType !== "touch" && this.#handlers.point(id));
    button.addEventListener("focus", () => {
      this.#makeEntry(button);
      this.#handlers.point(id);
    });
    this.#watchPresses(button, id);
    return button;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} id
   */
  #watchPresses(button, id) {
    /** @type {PointerEvent | null} */
    let press = null;
    let dragged = false;
    const under = (/** @type {PointerEvent} */ event) => this.#idOf(document.elementFromPoint(event.clientX, event.clientY));
    button.addEventListener("pointerdown", (event) => {
      dragged = false;
      press = event.button === 0 && button.classList.contains("movable") ? event : null;
      if (press) button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", (event) => {
      if (!press) return;
      dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_STARTS_AT;
      if (!dragged) return;
      this.#handlers.drag(id, event);
      this.#handlers.point(under(event));
    });
    for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
      button.addEventListener(ending, (event) => {
        if (press && dragged) this.#handlers.drop(id, ending === "pointerup" ? under(event) : null);
        press = null;
      });
    }
    // A drag ends in a click of its own. One from the keyboard has no count.
    button.addEventListener("click", (event) => (!dragged || !event.detail) && this.#handlers.click(id));
  }

  /** The board is one stop for the Tab key. @param {Element | null} entry */
  #makeEntry(entry) {
    for (const button of this.buttons.values()) button.tabIndex = button === entry ? 0 : -1;
  }

  /** An arrow goes to the nearest spot that way, whatever the board's shape. @param {KeyboardEvent} event */
  #steer(event) {
    const arrow = ARROWS[event.key];
    const from = this.#spots.find(({ id }) => id === this.#idOf(document.activeElement));
    if (!arrow || !from || event.altKey) return;
    event.preventDefault();
    const [x, y] = centre(from);
    const costs = this.#spots.map((spot) => {
      const [toX, toY] = centre(spot);
      const ahead = (toX - x) * arrow[0] + (toY - y) * arrow[1];
      const aside = Math.abs((toX - x) * arrow[1] + (toY - y) * arrow[0]);
      return ahead > 1 ? ahead + 3 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) this.buttons.get(this.#spots[costs.indexOf(least)].id)?.focus();
  }

  /** @param {Element | null} element */
  #idOf(element) {
    return element instanceof HTMLElement ? (element.dataset.spot ?? null) : null;
  }
}
