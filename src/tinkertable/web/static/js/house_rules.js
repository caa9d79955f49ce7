// The house rules of a game, as the set-up page and the lab both edit them.
import { pickComponents } from "./component_picker.js";
import { ask, byId, download, drawn, inLines, make, messageOf, notify, onFile, toClipboard } from "./dom.js";
import { linkTo, linkedFile } from "./links.js";
import { controlsOf, holds, readOptions, writeOptions } from "./option_form.js";
import { offerPrinting } from "./printing.js";
import { call } from "./server.js";
import { Shelf } from "./shelf.js";
import { editTable } from "./table_editor.js";

/** @typedef {{name: string, options: Record<string, unknown>}} Named */

export class HouseRules {
  /** Each seat's name. @type {string[]} */
  seats;
  #form;
  #path;
  #shelf;
  #reviewed;
  #pickers;
  #name = byId("rules-name", HTMLInputElement);
  #edits = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {(changed: string[], file: string) => void} reviewed Called whenever the server has accepted the form.
   */
  constructor(form, reviewed) {
    this.#form = form;
    this.#path = `/games/${form.dataset.game}`;
    this.#reviewed = reviewed;
    this.seats = JSON.parse(byId("house-rules").dataset.seats ?? "[]");
    this.#shelf = new Shelf(`${this.#path}/house rules`);
    const setUp = { path: this.#path, options: () => this.options, seats: () => this.seats };
    this.#pickers = [...form.querySelectorAll(".picker")].map((picker) => pickComponents(picker, setUp));
    for (const editor of form.querySelectorAll(".table-editor")) editTable(editor, `${this.#path}/tables`);
    for (const preset of this.#presets()) preset.addEventListener("click", () => this.fill({ name: "", options: valuesOf(preset) }));
    form.addEventListener("input", ({ target }) => target instanceof HTMLElement && target.dataset.kind && this.review());
    this.#showKept();
    this.#offerFiles();
    offerPrinting(form.dataset.game ?? "", () => this.options, (problem) => this.refuse(problem));
    for (const event of ["pageshow", "hashchange"]) addEventListener(event, () => this.#arrive());
  }

  get options() {
    return readOptions(this.#form);
  }

  get name() {
    return this.#name.value.trim();
  }

  /** A position, or null for the usual one. */
  get start() {
    const position = this.#form.querySelector("#start");
    return position instanceof HTMLTextAreaElement && position.value.trim() && position.value !== position.defaultValue ? position.value : null;
  }

  /** The presets and the rules kept in this browser. @returns {Named[]} */
  get offered() {
    return this.#presets().map((preset) => ({ name: preset.querySelector("b")?.textContent ?? "", options: valuesOf(preset) }));
  }

  /** @param {Named} rules */
  fill({ name, options }) {
    this.#name.value = name;
    writeOptions(this.#form, options);
    return this.review();
  }

  /** Has the server check the form, and rewrites the rules beside it. */
  async review() {
    const edit = ++this.#edits;
    byId("shared").hidden = true;
    for (const preset of this.#presets()) preset.setAttribute("aria-pressed", String(holds(this.#form, valuesOf(preset))));
    try {
      const { rules, changed, seats, file } = await this.#draft();
      if (edit !== this.#edits) return;
      notify();
      const resized = seats.length !== this.seats.length;
      this.seats = seats;
      for (const show of resized ? this.#pickers : []) show();
      byId("rules").replaceChildren(drawn(rules));
      for (const control of controlsOf(this.#form)) control.classList.toggle("changed", changed.includes(control.name));
      byId("changed").textContent = ["As written", "1 house rule"][changed.length] ?? `${changed.length} house rules`;
      this.#reviewed(changed, file);
    } catch (problem) {
      if (edit === this.#edits) this.refuse(problem);
    }
  }

  /** The server names an option by its key, and the form by its label. @param {unknown} problem */
  refuse(problem) {
    const message = messageOf(problem);
    const control = controlsOf(this.#form).find(({ name }) => message.startsWith(`${name} `));
    const label = control?.ariaLabel ?? control?.labels?.[0]?.textContent;
    notify(control && label ? message.replace(control.name, label) : message);
  }

  #presets() {
    return [...this.#form.querySelectorAll("button")].filter((button) => button.dataset.preset);
  }

  #draft() {
    return call(`${this.#path}/draft`, { name: this.name, options: this.options });
  }

  async #arrive() {
    await this.review();
    await linkedFile().then((file) => this.#load(file)).catch(notify);
    // Coming back to the page must not undo what was changed since.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {Blob | null} file */
  async #load(file) {
    if (!file) return;
    const { notices, ...rules } = await call(`${this.#path}/house-rules`, file);
    await this.fill(rules);
    if (notices.length) notify(inLines(notices));
  }

  #offerFiles() {
    /** @type {(id: string, use: (file: string) => unknown) => void} */
    const offer = (id, use) => byId(id).addEventListener("click", () => this.#draft().then(({ file }) => use(file)).catch((problem) => this.refuse(problem)));
    offer("keep-rules", () => this.#keep());
    offer("save-rules", (file) => download(`${this.#form.dataset.game}-${this.name || "house-rules"}.json`, file));
    offer("share-rules", share);
    onFile(byId("load-rules", HTMLInputElement), (file) => this.#load(file));
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("keep-rules").click();
    });
  }

  async #keep() {
    const { name, options } = this;
    if (!name) {
      this.#name.focus();
      throw new Error("Give these rules a name first.");
    }
    const taken = this.#shelf.saved.some((one) => one.name === name);
    if (taken && !(await ask(`Replace the rules called “${name}”?`, "Replace"))) return;
    this.#shelf.put({ name, options }, name);
    this.#showKept();
    await this.review();
    if (!this.#shelf.saved.some((one) => one.name === name)) throw new Error("This browser has no room to keep them. Save them as a file.");
    byId("kept").lastElementChild?.querySelector("button")?.focus();
  }

  #showKept() {
    const cards = this.#shelf.saved.map(({ name, options }) => {
      const choose = Object.assign(make("button", "", make("b", "", name), make("span", "", "Kept in this browser.")), { type: "button" });
      choose.dataset.preset = JSON.stringify(options);
      choose.addEventListener("click", () => this.fill({ name, options: valuesOf(choose) }));
      const remove = Object.assign(make("button", "quiet", "×"), { type: "button", ariaLabel: `Forget ${name}` });
      remove.addEventListener("click", async () => {
        if (!(await ask(`Forget the rules called “${name}”?`, "Forget"))) return;
        this.#shelf.remove(name);
        this.#showKept();
        this.review();
      });
      return make("div", "", choose, remove);
    });
    byId("kept").replaceChildren(...cards);
    byId("kept").hidden = !cards.length;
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
