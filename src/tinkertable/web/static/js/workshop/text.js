// The game as text, with its lines' numbers beside it.
/** @import { Draft } from "./draft.js" */
import { byId, make } from "../shared/dom.js";

const PAUSE_IN_TYPING = 250;
export const area = byId("text", HTMLTextAreaElement);

/** @param {Draft} draft */
export function followText(draft) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let spell = {};
  const send = () => {
    clearTimeout(timer);
    timer = undefined;
    if (area.value !== draft.text) draft.write(area.value, spell);
  };
  const showNumbers = () => {
    const wrong = new Set(draft.reading?.problems.map(({ number }) => number));
    const numbers = area.value.split("\n").map((_, at) => (wrong.has(at + 1) ? make("mark", "", `${at + 1}\n`) : `${at + 1}\n`));
    byId("numbers").replaceChildren(...numbers.slice(0, 9999));
    byId("numbers").scrollTop = area.scrollTop;
  };
  area.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_IN_TYPING);
    showNumbers();
  });
  area.addEventListener("blur", () => {
    send();
    spell = {};
  });
  area.addEventListener("scroll", () => (byId("numbers").scrollTop = area.scrollTop));
  addEventListener("beforeunload", send, { capture: true });
  draft.addEventListener("text", () => {
    if (area.value !== draft.text) area.value = draft.text;
  });
  draft.addEventListener("reading", showNumbers);
}

/** @param {number} number */
export function selectLine(number) {
  const rows = area.value.split("\n");
  const start = rows.slice(0, number - 1).reduce((length, row) => length + row.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (rows[number - 1]?.length ?? 0));
  area.scrollTop = (number - 4) * Number.parseFloat(getComputedStyle(area).lineHeight);
}
