/** @import { Column, Row, UploadedTable } from "../shared/types" */
/** @import { Library } from "../shared/library.js" */
import { inLines, make, messageOf, onFile, showStatus } from "../shared/dom.js";
import { askForText, choose } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { UndoStack } from "../shared/undo.js";

/** @typedef {{cells: Row, used: boolean, doubt?: string}} Line */

/**
 * Edits a table option. The ticked rows are kept as JSON in a hidden control, which the form reads like any other.
 * The other rows are in its `data-unused`, each with its place.
 */
export class TableEditor {
  /** @type {HTMLTextAreaElement} */
  control;
  /** What Reset goes back to. @type {Row[]} */
  original;
  /** @type {Column[]} */
  #columns;
  /** @type {HTMLTableSectionElement} */
  #body;
  /** @type {UndoStack<Line[]>} */
  #undo;
  #editor;
  #path;
  #checks = 0;

  /**
   * @param {Element} editor
   * @param {string} path Where the server reads tables for this game.
   */
  constructor(editor, path) {
    this.#editor = editor;
    [this.control, this.#body] = [this.#part("[data-kind=table]"), this.#part("tbody")];
    this.#path = `${path}/${this.control.name}`;
    this.#columns = JSON.parse(editor.getAttribute("data-columns") ?? "[]");
    this.original = JSON.parse(editor.getAttribute("data-default") ?? "[]");
    this.#undo = new UndoStack(this.#part(".undo"), /** @type {Line[]} */ ([]), (lines) => this.#change(lines));
    const headings = this.#columns.map(({ title, help }) => Object.assign(make("th", "", title), { title: help }));
    this.#part("thead").append(make("tr", "", make("th", "", "Use"), ...headings));

    const pasted = () => new Blob([this.#part(".paste textarea").value]);
    this.#onPress("paste", () => {
      this.#part(".paste").hidden = !this.#part(".paste").hidden;
      this.#part(".paste textarea").focus();
    });
    this.#onPress("append", () => this.#read(pasted(), async () => true));
    this.#onPress("replace", () => this.#read(pasted(), async () => false));
    this.#onPress("add", () => {
      this.#body.append(this.#rowOf({ cells: {}, used: true }, this.#body.rows.length));
      this.#part("tbody tr:last-child td:nth-child(2) > *").focus();
    });
    this.#onPress("reset", () => this.#change(linesOf(this.original, []), "It is back as it was. Undo brings your changes back."));
    onFile(this.#part("[type=file]"), (file) =>
      this.#read(file, (count) => this.#askToAdd(count)).catch((problem) => this.#refuse(problem)),
    );
    this.#body.addEventListener("input", ({ target }) => this.#store(target));
    this.control.addEventListener("rewrite", () => this.#open());
    this.#open();
  }

  /** Adds the controls that save the table to the library and open saved ones. @param {Library} library */
  keepIn(library) {
    const [kind, select] = [this.control.name, /** @type {HTMLSelectElement} */ (this.#part(".saved"))];
    let opened = "";
    library.addEventListener("change", () => {
      select.replaceChildren(select.options[0], ...library.of(kind).map(({ id, name }) => new Option(name, id)));
      select.hidden = select.options.length < 2;
    });
    select.addEventListener("change", () => {
      const item = library.find(select.value);
      select.selectedIndex = 0;
      opened = item?.name ?? opened;
      if (item) this.#change(linesOf(item.value.rows, item.unused ?? []), `“${item.name}” is open.`);
    });
    this.#onPress("save", async () => {
      const name = await askForText("A name for this table. One that you already have gets a new version.", "Save", opened);
      if (name === null) return;
      const [rows, unused] = [this.control.value, this.control.dataset.unused ?? "[]"].map((text) => JSON.parse(text));
      opened = await library.save({ kind, name, value: { rows }, unused }, name);
      this.#tell(`“${opened}” is saved in your library.`);
    });
  }

