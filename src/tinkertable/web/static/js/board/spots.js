/** @import { DrawnScene, Spot } from "../shared/types" */
import { byId, make } from "../shared/dom.js";
import { centre } from "./picture.js";

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const DRAG_STARTS_AT = 6;
/** With more buttons than this, they are not re-sorted into reading order at each step, which would be slow. */
const MOST_KEPT_IN_ORDER = 200;

/**
 * @typedef {object} SpotHandlers
 * @property {(id: string, isSecond: boolean, isTap: boolean) => void} click `isSecond` marks the second click of a double click.
 * @property {(id: string | null) => void} point
 * @property {(id: string, pointer: PointerEvent) => void} drag
 * @property {(id: string, onto: string | null) => void} drop
 */

/** A real button over each spot, so that the mouse, touch, the keyboard and screen readers all work alike. */
export class Spots {
  #holder = byId("spots");
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {Spot[]} */
  #spots = [];
  #size = "";
  #handlers;
  /** After a click, ← and → step through the game as they do elsewhere on the page. */
  #usedByPointer = false;
  /** @type {PointerEvent | null} */
  #press = null;
  #dragged = false;
  #touched = false;

  /** @param {SpotHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#holder.addEventListener("keydown", (event) => this.#steer(event));
    addEventListener("keydown", ({ key }) => (this.#usedByPointer &&= key === "ArrowLeft" || key === "ArrowRight"), true);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#release(null));
    this.#holder.addEventListener("contextmenu", (event) => {
      if (this.#press) event.preventDefault();
      this.#release(null);
    });
    this.#holder.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && handlers.point(null));
  }

  /** Buttons are kept from one picture to the next, and so is the focus. @param {DrawnScene | null} scene */
  show(scene) {
    const focused = this.#idOf(document.activeElement);
    const old = this.buttons;
    const before = new Map(this.#spots.map((spot) => [spot.id, spot]));
    const size = `${scene?.width} ${scene?.height}`;
    const sameSize = size === this.#size;
    this.#size = size;
    this.#spots = scene?.spots ?? [];
    this.buttons = new Map(this.#spots.map(({ id }) => [id, this.buttons.get(id) ?? this.#button(id)]));
    for (const { id, x, y, width, height } of this.#spots) {
      const was = before.get(id);
      if (sameSize && was?.x === x && was.y === y && was.width === width && was.height === height) continue;
      const [across, down] = [100 / (scene?.width ?? 1), 100 / (scene?.height ?? 1)];
      const place = { left: `${x * across}%`, top: `${y * down}%`, width: `${width * across}%`, height: `${height * down}%` };
      Object.assign(this.buttons.get(id)?.style ?? {}, place);
    }
    if ([...old.keys()].join() === [...this.buttons.keys()].join()) return;
    if (old.size < MOST_KEPT_IN_ORDER) this.#holder.replaceChildren(...this.buttons.values());
    for (const [id, button] of old) if (!this.buttons.has(id)) button.remove();
    this.#holder.append(...[...this.buttons.values()].filter((button) => !button.isConnected));
    const start = this.#nearest((x, y) => Math.hypot(x - 0.55 * (scene?.width ?? 0), y - 0.82 * (scene?.height ?? 0)));
    this.#makeEntry(this.buttons.get(focused ?? "") ?? start);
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
    const under = (/** @type {PointerEvent} */ event) => this.#idOf(document.elementFromPoint(event.clientX, event.clientY));
    button.addEventListener("pointerdown", (event) => {
      [this.#dragged, this.#usedByPointer, this.#touched] = [false, true, event.pointerType === "touch"];
      this.#press = event.button === 0 && button.classList.contains("movable") ? event : null;
      if (this.#press) button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", (event) => {
      if (!this.#press) return;
      this.#dragged ||= Math.hypot(event.clientX - this.#press.clientX, event.clientY - this.#press.clientY) > DRAG_STARTS_AT;
      if (!this.#dragged) return;
      this.#handlers.drag(id, event);
      this.#handlers.point(under(event));
    });
    button.addEventListener("pointerup", (event) => this.#release(under(event)));
    button.addEventListener("pointercancel", () => this.#release(null));
    // Ignores the click that ends a drag. A click from the keyboard has a `detail` of 0.
    button.addEventListener(
      "click",
      (event) => (!this.#dragged || !event.detail) && this.#handlers.click(id, event.detail > 1, this.#touched && event.detail > 0),
    );
  }

  /** @param {string | null} onto */
  #release(onto) {
    const id = this.#press?.target instanceof Element && this.#idOf(this.#press.target);
    this.#press = null;
    if (id && this.#dragged) this.#handlers.drop(id, onto);
  }

  /** The board is one stop for the Tab key. @param {Element} [entry] */
  #makeEntry(entry) {
    for (const button of this.buttons.values())
      if ((button.tabIndex === 0) !== (button === entry)) button.tabIndex = button === entry ? 0 : -1;
  }

  /** An arrow goes to the nearest spot that way, whatever the board's shape. @param {KeyboardEvent} event */
  #steer(event) {
    const arrow = ARROWS[event.key];
    const from = this.#spots.find(({ id }) => id === this.#idOf(document.activeElement));
    if (!arrow || !from || event.altKey || this.#usedByPointer) return;
    event.preventDefault();
    const [x, y] = centre(from);
    const next = this.#nearest((toX, toY) => {
      const ahead = (toX - x) * arrow[0] + (toY - y) * arrow[1];
      const aside = Math.abs((toX - x) * arrow[1] + (toY - y) * arrow[0]);
      return ahead > 1 ? ahead + 3 * aside : Infinity;
    });
    next?.focus();
  }

  /** @param {(x: number, y: number) => number} cost Of a spot's centre. */
  #nearest(cost) {
    const costs = this.#spots.map((spot) => cost(...centre(spot)));
    const least = Math.min(...costs);
    return least < Infinity ? this.buttons.get(this.#spots[costs.indexOf(least)].id) : undefined;
  }

  /** @param {Element | null} element */
  #idOf(element) {
    return element instanceof HTMLElement ? (element.dataset.spot ?? null) : null;
  }
}
