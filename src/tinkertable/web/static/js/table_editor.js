/** @import { Column } from "./types" */
import { inLines, make, messageOf, onFile } from "./dom.js";
import { call } from "./server.js";

/** @typedef {Record<string, unknown>} Row */

/**
 * Edits a table option. The ticked rows are kept as JSON in a hidden control, which the form reads like any other.
 * @param {Element} editor
 * @param {string} path Where the server reads files for this game.
 */
export function editTable(editor, path) {
  /** @type {(selector: string) => any} */
  const part = (selector) => editor.querySelector(selector);
  /** @type {Column[]} */
  const columns = JSON.parse(editor.getAttribute("data-columns") ?? "[]");
  /** @type {[HTMLTextAreaElement, HTMLTableSectionElement, HTMLElement]} */
  const [control, body, outcome] = [part("[data-kind=table]"), part("tbody"), part(".outcome")];

  /** @param {Row[]} rows */
  const show = (rows) => body.replaceChildren(...rows.map((row, index) => rowOf(columns, row, index)));

  function store() {
    const rows = [...body.rows].flatMap((line) => {
      const [tick, ...cells] = /** @type {HTMLInputElement[]} */ ([...line.querySelectorAll("input, select")]);
      line.classList.toggle("unused", !tick.checked);
      const values = cells.map((cell) => (cell.type === "checkbox" ? cell.checked : cell.value));
      // Without `_typed`, the server would read an ambiguous cell as the first release did, and not refuse it.
      return tick.checked ? [{ ...Object.fromEntries(columns.map(({ key }, index) => [key, values[index]])), _typed: true }] : [];
    });
    control.value = JSON.stringify(rows);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A table that cannot be read leaves the one in the editor as it is. @param {Blob} content */
  async function read(content) {
    try {
      const { rows, notices } = await call(`${path}/${control.name}`, content);
      show(rows);
      store();
      part(".paste").hidden = true;
      const remarks = notices.map((/** @type {string} */ notice) => notice.replace(`${control.name}: `, ""));
      tell(inLines([`${rows.length} ${rows.length === 1 ? "row was" : "rows were"} read.`, ...remarks]), false);
    } catch (problem) {
      tell(messageOf(problem), true);
    }
  }

  /**
   * @param {string} message
   * @param {boolean} refused
   */
  function tell(message, refused) {
    outcome.textContent = message.replace(`${control.name} cannot`, "It cannot");
    outcome.classList.toggle("notice", refused);
  }

  /** @type {Record<string, () => void>} */
  const buttons = {
    paste() {
      part(".paste").hidden = !part(".paste").hidden;
      part(".paste textarea").focus();
    },
    use: () => read(new Blob([part(".paste textarea").value])),
    add() {
      body.append(rowOf(columns, {}, body.rows.length));
      part("tbody tr:last-child td:nth-child(2) > *").focus();
    },
    reset() {
      show(JSON.parse(editor.getAttribute("data-default") ?? "[]"));
      store();
      tell("", false);
    },
  };
  for (const [name, act] of Object.entries(buttons)) part(`[data-do=${name}]`).addEventListener("click", act);
  onFile(part("[type=file]"), read);
  body.addEventListener("input", store);
  control.addEventListener("rewrite", () => (show(JSON.parse(control.value)), tell("", false)));
  // Coming back to the page restores the hidden control, but not what was drawn from it.
  addEventListener("pageshow", ({ persisted }) => persisted || show(JSON.parse(control.value)));

  const headings = columns.map(({ title, help }) => Object.assign(make("th", "", title), { title: help }));
  part("thead").append(make("tr", "", make("th", "", "Use"), ...headings));
  return control;
}

/**
 * @param {Column[]} columns
 * @param {Row} row
 * @param {number} index
 */
function rowOf(columns, row, index) {
  const name = String(row[columns[0].key] ?? `row ${index + 1}`);
  const tick = Object.assign(make("input", ""), { type: "checkbox", checked: true, ariaLabel: `Use ${name}` });
  const cells = columns.map((column) => {
    const cell = cellOf(column, row[column.key] ?? column.default ?? column.choices[0] ?? "");
    cell.ariaLabel = `${name}: ${column.title.toLowerCase()}`;
    return cell;
  });
  return make("tr", "", ...[tick, ...cells].map((cell) => make("td", "", cell)));
}

/**
 * @param {Column} column
 * @param {unknown} value
 */
function cellOf({ kind, choices, low, high }, value) {
  if (kind === "choice") return make("select", "", ...choices.map((choice) => new Option(choice, choice, false, choice === value)));
  if (kind === "switch") return Object.assign(make("input", ""), { type: "checkbox", checked: Boolean(value) });
  const limits = kind === "text" ? { type: "text" } : { type: "number", min: low ?? "", max: high ?? "" };
  return Object.assign(make("input", ""), limits, { value: String(value) });
}
