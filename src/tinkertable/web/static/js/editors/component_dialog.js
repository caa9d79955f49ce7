/** @import { Component, ComponentSpec, Draft, Editor, SetUp, UploadedComponent } from "../shared/types" */
import { download, inLines, messageOf, showStatus } from "../shared/dom.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { MapEditor } from "./map_editor.js";
import { TableEditor } from "./table_editor.js";

/**
 * @typedef {object} DraftHandlers
 * @property {(value: Component) => unknown} inPlace What the whole option would be with this value.
 * @property {(work: {value: Component, unused: unknown} | null) => boolean} keep Stores the draft, and says whether there was room.
 * @property {(value: Component, unused: unknown) => Promise<Component>} save
 */

const NO_DRAFT = "This browser has no room for a draft, so save your work before you leave.";

/** The dialog in which a map or an army is edited. The work is kept as a draft until it is saved or discarded. */
export class ComponentDialog {
  #dialog;
  #spec;
  #setUp;
  /** @type {Editor} */
  #editor;
  #edits = 0;
  #isChanged = false;
  #draftIsKept = true;
  /** @type {DraftHandlers} */
  #handlers = { inPlace: (value) => value, keep: () => true, save: async (value) => value };
  /** @type {(saved: Component | null) => void} */
  #done = () => {};

  /**
   * @param {HTMLDialogElement} dialog
   * @param {ComponentSpec} spec
   * @param {SetUp} setUp
   */
  constructor(dialog, spec, setUp) {
    this.#dialog = dialog;
    this.#spec = spec;
    this.#setUp = setUp;
    const changed = () => this.#changed();
    this.#editor = spec.map ? new MapEditor(spec.map, changed) : rowsEditor(this.#part(".table-editor"), spec, setUp, changed);
    this.#part(".title").addEventListener("input", changed);
    dialog.addEventListener("cancel", (event) => this.#draftIsKept || event.preventDefault());
    dialog.addEventListener("close", () => this.#done(null));
    this.#onPress("save", async () => {
      const saved = await this.#handlers.save(await this.#finished(), this.#editor.unused);
      this.#handlers.keep(null);
      this.#done(saved);
      dialog.close();
    });
    this.#onPress("download", async () => {
      const value = await this.#finished();
      download(`${value.name}.json`, JSON.stringify(value));
    });
    this.#onPress("discard", async () => {
      if (this.#isChanged && !(await ask("Throw your changes away?", "Discard"))) return;
      this.#handlers.keep(null);
      dialog.close();
    });
  }

  /**
   * @param {Draft} draft
   * @param {DraftHandlers} handlers
   * @returns {Promise<Component | null>} What was saved.
   */
  async edit({ value, unused, isChanged = false }, handlers) {
    [this.#handlers, this.#isChanged, this.#draftIsKept] = [handlers, isChanged, true];
    const { [this.#spec.key]: _, ...others } = this.#setUp.options();
    // The pieces depend on the other options. If those are invalid, the defaults are used.
    const piecesFor = (/** @type {object} */ options) => call(`${this.#setUp.path}/pieces`, { options });
    const pieces = await piecesFor(others).catch(() => piecesFor({}));
    this.#part(".title").value = value?.name ?? "";
    this.#dialog.showModal();
    this.#editor.open(value ?? this.#editor.blank(), unused, pieces);
    this.#tell("", false);
    if (value) this.#check();
    return new Promise((resolve) => (this.#done = resolve));
  }

  /** @returns {any} @param {string} selector */
  #part(selector) {
    return this.#dialog.querySelector(selector);
  }

  #value() {
    return { ...this.#editor.value, name: this.#part(".title").value };
  }

  /** @returns {Promise<UploadedComponent>} */
  #read() {
    return call(`${this.#setUp.path}/components/${this.#spec.key}`, new Blob([JSON.stringify(this.#value())]));
  }

  async #finished() {
    this.#editor.finishDrawing();
    return (await this.#read()).value;
  }

  #changed() {
    this.#isChanged = true;
    this.#draftIsKept = this.#handlers.keep({ value: this.#value(), unused: this.#editor.unused });
    this.#check();
  }

  async #check() {
    const edit = ++this.#edits;
    const said = this.#draftIsKept ? [] : [NO_DRAFT];
    try {
      const { value, notices } = await this.#read();
      if (edit !== this.#edits) return;
      if (notices.length) this.#editor.takeCorrections(value);
      said.push(...notices);
      await call(`${this.#setUp.path}/draft`, { options: { ...this.#setUp.options(), [this.#spec.key]: this.#handlers.inPlace(value) } });
      if (edit === this.#edits) this.#tell(inLines([...said, "Ready to play."]), false);
    } catch (problem) {
      if (edit === this.#edits) this.#tell(inLines([...said, messageOf(problem)]), true);
    }
  }

  /**
   * @param {string} what
   * @param {() => Promise<void>} act
   */
  #onPress(what, act) {
    this.#part(`[data-work=${what}]`).addEventListener("click", () => act().catch((problem) => this.#refuse(what, problem)));
  }

  /**
   * @param {string} what
   * @param {unknown} problem
   */
  #refuse(what, problem) {
    // Stops a check that is still under way from overwriting this message.
    this.#edits++;
    this.#tell(`${what === "save" ? "It is not saved. " : ""}${messageOf(problem)}`, true);
  }

  /**
   * @param {string} words
   * @param {boolean} refused
   */
  #tell(words, refused) {
    showStatus(this.#part(".verdict"), words, refused);
    this.#editor.pointAt(refused ? words : "");
  }
}

/**
 * For a component that is a name and a table.
 * @param {Element} holder
 * @param {ComponentSpec} spec
 * @param {SetUp} setUp
 * @param {() => void} changed
 * @returns {Editor}
 */
function rowsEditor(holder, { field }, setUp, changed) {
  const table = new TableEditor(holder, `${setUp.path}/tables`);
  const { control } = table;
  control.addEventListener("input", changed);
  return {
    get value() {
      return { name: "", [field]: JSON.parse(control.value) };
    },
    get unused() {
      return JSON.parse(control.dataset.unused ?? "[]");
    },
    blank: () => ({ name: "", [field]: [] }),
    open(value, unused) {
      table.original = value[field];
      control.value = JSON.stringify(table.original);
      control.dataset.unused = JSON.stringify(unused ?? []);
      control.dispatchEvent(new Event("rewrite"));
    },
    takeCorrections() {},
    finishDrawing() {},
    pointAt() {},
  };
}
