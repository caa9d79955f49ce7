// Stepping through a result's example games. A saved result holds this file whole, so it imports nothing.

/** @typedef {{game: string, record: string, parts: string[], frames: {actions?: number, words: string, parts: number[], view: string | null}[]}} Example */

const MILLISECONDS_A_STEP = 700;

/**
 * @param {HTMLElement} root
 * @param {(record: Blob) => void} [openAtATable]
 */
export function offerExamples(root, openAtATable) {
  const games = root.querySelectorAll("data");
  const template = root.querySelector("template");
  for (const button of root.querySelectorAll("button")) {
    if (button.dataset.example === undefined || !template) continue;
    button.hidden = false;
    button.addEventListener("click", async () => {
      const example = await unpacked(games[Number(button.dataset.example)].value);
      const point = button.closest("li");
      const open = point?.querySelector(".example");
      button.ariaExpanded = String(!open);
      if (open) return open.remove();
      const viewer = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
      point?.append(viewer);
      const look = /** @type {HTMLElement | null} */ (viewer.querySelector(".look"));
      if (look) Object.assign(look, { textContent: button.dataset.look, hidden: !button.dataset.look });
      // A stored report's frames may not say how many actions they follow.
      const moment = example.frames.findIndex(({ actions = 0 }) => actions >= Number(button.dataset.actions ?? 0));
      steer(viewer, example, moment < 0 ? example.frames.length - 1 : moment, openAtATable);
    });
  }
}

/**
 * @param {string} text
 * @returns {Promise<Example>}
 */
function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {HTMLElement} viewer
 * @param {Example} example
 * @param {number} first The step that it opens at.
 * @param {(record: Blob) => void} [openAtATable]
 */
function steer(viewer, { game, record, parts, frames }, first, openAtATable) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (viewer.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const [last, file] = [frames.length - 1, new Blob([record], { type: "application/json" })];
  let timer = 0;

  /** @param {number} step */
  function show(step, playing = false) {
    slider.valueAsNumber = step;
    const frame = frames[slider.valueAsNumber];
    // The pictures were escaped when they were drawn.
    if (frame.view === null) part(".scene").innerHTML = frame.parts.map((number) => parts[number]).join("");
    else part(".scene").textContent = frame.view;
    part(".words").textContent = frame.words;
    part(".count-of-steps").textContent = `Step ${slider.value} of ${last}`;
    clearTimeout(timer);
    playing &&= step < last && viewer.isConnected;
    part("[data-do=play]").ariaPressed = String(playing);
    if (playing) timer = setTimeout(show, MILLISECONDS_A_STEP, step + 1, true);
  }

  /** @type {Record<string, (button: HTMLElement) => void>} */
  const deeds = {
    back: () => show(slider.valueAsNumber - 1),
    on: () => show(slider.valueAsNumber + 1),
    play: (button) => (button.ariaPressed === "true" ? show(slider.valueAsNumber) : show(slider.valueAsNumber % last, true)),
    table: () => openAtATable?.(file),
    save: () => Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${game}-example.json` }).click(),
  };
  for (const [name, deed] of Object.entries(deeds)) {
    const button = part(`[data-do=${name}]`);
    button.addEventListener("click", () => deed(button));
  }
  part("[data-do=table]").hidden = !openAtATable;
  slider.max = String(last);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  show(first);
}
