// The house rules of a game, as the set-up page and the lab both edit them.
/** @import { CheckedRules, LibraryItem, UploadedRules } from "../shared/types" */

import { byId, download, fromMarkup, inLines, make, makeButton, messageOf, notify, onFile, toClipboard } from "../shared/dom.js";
import { asComponent, HOUSE_RULES, Library } from "../shared/library.js";
import { linkedFile, linkTo } from "../shared/links.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { UndoStack } from "../shared/undo.js";
import { pickComponents } from "./component_picker.js";
import { readFields, remember, remembered, writeFields } from "./form_memory.js";
import { controlsOf, readOptions, readUnused, writeOptions } from "./option_form.js";
import { Presets } from "./presets.js";
import { offerPrinting } from "./printing.js";
import { TableEditor } from "./table_editor.js";

/**
 * Whatever is left out stays as it is.
 * @typedef {{name?: string, options: Record<string, unknown>, unused?: Record<string, unknown> | null, start?: string | null}} Rules
 */
/** @typedef {{read(): object, write(state: any): void}} Extras What else a page keeps through a reload. */

export class HouseRules {
  /** Each seat's name. @type {string[]} */
  seats;
  #form;
  #path;
  #library;
  #reviewed;
  #extras;
  #pickers;
  #presets;
  #undo;
  #name = byId("rules-name", HTMLInputElement);
  #edits = 0;
  #isRestoring = false;

