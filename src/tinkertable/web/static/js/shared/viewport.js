import { DRAG_STARTS_AT } from "../board/spots.js";
import { byId } from "./dom.js";

/** Scales, in screen pixels per scene unit. */
const CLOSEST = 4;
const LEGIBLE = 0.6;
const SETTLES_AFTER = 140;
/** In the scene's units: how much is kept in sight around what is followed. */
const MARGIN = 30;

/**
 * @typedef {object} PointerHandlers Points are in the scene's coordinates.
 * @property {(point: number[], event: PointerEvent) => void} [tap]
 * @property {(point: number[] | null) => void} [hover]
 * @property {(point: number[], event: PointerEvent) => Drag | null} [grab] Null leaves the drag to pan the board.
 * @property {() => number[] | null} [interest] The point that the zoom button goes to.
 *
 * @typedef {object} Drag
 * @property {(point: number[]) => void} move
 * @property {(point: number[] | null, completed: boolean) => void} end The point is null off the board, or if it is called off.
 */

/** Zooms and pans the board: by wheel, by one or two fingers, and by buttons. */
export class Viewport {
  #window = byId("board");
  #stage = byId("stage");
  #size = [1, 1];
  /** Screen pixels per scene unit: now, and at the last layout. */
  scale = 1;
  #laidOut = 1;
  #offset = [0, 0];
  #fits = true;
  #settling = 0;
  /** @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** @type {PointerEvent | null} */
  #press = null;
  /** @type {Drag | null} */
  #drag = null;
  /** @type {Parameters<Viewport["follow"]> | null} */
  #followed = null;
  #handlers;

  /** @param {PointerHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const board = this.#window;
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    board.addEventListener("pointerdown", (event) => this.#pressed(event));
    board.addEventListener("pointermove", (event) => this.#moved(event));
    board.addEventListener("pointerup", (event) => this.#lifted(event, true));
    board.addEventListener("pointercancel", (event) => this.#lifted(event, false));
    board.addEventListener("pointerleave", (event) => this.#down.size || event.pointerType === "touch" || handlers.hover?.(null));
    byId("zoom-in").addEventListener("click", () => {
      this.#zoom(1.5);
      const point = handlers.interest?.() ?? this.#followed?.[0];
      if (point) this.#centre(point);
    });
    byId("zoom-out").addEventListener("click", () => this.#zoom(1 / 1.5));
    byId("zoom-fit").addEventListener("click", () => this.#fit());
    new ResizeObserver(() => {
      if (this.#fits) this.#fit();
      else this.#zoom(1);
      if (this.#followed) this.follow(...this.#followed);
    }).observe(board);
  }

  /** @param {{width: number, height: number}} scene */
  show({ width, height }) {
    if (width === this.#size[0] && height === this.#size[1]) return;
    this.#size = [width, height];
    this.#fit();
  }

  /**
   * Keeps a point and the lit spots in sight, as large as that allows. With no point, it shows the whole board.
   * @param {number[] | null} point
   * @param {{x: number, y: number, width: number, height: number}[]} lit
   */
  follow(point, lit) {
    this.#followed = [point, lit];
    if (!point) return this.#fit();
    const corners = [
      point,
      ...lit.flatMap(({ x, y, width, height }) => [
        [x, y],
        [x + width, y + height],
      ]),
    ];
    const [low, high] = [Math.min, Math.max].map((most, end) =>
      [0, 1].map((axis) => most(...corners.map((at) => at[axis])) + (end ? MARGIN : -MARGIN)),
    );
    const room = this.#windowSize();
    const closest = Math.min(...room.map((length, axis) => length / (high[axis] - low[axis])));
    const scale = Math.min(Math.max(this.scale, LEGIBLE), closest);
    if (scale !== this.scale) this.#zoom(scale / this.scale);
    if (this.#fits) return this.#fit();
    const onScreen = (/** @type {number[]} */ at, /** @type {number} */ axis) => at[axis] * this.scale + this.#offset[axis];
    const isInSight = room.every((length, axis) => onScreen(low, axis) >= 0 && onScreen(high, axis) <= length);
    const isCentral = room.every((length, axis) => Math.abs(onScreen(point, axis) - length / 2) < length / 5);
    if (!isInSight || (!isCentral && !lit.length)) this.#centre(low.map((at, axis) => (at + high[axis]) / 2));
  }

  /** Pans to a point if it is out of sight. @param {number[]} point */
  reveal(point) {
    const room = this.#windowSize();
    const seen = point.map((at, axis) => at * this.scale + this.#offset[axis]);
    if (seen.every((at, axis) => at > 20 && at < room[axis] - 20)) return;
    this.#centre(point);
  }

  /** @param {number[]} point */
  #centre(point) {
    this.#place(point.map((at, axis) => this.#windowSize()[axis] / 2 - at * this.scale));
  }

  #windowSize() {
    return [this.#window.clientWidth, this.#window.clientHeight];
  }

  #fittingScale() {
    return Math.min(...this.#windowSize().map((room, axis) => room / this.#size[axis]));
  }

  #fit() {
    this.#zoom(0);
    this.#offset = this.#windowSize();
    this.#layOut();
  }

  /**
   * @param {number} factor
   * @param {number[]} around A point of the window that stays put.
   */
  #zoom(factor, around = this.#windowSize().map((room) => room / 2)) {
    const [before, whole] = [this.scale, this.#fittingScale()];
    if (!whole) return;
    this.scale = Math.max(whole, Math.min(before * factor, CLOSEST));
    this.#fits = this.scale === whole;
    this.#place(around.map((at, axis) => at - ((at - this.#offset[axis]) * this.scale) / before));
    // A CSS transform is quick but blurry. The slow, sharp layout waits until the zooming pauses.
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#layOut(), SETTLES_AFTER);
  }

  #layOut() {
    this.#laidOut = this.scale;
    this.#stage.style.width = `${this.#size[0] * this.scale}px`;
    this.#place(this.#offset);
  }

