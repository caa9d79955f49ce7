// The tables of pieces and cards.
/** @import { KindSheet, Reading } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, fromMarkup, make, makeButton, onFile } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { openMoveGrid } from "./move_grid.js";
import { openPictures } from "./pictures.js";
import { showMenu } from "./rule_menu.js";

const USUAL_COLUMNS = [...byId("usual-columns", HTMLTemplateElement).content.children].map((one) => one.textContent ?? "");

/**
 * While their shape is the same they are changed in place, so that nothing that is being typed or clicked is lost.
 * @param {Draft} draft
 * @param {Reading} reading
 */
export function showSheets(draft, { sheets }) {
  const holder = byId("sheets");
  const layout = JSON.stringify(sheets.map(({ title, rows, moves }) => [title, rows.length, rows[0].length, moves]));
  if (holder.dataset.layout !== layout) holder.replaceChildren(...sheets.map((sheet, table) => makeSheet(draft, sheet, table)));
  holder.dataset.layout = layout;
  for (const [table, { rows, pictures }] of sheets.entries()) {
    for (const [row, cells] of rows.entries()) {
      for (const [column, words] of cells.entries()) {
        const input = byId(`entry-${table}-${row}-${column}`, HTMLInputElement);
        const isBeingTyped = input === document.activeElement && input.value !== input.defaultValue && !input.dataset.isSent;
        if (!isBeingTyped) Object.assign(input, { value: words, ariaInvalid: null });
        const size = Math.min(Math.max(...rows.map((one) => one[column].length), 3), 26);
        input.style.width = `${size + 2.2}ch`;
        Object.assign(input, { defaultValue: words, ariaLabel: row ? `${cells[0]}: ${rows[0][column]}` : `Heading ${column + 1}` });
      }
      for (const button of byId(`row-${table}-${row}`).querySelectorAll("button")) {
        button.ariaLabel = `${button.title}: ${row ? cells[0] : cells[Number(button.value)]}`;
      }
      if (row) byId(`picture-${table}-${row}`).replaceChildren(fromMarkup(pictures[row - 1] ?? "?"));
    }
  }
}

/**
 * @param {Draft} draft
 * @param {KindSheet} sheet
 * @param {number} table
 */
function makeSheet(draft, { title, rows, moves, has_cards }, table) {
  /** @type {(words: string, title: string, act: () => unknown, more?: object) => HTMLElement} */
  const tool = (words, title, act, more) => Object.assign(makeButton(words, act), { title }, more);
  const lines = rows.map((cells, row) => {
    const parts = cells.map((_, column) => {
      const [place, cell] = [{ table, row, column }, make(row ? "td" : "th", "", makeEntry(draft, table, row, column))];
      if (row && moves.includes(column)) cell.append(tool("▦", "Click out its moves", () => openMoveGrid(draft, place)));
      return cell;
    });
    const picture = tool("", "Its picture", () => openPictures(draft, table, row), { id: `picture-${table}-${row}` });
    const remove = tool("×", "Remove", () => draft.edit({ op: "drop row", table, row }));
    return Object.assign(make("tr", "", make("td", "", row ? picture : ""), ...parts, make("td", "", row ? remove : "")), {
      id: row ? `row-${table}-${row}` : "",
    });
  });
  const removers = rows[0].map((_, column) =>
    make("td", "", column ? tool("×", "Remove the column", () => draft.edit({ op: "drop column", table, column }), { value: column }) : ""),
  );
  lines.push(Object.assign(make("tr", "removers", make("td", ""), ...removers), { id: `row-${table}-0` }));
  const file = Object.assign(make("input", "unseen"), { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  onFile(file, async (chosen) => {
    /** @type {string[][]} */
    const [header, ...body] = await call("/workbench/sheet", chosen);
    const isNamed = header.some((heading) => heading.toLowerCase() === "name");
    const words = [isNamed ? header : ["name", ...header.slice(1)], ...body].map((cells) =>
      cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join("\t"),
    );
    await draft.edit({ op: "paste", table, words: words.join("\n") });
  });
  const buttons = [
    Object.assign(
      makeButton(has_cards ? "Add a card" : "Add a piece", () => addRow(draft, table)),
      { id: `add-row-${table}` },
    ),
    Object.assign(
      makeButton("Add a column", () => chooseColumn(draft, table)),
      { id: `add-column-${table}` },
    ),
    make("label", "button", "Load a spreadsheet", file),
  ];
  return make("div", "kinds", make("h2", "", title), make("div", "scrolls", make("table", "", ...lines)), make("div", "row", ...buttons));
}

/**
 * @param {Draft} draft
 * @param {number} table
 * @param {number} row
 * @param {number} column
 */
function makeEntry(draft, table, row, column) {
  const input = Object.assign(make("input", ""), { id: `entry-${table}-${row}-${column}`, type: "text", autocomplete: "off" });
  input.readOnly = !row && !column;
  input.addEventListener("input", () => delete input.dataset.isSent);
  input.addEventListener("change", async () => {
    input.dataset.isSent = "yes";
    if (!(await draft.edit({ op: "cell", table, row, column, words: input.value }))) input.ariaInvalid = "true";
  });
  input.addEventListener("paste", (event) => {
    const words = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(words.trim())) return;
    event.preventDefault();
    input.dataset.isSent = "yes";
    draft.edit({ op: "paste", table, row, column, words });
  });
  input.addEventListener("keydown", ({ key }) => {
    const down = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[key];
    if (down) document.getElementById(`entry-${table}-${row + down}-${column}`)?.focus();
  });
  return input;
}

/**
 * @param {Draft} draft
 * @param {number} table
 */
function chooseColumn(draft, table) {
  const [typed, taken] = [{ op: "add column", table }, draft.reading?.sheets[table].rows[0] ?? []];
  const offers = USUAL_COLUMNS.filter((name) => !taken.includes(name)).map((label) => ({
    label,
    help: "",
    edit: { ...typed, words: label },
  }));
  showMenu(draft, { title: "Add a column", sections: [{ heading: "Usual ones", offers }], typed, words: "", further: [] });
}

/**
 * @param {Draft} draft
 * @param {number} table
 */
async function addRow(draft, table) {
  if (!(await draft.edit({ op: "add row", table }))) return;
  const name = byId(`entry-${table}-${(draft.reading?.sheets[table].rows.length ?? 0) - 1}-0`, HTMLInputElement);
  name.focus();
  name.select();
}
