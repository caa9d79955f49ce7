// The board's tab: its shape, and painting its cells by click, drag or key.
/** @import { PaintedBoard, PaintedCell, Reading } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, fromMarkup, make, makeButton } from "../shared/dom.js";
import { askForText } from "../shared/questions.js";

/** @typedef {{brush: string, words: string}} Brush */

const [EACH_PLAYER, NOBODY] = [-2, -1];
/** @type {Record<string, [number, number]>} */
const USUAL_SIZES = { squares: [6, 6], hexagon: [4, 1], track: [30, 1], none: [1, 1] };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const FAMILIES = { rhombus: "hexagon", loop: "track" };
const [across, up, seat] = [byId("across", HTMLInputElement), byId("up", HTMLInputElement), byId("seat", HTMLSelectElement)];
const starter = byId("starter", HTMLSelectElement);

export class Painter {
  #draft;
  /** @type {Brush | undefined} */
  #brush;
  /** Marks that have been named, and may have no cell yet. @type {string[]} */
  #named = [];
  /** The drag that has just ended is no click. */
  #hasDragged = false;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    for (const button of byId("shapes").querySelectorAll("button")) {
      const reshape = () => draft.edit({ op: "board", shape: button.value, size: USUAL_SIZES[button.value] });
      button.addEventListener("click", () => button.ariaPressed === "true" || reshape());
    }
    starter.addEventListener("change", () => draft.edit({ op: "starter", seat: starter.selectedIndex }));
    for (const input of [across, up]) {
      const resize = () => draft.edit({ op: "board", shape: draft.reading?.board?.shape, size: [+across.value, +up.value] });
      input.addEventListener("change", resize);
    }
  }

  /** @param {Reading} reading */
  show({ board, sheets }) {
    const kinds = sheets
      .filter(({ has_cards }) => !has_cards)
      .flatMap(({ rows, pictures }) => pictures.map((svg, at) => [rows[at + 1][0], svg]));
    const family = board ? (FAMILIES[board.shape] ?? board.shape) : "";
    byId("shapes").hidden = !board || this.#draft.isPosing;
    byId("easel").hidden = !board?.cells.length;
    byId("board-advice").textContent = adviceOn(board, kinds.length > 0);
    if (!board) return;
    for (const button of byId("shapes").querySelectorAll("button")) button.ariaPressed = String(button.value === family);
    byId("across-words").textContent = { hexagon: "To a side", track: "Cells", loop: "Cells" }[board.shape] ?? "Across";
    for (const [at, input] of [across, up].entries()) {
      if (input !== document.activeElement) input.value = String(board.size[at]);
      if (input.parentElement) input.parentElement.hidden = at ? !["squares", "rhombus"].includes(board.shape) : family === "none";
    }
    starter.replaceChildren(...board.sides.map((side, at) => new Option(side, side, false, at === board.starter)));
    const chosen = seat.value;
    seat.replaceChildren(new Option("each player, mirrored", `${EACH_PLAYER}`));
    seat.append(...board.sides.map((side, at) => new Option(side, `${at}`)), new Option("nobody", `${NOBODY}`));
    seat.value = chosen && +chosen < board.sides.length ? chosen : `${EACH_PLAYER}`;
    this.#showBrushes(board, kinds);
    byId("canvas").style.setProperty("--ratio", String(board.ratio));
    byId("canvas").style.setProperty("--side", `${100 * board.side}%`);
    byId("canvas-picture").replaceChildren(fromMarkup(board.svg));
    this.#showCells(board.cells);
  }

  /**
   * @param {PaintedBoard} board
   * @param {string[][]} kinds Each a name and a picture.
   */
  #showBrushes(board, kinds) {
    const marks = new Map([...this.#named.map((name) => /** @type {const} */ ([name, "var(--line)"])), ...board.marks]);
    const ground = [...marks].map(([words, colour]) => {
      const swatch = make("i", "");
      swatch.style.setProperty("--colour", colour);
      return { brush: "mark", words, icon: swatch };
    });
    const pieces = kinds.map(([words, svg]) => ({ brush: "piece", words, icon: fromMarkup(svg) }));
    const others = [...ground, { brush: "hole", words: "Hole", icon: "" }];
    const brushes = [...pieces, ...(this.#draft.isPosing ? [] : others), { brush: "rubber", words: "Rub out", icon: "" }];
    const held = brushes.find(({ brush, words }) => brush === this.#brush?.brush && words === this.#brush.words) ?? brushes[0];
    const buttons = brushes.map((one, at) => {
      const button = makeButton(one.words, () => this.#take(one));
      button.prepend(one.icon);
      if (one.brush === "piece") button.addEventListener("pointerdown", (event) => this.#drag(event, one, []));
      return Object.assign(button, { id: `brush-${at}`, ariaPressed: String(one === held) });
    });
    this.#held = held;
    byId("brushes").replaceChildren(...buttons, ...(this.#draft.isPosing ? [] : [makeButton("+ New ground", () => this.#nameAMark())]));
  }

  /** The brush that is in use: the one that was taken, or else the first. @type {Brush} */
  #held = { brush: "rubber", words: "" };

  /** @param {Brush} brush */
  #take({ brush, words }) {
    this.#brush = { brush, words };
    const focused = document.activeElement?.id;
    if (this.#draft.reading) this.show(this.#draft.reading);
    if (focused) document.getElementById(focused)?.focus();
  }

  async #nameAMark() {
    const words = await askForText("What is this ground called? Rules can then speak of it.", "Paint it", "forest");
    if (!words) return;
    this.#named.push(words);
    this.#take({ brush: "mark", words });
  }

  /** Buttons are kept while the cells are the same, so that a quick second click is not lost. @param {PaintedCell[]} cells */
  #showCells(cells) {
    const [holder, layout] = [byId("cells"), JSON.stringify(cells.map(({ name, x, y }) => [name, x, y]))];
    if (holder.dataset.layout !== layout) holder.replaceChildren(...cells.map((cell, at) => this.#cellButton(cell, cells, at)));
    holder.dataset.layout = layout;
    for (const [at, { label, has_a_piece }] of cells.entries()) {
      holder.children[at].ariaLabel = label;
      holder.children[at].classList.toggle("taken", has_a_piece);
    }
  }

  /**
   * @param {PaintedCell} cell
   * @param {PaintedCell[]} cells
   * @param {number} at
   */
  #cellButton(cell, cells, at) {
    const button = makeButton("", () => this.#hasDragged || this.#paint(this.#held, [cell.name]));
    Object.assign(button, { id: `cell-${cell.name}`, value: cell.name, tabIndex: at ? -1 : 0 });
    button.style.setProperty("--x", `${100 * cell.x}%`);
    button.style.setProperty("--y", `${100 * cell.y}%`);
    button.addEventListener("pointerdown", (event) => {
      const carries = button.classList.contains("taken") && this.#held.brush === "piece";
      this.#drag(event, carries ? { brush: "carry", words: "" } : this.#held, [cell.name]);
    });
    button.addEventListener("keydown", (event) => {
      const next = ARROWS[event.key] && nearest(cell, cells, ARROWS[event.key]);
      if (!next) return;
      event.preventDefault();
      button.tabIndex = -1;
      Object.assign(byId(`cell-${next.name}`), { tabIndex: 0 }).focus();
    });
    return button;
  }

  /**
   * From a cell it paints each that it crosses. A piece that is carried goes only where it is dropped.
   * @param {PointerEvent} start
   * @param {Brush} brush
   * @param {string[]} from
   */
  #drag(start, brush, from) {
    const [ended, sweeps] = [new AbortController(), from.length > 0 && brush.brush !== "carry"];
    const picture = from.length ? undefined : /** @type {Element} */ (start.currentTarget).querySelector("svg")?.cloneNode(true);
    const carried = make("div", "carried", picture ?? "");
    let cells = from;
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const name = document.elementFromPoint(clientX, clientY)?.closest("#cells button")?.getAttribute("value");
      cells = [...new Set([...(sweeps ? cells : from), ...(name ? [name] : [])])];
      for (const button of byId("cells").querySelectorAll("button")) button.classList.toggle("swept", cells.includes(button.value));
      Object.assign(document.body.appendChild(carried).style, { left: `${clientX}px`, top: `${clientY}px` });
    };
    /** @param {PointerEvent} event */
    const end = ({ type }) => {
      ended.abort();
      carried.remove();
      for (const button of byId("cells").children) button.classList.remove("swept");
      if (type === "pointercancel" || cells.length <= from.length) return;
      this.#hasDragged = true;
      setTimeout(() => (this.#hasDragged = false));
      this.#paint(brush, cells);
    };
    addEventListener("pointermove", follow, { signal: ended.signal });
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  }

  /**
   * @param {Brush} brush
   * @param {string[]} cells
   */
  #paint({ brush, words }, cells) {
    return this.#draft.edit({ op: "paint", brush, words, cells, seat: +seat.value });
  }
}

/**
 * @param {PaintedBoard | null} board
 * @param {boolean} hasPieces
 */
function adviceOn(board, hasPieces) {
  if (!board) return "The board can be shown once the mistakes below are mended.";
  if (!board.cells.length) return "A game of cards or dice needs no board.";
  return hasPieces
    ? "Drag a piece onto the board, or pick one and click cells."
    : "Add pieces in the next tab, and then drag them on here.";
}

/**
 * @param {PaintedCell} from
 * @param {PaintedCell[]} cells
 * @param {[number, number]} way
 */
function nearest(from, cells, [right, down]) {
  const along = (/** @type {PaintedCell} */ { x, y }) => (x - from.x) * right + (y - from.y) * down;
  const far = (/** @type {PaintedCell} */ cell) => along(cell) + 3 * Math.abs((cell.x - from.x) * down + (cell.y - from.y) * right);
  return cells.filter((cell) => along(cell) > 0.001).sort((one, other) => far(one) - far(other))[0];
}