  /** @returns {any} @param {string} selector */
  #part(selector) {
    return this.#editor.querySelector(selector);
  }

  /**
   * @param {string} name
   * @param {() => unknown} act
   */
  #onPress(name, act) {
    this.#part(`[data-do=${name}]`).addEventListener("click", () => Promise.resolve(act()).catch((problem) => this.#refuse(problem)));
  }

  #open() {
    const lines = linesOf(JSON.parse(this.control.value), JSON.parse(this.control.dataset.unused ?? "[]"));
    this.#show(lines, "");
    this.#undo.reset(this.#lines());
    this.#check(lines.some(({ cells }) => cells._typed));
  }

  /** @param {number} count */
  async #askToAdd(count) {
    if (!this.#body.rows.length) return false;
    const question = `The file has ${rowsInWords(count)}, and the table ${this.#body.rows.length}.`;
    const answer = await choose(question, ["Add them", "Replace the table"]);
    return answer === null ? null : answer === 0;
  }

  /**
   * @param {Blob} content
   * @param {(count: number) => Promise<boolean | null>} adds Whether to add the rows or replace the table. Null cancels.
   */
  async #read(content, adds) {
    /** @type {UploadedTable} */
    const { rows, notices } = await call(this.#path, content);
    const isAdded = rows.length ? await adds(rows.length) : true;
    if (isAdded === null) return;
    const lines = isAdded ? this.#lines() : [];
    const names = lines.map(({ cells }) => this.#nameOf(cells));
    const replaced = [];
    for (const [cells, doubt] of rows) {
      const namesake = doubt ? -1 : names.indexOf(this.#nameOf(cells));
      lines[namesake < 0 ? lines.length : namesake] = { cells, used: !doubt, doubt };
      if (namesake < 0) continue;
      names[namesake] = "";
      replaced.push(`“${cells[this.#columns[0].key]}”`);
    }
    const doubts = rows.filter(([, doubt]) => doubt).map(([cells, doubt]) => `“${cells[this.#columns[0].key]}” is not ticked: ${doubt}`);
    const replacing = replaced.length
      ? ` Replaced, having the same name: ${replaced.slice(0, 8).join(", ")}${replaced.length > 8 ? " and more" : ""}.`
      : "";
    this.#part(".paste").hidden = true;
    const read = `${rowsInWords(rows.length)} ${rows.length === 1 ? "was" : "were"} read.${replacing}`;
    this.#change(lines, inLines([read, ...notices, ...doubts]));
    if (isAdded) this.#part(".sheet").scrollTop = this.#part(".sheet").scrollHeight;
  }

  /** The key by which a pasted row replaces an existing one. @param {Row} cells */
  #nameOf(cells) {
    return `:${this.#columns.slice(0, "keyed" in this.control.dataset ? 2 : 1).map(({ key }) => String(cells[key]).trim().toLowerCase())}`;
  }

  /** @returns {Line[]} */
  #lines() {
    return [...this.#body.rows].map((row) => {
      const [tick, ...cells] = controlsIn(row);
      const values = cells.map((cell, index) => [this.#columns[index].key, cell.type === "checkbox" ? cell.checked : cell.value]);
      return { cells: Object.fromEntries(values), used: tick.checked, doubt: tick.checked ? "" : row.title };
    });
  }

  /**
   * @param {Line[]} lines
   * @param {string} words
   */
  #show(lines, words) {
    this.#body.replaceChildren(...lines.map((line, index) => this.#rowOf(line, index)));
    this.#tell(words);
  }

  /** @param {Line[]} lines */
  #change(lines, words = "") {
    this.#show(lines, words);
    this.#store();
  }

  /** @param {unknown} [typedIn] */
  #store(typedIn) {
    const lines = this.#lines();
    this.#undo.record(lines, typedIn);
    for (const [index, row] of [...this.#body.rows].entries()) markUse(row, lines[index]);
    // Without `_typed`, the server would read an ambiguous cell as the first release did, and not refuse it.
    this.control.value = JSON.stringify(lines.flatMap(({ cells, used }) => (used ? [{ ...cells, _typed: true }] : [])));
    this.control.dataset.unused = JSON.stringify(lines.flatMap(({ cells, used }, index) => (used ? [] : [[index, cells]])));
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
    this.#check(true);
  }

  /** Marks each cell that the server finds fault with. @param {boolean} mayBeFaulty */
  async #check(mayBeFaulty) {
    const check = ++this.#checks;
    /** @type {UploadedTable | null} */
    const answer = mayBeFaulty ? await call(this.#path, new Blob([this.control.value])).catch(() => null) : null;
    if (check !== this.#checks) return;
    for (const cell of this.#body.querySelectorAll("[aria-invalid]")) Object.assign(cell, { ariaInvalid: null, title: "" });
    const used = [...this.#body.rows].map(controlsIn).filter(([tick]) => tick.checked);
    for (const { number, column, cause } of answer?.faults ?? []) {
      const [, ...cells] = used[number - 1];
      const cell = cells[this.#columns.findIndex(({ key }) => key === column)] ?? cells[0];
      Object.assign(cell, { ariaInvalid: "true", title: cause });
    }
  }

  /** @param {string} words */
  #tell(words, refused = false) {
    showStatus(this.#part(".outcome"), words, refused);
  }

  /** @param {unknown} problem */
  #refuse(problem) {
    this.#tell(messageOf(problem), true);
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  #rowOf(line, index) {
    const name = String(line.cells[this.#columns[0].key] || `row ${index + 1}`);
    const tick = Object.assign(make("input", ""), { type: "checkbox", checked: line.used, ariaLabel: `Use ${name}` });
    const cells = this.#columns.map((column) => {
      const cell = cellOf(column, line.cells[column.key] ?? column.default ?? column.choices[0] ?? "");
      cell.ariaLabel = `${name}: ${column.title.toLowerCase()}`;
      return cell;
    });
    return markUse(make("tr", "", ...[tick, ...cells].map((cell) => make("td", "", cell))), line);
  }
}

/**
 * @param {Row[]} rows
 * @param {[number, Row][]} unused
 */
function linesOf(rows, unused) {
  /** @type {Line[]} */
  const lines = rows.map((cells) => ({ cells, used: true }));
  for (const [index, cells] of unused) lines.splice(index, 0, { cells, used: false });
  return lines;
}

/**
 * @param {HTMLTableRowElement} row
 * @param {Line} line
 */
function markUse(row, { used, doubt = "" }) {
  return Object.assign(row, { className: doubt ? "unused doubtful" : used ? "" : "unused", title: doubt });
}

/** @param {Element} row */
function controlsIn(row) {
  return /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("input, select")]);
}

/** @param {number} count */
function rowsInWords(count) {
  return `${count} ${count === 1 ? "row" : "rows"}`;
}

/**
 * Every cell can hold a faulty value, so that it can be corrected in place.
 * @param {Column} column
 * @param {unknown} value
 */
function cellOf({ kind, choices }, value) {
  const text = String(value);
  if (kind === "choice") {
    const offered = [...new Set([...choices.map(String), text])];
    return make("select", "", ...offered.map((choice) => new Option(choice, choice, false, choice === text)));
  }
  if (kind === "switch" && ["true", "false", ""].includes(text))
    return Object.assign(make("input", ""), { type: "checkbox", checked: text === "true" });
  const isNumber = kind === "whole" || kind === "number";
  // The placeholder lets the style sheet outline a cell that is empty.
  const field = { type: "text", inputMode: isNumber ? "decimal" : "", value: text, placeholder: " " };
  return Object.assign(make("input", isNumber ? "number" : "words"), field);
}
