/** @import { Component, ComponentSpec, Editor, SetUp } from "./types" */
import { ask, download, inLines, messageOf } from "./dom.js";
import { LayoutEditor } from "./layout_editor.js";
import { call } from "./server.js";
import { editTable } from "./table_editor.js";

/** The dialog in which a map or an army is edited. The work is kept as a draft until it is saved or discarded. */
export class Workshop {
  #dialog;
  #spec;
  #shelf;
  #setUp;
  /** @type {Editor} */
  #editor;
  #replaces = "";
  #edits = 0;
  /** What the whole option would be with this value. @type {(value: Component) => unknown} */
  #inPlace = (value) => value;
  /** @type {(saved: Component | null) => void} */
  #done = () => {};

  /**
   * @param {HTMLDialogElement} dialog
   * @param {ComponentSpec} spec
   * @param {import("./shelf.js").Shelf} shelf
   * @param {SetUp} setUp
   */
  constructor(dialog, spec, shelf, setUp) {
    this.#dialog = dialog;
    this.#spec = spec;
    this.#shelf = shelf;
    this.#setUp = setUp;
    const changed = () => this.#changed();
    this.#editor = spec.colours ? new LayoutEditor(spec.colours, changed) : rowsEditor(this.#part(".table-editor"), spec, setUp, changed);
    this.#part(".title").addEventListener("input", changed);
    dialog.addEventListener("close", () => this.#done(null));
    this.#onPress("save", async () => {
      const saved = shelf.put(await this.#finished(), this.#replaces);
      shelf.draft = null;
      this.#done(saved);
      dialog.close();
    });
    this.#onPress("download", async () => {
      const value = await this.#finished();
      download(`${value.name}.json`, JSON.stringify(value));
    });
    this.#onPress("discard", async () => {
      if (shelf.draft && !(await ask("Throw your changes away?", "Discard"))) return;
      shelf.draft = null;
      dialog.close();
    });
  }

  /**
   * @param {Component | null} value Null for a new one.
   * @param {string} replaces
   * @param {(value: Component) => unknown} inPlace
   * @returns {Promise<Component | null>} What was saved.
   */
  async edit(value, replaces, inPlace) {
    [this.#replaces, this.#inPlace] = [replaces, inPlace];
    const { [this.#spec.key]: _, ...others } = this.#setUp.options();
    // The other options say what can be placed. If they are at fault, the game as written does.
    const piecesFor = (/** @type {object} */ options) => call(`${this.#setUp.path}/pieces`, { options });
    const game = await piecesFor(others).catch(() => piecesFor({}));
    this.#part(".title").value = value?.name ?? "";
    this.#dialog.showModal();
    this.#editor.open(value ?? this.#editor.blank(), game);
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

  /** @returns {Promise<{value: Component, notices: string[]}>} */
  #read() {
    return call(`${this.#setUp.path}/components/${this.#spec.key}`, new Blob([JSON.stringify(this.#value())]));
  }

  async #finished() {
    this.#editor.settle();
    return (await this.#read()).value;
  }

  #changed() {
    this.#shelf.draft = { value: this.#value(), replaces: this.#replaces };
    this.#check();
  }

  async #check() {
    const edit = ++this.#edits;
    /** @type {string[]} */
    let said = [];
    try {
      const { value, notices } = await this.#read();
      if (edit !== this.#edits) return;
      if (notices.length) this.#editor.mend(value);
      said = notices;
      await call(`${this.#setUp.path}/draft`, { options: { ...this.#setUp.options(), [this.#spec.key]: this.#inPlace(value) } });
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
    this.#part(`[data-work=${what}]`).addEventListener("click", () => act().catch((problem) => this.#tell(messageOf(problem), true)));
  }

  /**
   * @param {string} words
   * @param {boolean} refused
   */
  #tell(words, refused) {
    this.#part(".verdict").textContent = words;
    this.#part(".verdict").classList.toggle("notice", refused);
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
  const control = editTable(holder, `${setUp.path}/tables`);
  control.addEventListener("input", changed);
  return {
    get value() {
      return { name: "", [field]: JSON.parse(control.value) };
    },
    blank: () => ({ name: "", [field]: [] }),
    open(value) {
      control.value = JSON.stringify(value[field]);
      holder.setAttribute("data-default", control.value);
      control.dispatchEvent(new Event("rewrite"));
    },
    mend() {},
    settle() {},
  };
}
