/** @import { Component, ComponentSpec, Draft, SetUp, UploadedComponent } from "../shared/types" */
import { readStored, store } from "../shared/browser_storage.js";
import { inLines, make, makeButton, messageOf, notify, onFile, showStatus } from "../shared/dom.js";
import { asComponent } from "../shared/library.js";
import { ask, choose as askWhich } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { ComponentDialog } from "./component_dialog.js";
import { pictureOf } from "./map_picture.js";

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
  const [{ library }, draftKey] = [setUp, `${setUp.path}/${spec.key}/draft`];
  const element = document.getElementById(`editor-${spec.key}`);
  const dialog = element instanceof HTMLDialogElement ? new ComponentDialog(element, spec, setUp) : null;

  /** @returns {Component[]} */
  const chosen = () => [JSON.parse(control.value)].flat();
  const among = (/** @type {Component[]} */ values, /** @type {Component} */ value) => values.some((one) => same(one, value));
  const itemOf = (/** @type {Component | null} */ value) => library.of(spec.key).find((item) => same(asComponent(item), value));
  const asOption = (/** @type {Component[]} */ values) => (spec.each_seat ? values : values[0]);
  const tell = (/** @type {string} */ words, refused = false) => showStatus(part(".outcome"), words, refused);

  /** @param {Component[]} values */
  function choose(values) {
    control.value = JSON.stringify(asOption(values));
    control.dispatchEvent(new Event("input", { bubbles: true }));
    show();
  }

  /**
   * @param {Component} component
   * @param {unknown} [unused]
   * @param {string} [replaces]
   */
  async function save({ name, ...value }, unused, replaces) {
    return { name: await library.save({ kind: spec.key, name, value, unused }, replaces), ...value };
  }

  /**
   * The choice once a draft is saved. It goes to the seat that it was begun for, and to all that had its original.
   * @param {Draft} draft
   * @param {Component} value
   */
  function withEdited({ seat, original }, value) {
    return chosen().map((one, index) => (index === seat || !spec.each_seat || one.name === original ? value : one));
  }

  /** @param {Draft} draft */
  async function edit(draft) {
    tell("");
    const saved = await dialog
      ?.edit(draft, {
        inPlace: (value) => asOption(withEdited(draft, value)),
        keep: (work) => store(draftKey, work && { ...draft, ...work }),
        save: (value, unused) => save(value, unused, draft.replaces),
      })
      .catch(notify);
    if (saved) choose(withEdited(draft, saved));
    else show();
  }

  const resume = (/** @type {Draft} */ draft) => edit({ original: draft.replaces, ...draft, isChanged: true });

  /**
   * @param {number} seat
   * @param {Component | null} value Null for a new one.
   */
  async function begin(seat, value) {
    /** @type {Draft | null} */
    const draft = readStored(draftKey);
    const named = draft?.value?.name ? `, “${draft.value.name}”` : "";
    const answer = draft ? await askWhich(`You have an unsaved ${spec.noun}${named}.`, ["Discard it", "Go on with it"]) : 0;
    if (answer === null) return;
    if (draft && answer === 1) return resume(draft);
    store(draftKey, null);
    const item = itemOf(value);
    if (!value || among(spec.built_in, value)) edit({ seat, value: value && { ...value, name: "" } });
    else edit({ seat, value, original: value.name, replaces: item?.name, unused: item?.unused });
  }

  /**
   * @param {Component} value
   * @param {number} seat
   */
  function tools(value, seat) {
    const [whose, item] = [spec.each_seat ? `the ${spec.noun} of player ${seat + 1}` : `this ${spec.noun}`, itemOf(value)];
    const remove = async () => {
      if (!item || !(await ask(`Delete “${value.name}”? The library's page can bring it back.`, "Delete"))) return;
      await library.delete(item).then(() => choose(chosen().map((one) => (same(one, value) ? spec.built_in[0] : one))), notify);
    };
    return [
      ...(dialog ? [makeButton(spec.each_seat ? "Edit" : `Edit ${whose}`, () => begin(seat, value), `Edit ${whose}`)] : []),
      ...(item ? [makeButton("Delete", remove, `Delete ${whose}`)] : []),
    ];
  }

  function show() {
    // The focus is found again by its label, so every button has one.
    /** @type {(words: string, act: () => unknown, className?: string) => HTMLButtonElement} */
    const button = (words, act, className) => makeButton(words, act, words, className);
    const focused = picker.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const [values, all] = [chosen(), [...spec.built_in, ...library.of(spec.key).map(asComponent)]];
    for (const value of values) if (!among(all, value)) all.push(value);
    const card = (/** @type {any} */ value) => {
      const made = button(value.name, () => choose([value]));
      if (spec.map) made.prepend(pictureOf(value, spec.map));
      return Object.assign(made, { ariaPressed: String(same(value, values[0])) });
    };
    const row = (/** @type {Component} */ value, /** @type {number} */ seat) => {
      const select = make("select", "", ...all.map((one) => new Option(one.name, "", false, same(one, value))));
      Object.assign(select, { ariaLabel: `Player ${seat + 1}`, onchange: () => choose(values.with(seat, all[select.selectedIndex])) });
      const leave = makeButton("✕", () => choose(values.toSpliced(seat, 1)), `Remove player ${seat + 1}`);
      const name = make("b", "", setUp.seats()[seat] ?? `Player ${seat + 1}`);
      return make("div", "", name, select, ...tools(value, seat), ...(values.length > 2 ? [leave] : []));
    };
    part(".choice").replaceChildren(...(spec.each_seat ? values.map(row) : all.map(card)));
    /** @type {Draft | null} */
    const draft = readStored(draftKey);
    const more = () => choose([...values, spec.built_in[values.length % spec.built_in.length]]);
    part(".actions").replaceChildren(
      ...(spec.each_seat ? [button("Add a player", more)] : tools(values[0], 0)),
      ...(dialog ? [button(`New ${spec.noun}`, () => begin(0, null))] : []),
      ...(draft ? [button(`Go on with your unsaved ${spec.noun}`, () => resume(draft), "primary")] : []),
    );
    /** @type {NodeListOf<HTMLElement>} */
    const controls = picker.querySelectorAll("button, select");
    [...controls].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  const pick = (/** @type {Component} */ value) => choose(chosen().with(0, value));
  onFile(part("[type=file]"), async (file) => {
    /** @type {UploadedComponent | undefined} */
    const read = await call(`${setUp.path}/components/${spec.key}`, file).catch((problem) => tell(messageOf(problem), true));
    if (!read) return;
    const { value, notices } = read;
    tell(inLines([`“${value.name}” was read.`, ...notices]));
    const unsaved = (/** @type {unknown} */ problem) => {
      tell(`“${value.name}” was read, but is not saved. ${messageOf(problem)}`, true);
      return value;
    };
    pick(among(spec.built_in, value) ? value : await save(value).catch(unsaved));
  });
  control.addEventListener("rewrite", show);
  library.addEventListener("change", show);
  show();
  return { key: spec.key, show, pick };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
