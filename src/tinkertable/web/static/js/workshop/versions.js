// A game's earlier versions: what differs between two, going back to one, and comparing them in the lab.
/** @import { Differences, ItemVersion } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
/** @import { Keeper } from "./keeper.js" */
import { byId, make } from "../shared/dom.js";
import { call, openTable } from "../shared/server.js";
import { complain } from "./draft.js";

const dialog = byId("versions", HTMLDialogElement);
const [older, newer] = [byId("old", HTMLSelectElement), byId("new", HTMLSelectElement)];

/**
 * @param {Draft} draft
 * @param {Keeper} keeper
 * @param {string} item
 */
export async function openVersions(draft, keeper, item) {
  /** @type {() => Promise<Differences>} */
  const chosen = () => call(`/workshop/${item}/differences?old=${older.value}&new=${newer.value}`);
  async function show() {
    byId("restore").textContent = `Go back to version ${older.value}`;
    const lines = (await chosen()).lines.map((line) => make(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span", "", `${line}\n`));
    byId("differences").replaceChildren(...(lines.length ? lines : ["They are the same."]));
  }
  async function restore() {
    await draft.write((await chosen()).old);
    await keeper.checkpoint();
    dialog.close();
  }
  async function compare() {
    const { old: base_source, new: source } = await chosen();
    const name = `Version ${newer.value} against version ${older.value}`;
    await openTable("/lab", { kind: "compare", game: "", source, base_source, name, item });
  }
  await keeper.checkpoint();
  /** @type {ItemVersion[]} */
  const versions = await call(`/library/${item}/versions`);
  for (const select of [older, newer]) {
    select.replaceChildren(...versions.map(({ number, when }) => new Option(`version ${number}, ${when}`, String(number))));
    select.onchange = () => show().catch(complain);
  }
  older.selectedIndex = Math.min(1, versions.length - 1);
  byId("restore").onclick = () => restore().catch(complain);
  byId("compare").onclick = () => compare().catch(complain);
  await show();
  dialog.showModal();
}