  /**
   * @param {HTMLFormElement} form
   * @param {(changed: string[], file: string) => void} reviewed Called whenever the server has accepted the form.
   * @param {Extras} [extras]
   */
  constructor(form, reviewed, extras) {
    const [game, { dataset }] = [form.dataset.game ?? "", byId("house-rules")];
    this.#form = form;
    this.#path = `/games/${game}`;
    this.#reviewed = reviewed;
    this.#extras = extras;
    this.seats = JSON.parse(dataset.seats ?? "[]");
    this.#library = new Library(game);
    this.#library.addEventListener("change", () => this.#showSaved());
    const setUp = { path: this.#path, library: this.#library, options: () => this.options, seats: () => this.seats };
    this.#pickers = [...form.querySelectorAll(".picker")].map((picker) => pickComponents(picker, setUp));
    for (const editor of form.querySelectorAll(".table-editor")) {
      const table = new TableEditor(editor, `${this.#path}/tables`);
      if (editor.querySelector(".saved")) table.keepIn(this.#library);
    }
    const keyed = controlsOf(form).flatMap((control) => ("keyed" in control.dataset ? [control.name] : []));
    this.#presets = new Presets(JSON.parse(dataset.defaults ?? "{}"), keyed);
    for (const button of byId("presets").querySelectorAll("button")) button.addEventListener("click", () => this.#press(button));
    this.#undo = new UndoStack(byId("undo-rules"), this.#current(), (rules) => this.fill(rules));
    form.addEventListener("input", ({ target }) => this.#onInput(/** @type {HTMLElement} */ (target)));
    this.#offerFiles();
    offerPrinting(byId("print", HTMLButtonElement), game, this);
    // Enter ends an edit. It must not submit the form, which would start a game or a run.
    form.addEventListener(
      "keydown",
      (event) =>
        event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type !== "file" && event.preventDefault(),
    );
    addEventListener("pageshow", ({ persisted }) => (persisted ? this.#library.load() : this.#restore()).catch(notify));
    addEventListener("hashchange", () => this.#followLink(location.hash).catch(notify));
  }

  get options() {
    return readOptions(this.#form);
  }

  get name() {
    return this.#name.value.trim();
  }

  /** A position, or null for the usual one. */
  get start() {
    const position = this.#position();
    return position?.value.trim() && position.value !== position.defaultValue ? position.value : null;
  }

  /** The presets and the rules in the library. */
  get offered() {
    return this.#presetButtons().map((button) => ({ name: button.querySelector("b")?.textContent ?? "", options: valuesOf(button) }));
  }

  /** @param {Rules} rules */
  fill({ name, options, unused, start }) {
    const position = this.#position();
    this.#name.value = name ?? this.#name.value;
    if (position && start !== undefined) position.value = start ?? position.defaultValue;
    if (position && start) position.closest("details")?.setAttribute("open", "");
    writeOptions(this.#form, options, unused ?? {});
    this.#undo.record(this.#current());
    this.remember();
    return this.review();
  }

  /** Keeps the whole form for a reload. */
  remember() {
    if (this.#isRestoring) return;
    remember({ rules: this.#current(), fields: readFields(this.#form), displaced: this.#presets.displaced, extras: this.#extras?.read() });
  }

  /** Has the server check the form, and rewrites the rules beside it. */
  async review() {
    const edit = ++this.#edits;
    byId("shared").hidden = true;
    this.#showPressed();
    try {
      const { rules, changed, seats, file } = await this.#draft();
      if (edit !== this.#edits) return;
      notify();
      const resized = seats.length !== this.seats.length;
      this.seats = seats;
      for (const picker of resized ? this.#pickers : []) picker.show();
      byId("rules").replaceChildren(fromMarkup(rules));
      for (const control of controlsOf(this.#form)) control.classList.toggle("changed", changed.includes(control.name));
      const rulings = changed.filter((key) => key !== "players").length;
      this.#presetButtons()[0].ariaPressed = String(!rulings);
      const count = ["As written", "1 house rule"][rulings] ?? `${rulings} house rules`;
      byId("changed").textContent = this.start ? `${count}, from a position` : count;
      this.#reviewed(changed, file);
    } catch (problem) {
      if (edit === this.#edits) this.refuse(problem);
    }
  }

  /** Shows a refusal, with the option's key replaced by its label. @param {unknown} problem */
  refuse(problem) {
    const message = messageOf(problem);
    const control = controlsOf(this.#form).find(({ name }) => message.startsWith(`${name} `));
    const label = control?.ariaLabel ?? control?.labels?.[0]?.textContent;
    notify(control && label ? message.replace(control.name, label) : message);
  }

  #position() {
    return /** @type {HTMLTextAreaElement | null} */ (this.#form.querySelector("#start"));
  }

  /** @returns {Rules} */
  #current() {
    return { name: this.name, options: this.options, unused: readUnused(this.#form), start: this.start };
  }

  /** @returns {Promise<CheckedRules>} */
  #draft() {
    return call(`${this.#path}/draft`, { name: this.name, options: this.options, start: this.start });
  }

  /** @param {HTMLElement} field */
  #onInput(field) {
    this.remember();
    if (!field.dataset.kind && field !== this.#position()) return;
    this.#undo.record(this.#current(), field.hidden ? undefined : field);
    this.review();
  }

  async #restore() {
    const [before, { hash }] = [remembered(), location];
    this.#isRestoring = Boolean(before);
    if (before) this.#extras?.write(before.extras);
    this.#presets.displaced = before?.displaced ?? {};
    const reviewing = before ? this.fill(before.rules) : this.review();
    this.#undo.reset(this.#current());
    await Promise.all([reviewing, this.#library.load().catch(notify)]);
    // Only now does the form have a row for every seat, and the library's rules to compare with.
    if (before) writeFields(this.#form, before.fields);
    this.#isRestoring = false;
    if (before || this.#library.of(HOUSE_RULES).length) await this.review();
    await this.#followLink(hash);
  }

  /** @param {string} hash */
  async #followLink(hash) {
    const item = this.#library.find(new URLSearchParams(hash.slice(1)).get("library") ?? "");
    await (item ? this.#use(item) : this.#load(await linkedFile(hash)));
  }

  /** @param {LibraryItem} item */
  async #use(item) {
    const { kind, name, value, unused } = item;
    const picker = this.#pickers.find(({ key }) => key === kind);
    if (picker) return picker.pick(asComponent(item));
    if (kind === HOUSE_RULES) return this.fill({ name, options: value.options, unused, start: value.start ?? null });
    this.#form
      .querySelector(`[name="${CSS.escape(kind)}"]`)
      ?.closest("details")
      ?.setAttribute("open", "");
    return this.fill({ options: { [kind]: value.rows }, unused: { [kind]: unused } });
  }

  /** @param {Blob | null} file */
  async #load(file) {
    if (!file) return;
    /** @type {UploadedRules} */
    const { notices, ...rules } = await call(`${this.#path}/house-rules`, file);
    await this.fill(rules);
    if (notices.length) notify(inLines(notices));
  }

  #presetButtons() {
    return [...this.#form.querySelectorAll("button")].filter((button) => button.dataset.preset);
  }

  #showPressed() {
    const { options } = this;
    for (const button of this.#presetButtons().slice(1)) button.ariaPressed = String(this.#presets.holds(options, valuesOf(button)));
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const [asWritten, ...others] = byId("presets").querySelectorAll("button");
    const [options, preset, unused] = [this.options, valuesOf(button), readUnused(this.#form)];
    if (button === asWritten) {
      this.#presets.displaced = {};
      return this.fill({ name: "", options: preset });
    }
    const isOn = this.#presets.holds(options, preset);
    return this.fill({
      unused,
      options: isOn ? this.#presets.takeOff(options, preset) : this.#presets.putOn(options, preset, others.map(valuesOf)),
    });
  }

  #offerFiles() {
    /** @type {(id: string, use: (file: string) => unknown) => void} */
    const offer = (id, use) =>
      byId(id).addEventListener("click", () =>
        this.#draft()
          .then(({ file }) => use(file))
          .catch((problem) => this.refuse(problem)),
      );
    offer("keep-rules", () => this.#saveToLibrary());
    offer("save-rules", (file) => download(`${this.#form.dataset.game}-${this.name || "house-rules"}.json`, file));
    offer("share-rules", share);
    onFile(byId("load-rules", HTMLInputElement), (file) => this.#load(file));
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("keep-rules").click();
    });
  }

  async #saveToLibrary() {
    const { name = "", options, unused, start } = this.#current();
    if (!name) {
      this.#name.focus();
      throw new Error("Give these rules a name first.");
    }
    const taken = this.#library.of(HOUSE_RULES).some((one) => one.name === name);
    if (taken && !(await ask(`Replace the rules called “${name}”? The library keeps the earlier version.`, "Replace"))) return;
    await this.#library.save({ kind: HOUSE_RULES, name, value: { options, start }, unused }, name);
    await this.review();
    byId("kept").lastElementChild?.querySelector("button")?.focus();
  }

  #showSaved() {
    const cards = this.#library.of(HOUSE_RULES).map((item) => {
      const use = makeButton("", () => this.#use(item));
      use.append(make("b", "", item.name), make("span", "", "In your library."));
      use.dataset.preset = JSON.stringify(item.value.options ?? {});
      const remove = async () => {
        if (await ask(`Delete the rules called “${item.name}”? The library's page can bring them back.`, "Delete")) {
          await this.#library.delete(item).then(() => this.review(), notify);
        }
      };
      return make("div", "", use, makeButton("×", remove, `Delete ${item.name}`, "quiet"));
    });
    byId("kept").replaceChildren(...cards);
    byId("kept").hidden = !cards.length;
    this.#showPressed();
  }
}

/**
 * @param {HTMLButtonElement} preset
 * @returns {Record<string, unknown>}
 */
function valuesOf(preset) {
  return JSON.parse(preset.dataset.preset ?? "{}");
}

/** @param {string} file */
async function share(file) {
  const link = await linkTo(file);
  const copied = await toClipboard(link);
  const [words, field] = /** @type {[HTMLElement, HTMLInputElement]} */ ([...byId("shared").children]);
  byId("shared").hidden = false;
  words.textContent = `${copied ? "Copied" : "Copy it from here"}. It opens this page with these house rules.`;
  field.value = link;
  field.select();
}
