// Clicking out a piece's moves.
/** @import { GridCell, MoveGrid } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, fromMarkup, makeButton } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { complain } from "./draft.js";

const SIGNS = { "": "●", move: "○", attack: "×" };

/**
 * @param {Draft} draft
 * @param {{table: number, row: number, column: number}} place
 */
export async function openMoveGrid(draft, place) {
  await draft.settled();
  const sheet = () => draft.reading?.sheets[place.table];
  const hexagons = ["hexagon", "rhombus"].includes(draft.reading?.board?.shape ?? "");
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {object} asked */
  function change(asked) {
    const [reach, use] = ["reach", "use"].map((id) => byId(id, HTMLSelectElement).value);
    const brush = { hexagons, reach, use, all_round: byId("all-round", HTMLInputElement).checked };
    const send = async () => {
      const words = sheet()?.rows[place.row][place.column];
      /** @type {MoveGrid} */
      const grid = await call("/workbench/moves", { words, ...brush, ...asked });
      if (grid.words === words || (await draft.edit({ op: "cell", ...place, words: grid.words }))) show(grid);
    };
    queue = queue.then(send).catch(complain);
    return queue;
  }

  /** @param {MoveGrid} grid */
  function show({ cells, words }) {
    const holder = byId("grid");
    if (!holder.childElementCount) holder.append(...cells.map((cell) => gridButton(cell, () => change({ click: [cell.x, cell.y] }))));
    for (const [at, { x, y, is_reached, use, goes_on }] of cells.entries()) {
      const button = holder.children[at];
      button.ariaPressed = String(is_reached);
      button.replaceChildren(
        x || y ? (is_reached ? SIGNS[use] + (goes_on ? "⁺" : "") : "") : fromMarkup(sheet()?.pictures[place.row - 1] ?? ""),
      );
    }
    byId("grid-words").textContent = words || "It does not move.";
  }

  byId("grid").replaceChildren();
  byId("grid").classList.toggle("hexagons", hexagons);
  byId("move-grid-title").textContent = `How the ${sheet()?.rows[place.row][0]} moves`;
  byId("no-moves").onclick = () => change({ words: "" });
  await change({});
  byId("move-grid", HTMLDialogElement).showModal();
}

/**
 * @param {GridCell} cell
 * @param {() => unknown} act
 */
function gridButton({ x, y, left, top }, act) {
  const ways = [y && `${Math.abs(y)} ${y > 0 ? "forward" : "back"}`, x && `${Math.abs(x)} ${x > 0 ? "right" : "left"}`];
  const button = makeButton("", act, ways.filter(Boolean).join(", ") || "The piece");
  button.style.setProperty("--x", String(left));
  button.style.setProperty("--y", String(top));
  return button;
}
