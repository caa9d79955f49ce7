/** @import { Component, ComponentSpec, SetUp } from "./types" */
import { ask, inLines, make, messageOf, notify, onFile } from "./dom.js";
import { pictureOf } from "./layout_picture.js";
import { call } from "./server.js";
import { Shelf, same } from "./shelf.js";
import { Workshop } from "./workshop.js";

/**
 * Chooses a map, or an army for each seat. The choice is kept as JSON in a hidden control, which the form reads.
 * @param {Element} picker
 * @param {SetUp} setUp
 */
export function pickComponents(picker, setUp) {
  /** @type {(selector: string) => any} */
  const part = (selector) => picker.querySelector(selector);
  /** @type {ComponentSpec} */
  const spec = JSON.parse(picker.getAttribute("data-spec") ?? "{}");
  /** @type {HTMLTextAreaElement} */
  const control = part("textarea");
  const shelf = new Shelf(`${setUp.path}/${spec.key}`);
  const dialog = document.getElementById(`workshop-${spec.key}`);
  const workshop = dialog instanceof HTMLDialogElement ? new Workshop(dialog, spec, shelf, setUp) : null;

  /** @returns {Component[]} */
  const chosen = () => [JSON.parse(control.value)].flat();
  const among = (/** @type {Component[]} */ values, /** @type {Component} */ value) => values.some((one) => same(one, value));
  /** @type {(seat: number, value: Component) => Component[]} */
  const withOne = (seat, value) => chosen().with(Math.min(seat, chosen().length - 1), value);
  const asOption = (/** @type {Component[]} */ values) => (spec.each_seat ? values : values[0]);

  /** @param {Component[]} values */
  function choose(values) {
    control.value = JSON.stringify(asOption(values));
    control.dispatchEvent(new Event("input", { bubbles: true }));
    show();
  }

  /**
   * @param {number} seat
   * @param {Component | null} value
   * @param {string} replaces
   */
  async function edit(seat, value, replaces) {
    const saved = await workshop?.edit(value, replaces, (edited) => asOption(withOne(seat, edited))).catch(notify);
    choose(saved ? withOne(seat, saved) : chosen());
  }

  /**
   * @param {number} seat
   * @param {Component | null} value
   */
  async function begin(seat, value) {
    if (shelf.draft && !(await ask(`Throw away the ${spec.noun} that you had not finished?`, "Discard"))) return;
    shelf.draft = null;
    const copy = value && among(spec.built_in, value) ? { ...value, name: "" } : value;
    edit(seat, copy, value && among(shelf.saved, value) ? value.name : "");
  }

  /**
   * @param {string} words
   * @param {string} name
   * @param {() => unknown} act
   */
  function button(words, name, act) {
    return Object.assign(make("button", "", words), { type: "button", ariaLabel: name, onclick: act });
  }

  /**
   * @param {Component} value
   * @param {number} seat
   */
  function tools(value, seat) {
    const whose = spec.each_seat ? `the ${spec.noun} of player ${seat + 1}` : `this ${spec.noun}`;
    const remove = async () => {
      if (!(await ask(`Delete “${value.name}” from this browser?`, "Delete"))) return;
      shelf.remove(value.name);
      choose(chosen().map((one) => (same(one, value) ? spec.built_in[0] : one)));
    };
    return [
      ...(workshop ? [button(spec.each_seat ? "Edit" : `Edit ${whose}`, `Edit ${whose}`, () => begin(seat, value))] : []),
      ...(among(shelf.saved, value) ? [button("Delete", `Delete ${whose}`, remove)] : []),
    ];
  }

  function show() {
    const focused = picker.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const [values, all] = [chosen(), [...spec.built_in, ...shelf.saved]];
    for (const value of values) if (!among(all, value)) all.push(value);
    const card = (/** @type {any} */ value) => {
      const made = button(value.name, value.name, () => choose([value]));
      if (spec.colours) made.prepend(pictureOf(value, spec.colours));
      return Object.assign(made, { ariaPressed: String(same(value, values[0])) });
    };
    const row = (/** @type {Component} */ value, /** @type {number} */ seat) => {
      const select = make("select", "", ...all.map((one) => new Option(one.name, "", false, same(one, value))));
      Object.assign(select, { ariaLabel: `Player ${seat + 1}`, onchange: () => choose(withOne(seat, all[select.selectedIndex])) });
      const leave = button("✕", `Remove player ${seat + 1}`, () => choose(values.toSpliced(seat, 1)));
      return make("div", "", make("b", "", setUp.seats()[seat] ?? `Player ${seat + 1}`), select, ...tools(value, seat), ...(values.length > 2 ? [leave] : []));
    };
    part(".choice").replaceChildren(...(spec.each_seat ? values.map(row) : all.map(card)));
    const { draft } = shelf;
    const more = () => choose([...values, spec.built_in[values.length % spec.built_in.length]]);
    part(".actions").replaceChildren(
      ...(spec.each_seat ? [button("Add a player", "Add a player", more)] : tools(values[0], 0)),
      ...(workshop ? [button(`New ${spec.noun}`, `New ${spec.noun}`, () => begin(0, null))] : []),
      ...(draft ? [button(`Go on with your unsaved ${spec.noun}`, `Go on with your unsaved ${spec.noun}`, () => edit(0, draft.value, draft.replaces))] : []),
    );
    /** @type {NodeListOf<HTMLElement>} */
    const controls = picker.querySelectorAll("button, select");
    [...controls].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  onFile(part("[type=file]"), async (file) => {
    /** @type {(words: string, refused: boolean) => void} */
    const tell = (words, refused) => {
      part(".outcome").textContent = words;
      part(".outcome").classList.toggle("notice", refused);
    };
    const read = await call(`${setUp.path}/components/${spec.key}`, file).catch((problem) => tell(messageOf(problem), true));
    if (!read) return;
    const { value, notices } = read;
    tell(inLines([`“${value.name}” was read.`, ...notices]), false);
    choose(withOne(0, among(spec.built_in, value) ? value : shelf.put(value)));
  });
  control.addEventListener("rewrite", show);
  addEventListener("pageshow", show);
  return show;
}