  /** @param {number[]} offset */
  #place(offset) {
    this.#offset = this.#windowSize().map((room, axis) => {
      const spare = room - this.#size[axis] * this.scale;
      return spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, offset[axis]));
    });
    const [x, y] = this.#offset.map(Math.round);
    this.#stage.style.transform = `translate(${x}px, ${y}px) scale(${this.scale / this.#laidOut})`;
  }

  /** @param {{clientX: number, clientY: number}} event */
  #inWindow({ clientX, clientY }) {
    const box = this.#window.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }

  /** @param {PointerEvent} event */
  #inScene(event) {
    return this.#inWindow(event).map((at, axis) => (at - Math.round(this.#offset[axis])) / this.scale);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A touchpad reports a pinch as small steps with Ctrl held.
    this.#zoom(Math.exp(-Math.max(-40, Math.min(40, pixels * (event.ctrlKey ? 2 : 0.4))) / 200), this.#inWindow(event));
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    if (event.button > 1 || (event.target instanceof Element && event.target.closest(".chooser"))) return;
    this.#down.set(event.pointerId, event);
    this.#press = this.#down.size === 1 && event.button === 0 ? event : null;
    this.#endDrag(null);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const last = this.#down.get(event.pointerId);
    if (!last) return this.#handlers.hover?.(this.#inScene(event));
    if (this.#press) {
      if (Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= DRAG_STARTS_AT) return;
      this.#drag = this.#handlers.grab?.(this.#inScene(this.#press), this.#press) ?? null;
      this.#press = null;
    }
    this.#window.setPointerCapture(event.pointerId);
    const before = this.#spread();
    this.#down.set(event.pointerId, event);
    if (this.#drag) return this.#drag.move(this.#inScene(event));
    const after = this.#spread();
    this.#place(this.#offset.map((at, axis) => at + after.middle[axis] - before.middle[axis]));
    if (before.width && after.width) this.#zoom(after.width / before.width, after.middle);
  }

  /** Where the fingers are, and how far apart. */
  #spread() {
    const [first, second = first] = [...this.#down.values()].map((event) => this.#inWindow(event));
    return { middle: first.map((at, axis) => (at + second[axis]) / 2), width: Math.hypot(first[0] - second[0], first[1] - second[1]) };
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} completed
   */
  #lifted(event, completed) {
    if (!this.#down.delete(event.pointerId)) return;
    if (this.#press && completed) this.#handlers.tap?.(this.#inScene(event), event);
    this.#press = null;
    const inside = this.#inWindow(event).every((at, axis) => at >= 0 && at <= this.#windowSize()[axis]);
    this.#endDrag(completed && inside ? this.#inScene(event) : null, completed);
  }

  /** @param {number[] | null} point */
  #endDrag(point, completed = false) {
    this.#drag?.end(point, completed);
    this.#drag = null;
  }
}
