/** @import { Frame, Line } from "../shared/types" */
import { byId, make } from "../shared/dom.js";

/**
 * @param {Line[]} log
 * @param {Frame} frame
 */
export function showLog(log, { log_notes: notes, step, seats }) {
  const list = byId("log");
  const rows = log.map(({ text, seat }, index) => ({ text, step: String(index + 1), colour: seats[seat]?.colour ?? "" }));
  for (const { after, text } of notes.toReversed()) if (after <= log.length) rows.splice(after, 0, { text, step: "", colour: "" });
  const stale = [...list.children].findIndex((item, index) => item.textContent !== rows[index]?.text);
  while (stale >= 0 && list.children.length > stale) list.lastElementChild?.remove();
  for (const row of rows.slice(list.children.length)) {
    const item = list.appendChild(make("li", row.step ? "" : "note", row.text));
    item.dataset.step = row.step;
    item.style.setProperty("--colour", row.colour);
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = rows.findLastIndex((row) => row.text && (step === log.length || (row.step && Number(row.step) <= step)));
  list.children[current]?.setAttribute("aria-current", "step");
  keepLogInView();
}

function keepLogInView() {
  const list = byId("log");
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement)) return list.scrollTo(0, 0);
  // scrollIntoView would move the page too.
  const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), current.offsetTop);
}
new ResizeObserver(keepLogInView).observe(byId("log"));
