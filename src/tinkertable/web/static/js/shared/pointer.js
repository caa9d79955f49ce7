import { ARROWS } from "../board/spots.js";
import { byId } from "./dom.js";

/** In the scene's units, without and with Shift. */
const STEPS = [25, 2];

/** A cross that the keyboard moves over a board with no grid. */
export class Pointer {
  #button = byId("pointer");
  #at = [0, 0];
  /** The scene's width and height. */
  size = [1, 1];

  /**
   * @param {(point: number[]) => void} moved
   * @param {(point: number[]) => void} pressed
   */
  constructor(moved, pressed) {
    this.#button.addEventListener("click", () => pressed(this.#at));
    this.#button.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = STEPS[Number(event.shiftKey)];
      this.moveTo(this.#at.map((at, axis) => Math.max(0, Math.min(this.size[axis], at + step * arrow[axis]))));
      moved(this.#at);
    });
  }

  /** @param {number[]} point */
  moveTo(point) {
    this.#at = point;
    const [left, top] = point.map((at, axis) => `${(100 * at) / this.size[axis]}%`);
    Object.assign(this.#button.style, { left, top });
  }
}
