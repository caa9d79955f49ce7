// Choosing, drawing or uploading a kind's picture.
/** @import { Draft } from "./draft.js" */
import { byId, onFile } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { complain } from "./draft.js";

const [dialog, pad] = [byId("pictures", HTMLDialogElement), /** @type {Element} */ (document.querySelector("#pad"))];
/** In the pad's box of 100. Points any closer would only lengthen the game's text. */
const LEAST_STEP = 2.5;
const LONGEST_DRAWING = 6000;
let drawing = "";
/** @type {number[] | undefined} */
let last;
/** @type {(picture: string) => Promise<void>} */
let use = async () => {};

/**
 * @param {Draft} draft
 * @param {number} table
 * @param {number} row
 */
export async function openPictures(draft, table, row) {
  await draft.settled();
  const kind = draft.reading?.sheets[table].rows[row][0];
  use = async (words) => {
    if (await draft.edit({ op: "picture", kind, words })) dialog.close();
  };
  byId("pictures-title").textContent = `A picture for the ${kind}`;
  draw("");
  dialog.showModal();
  complain();
}

/** @param {string} outline */
function draw(outline) {
  drawing = outline;
  pad.firstElementChild?.setAttribute("d", outline);
  byId("use-drawing", HTMLButtonElement).disabled = !outline;
}

/** @param {Event} event */
function extend(event) {
  const [{ clientX, clientY, type }, box] = [/** @type {PointerEvent} */ (event), pad.getBoundingClientRect()];
  const shares = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  const [x, y] = shares.map((share) => Math.round(100 * Math.min(Math.max(share, 0), 1)));
  const isFarEnough = last && Math.hypot(x - last[0], y - last[1]) >= LEAST_STEP;
  if (drawing.length > LONGEST_DRAWING || (type !== "pointerdown" && !isFarEnough)) return;
  draw(`${drawing}${type === "pointerdown" ? `M${x} ${y}` : ""}L${x} ${y}`);
  last = [x, y];
}

pad.addEventListener("pointerdown", extend);
addEventListener("pointermove", extend);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (last = undefined));
for (const button of byId("picture-set").querySelectorAll("button")) button.addEventListener("click", () => use(button.value));
byId("wipe").addEventListener("click", () => draw(""));
byId("use-drawing").addEventListener("click", () => use(drawing));
onFile(byId("upload", HTMLInputElement), (file) => call("/workbench/image", file).then(use, complain));
