/** @import { Badge, Frame, Line, LogNote, RecentPanel, SeatBar } from "../shared/types" */

import { byId, fromMarkup, make } from "../shared/dom.js";
import { prefixTitle } from "../shared/turns.js";
import { showClocks } from "./clocks.js";

/**
 * Everything around the board, for the moment shown.
 * @param {Frame} frame
 * @param {Line[]} log
 * @param {boolean} looksBack Whether the viewer went back, as opposed to the page catching up.
 */
export function showPanels(frame, log, looksBack) {
  const now = frame.step === frame.steps;
  const bars = frame.seats.map((seat, number) => bar(seat, number, number === frame.actor));
  if (frame.own.length === 1) bars[frame.own[0]].classList.add("own");
  // With more than two seats, the bar nearest the player is that of the seat that this screen is deciding for.
  const near = bars.length > 2 && frame.deciding ? (frame.actor ?? 0) : frame.facing;
  const sameForAll = byId("main").classList.contains("zooms");
  byId("near-seats").replaceChildren(...(sameForAll ? [] : bars.splice(near, 1)));
  byId("far-seats").replaceChildren(...bars);
  showClocks();
  byId("main").classList.toggle("crowded", bars.length > 1 && !sameForAll);
  byId("legend").replaceChildren(...(frame.scene?.legend ?? []).map(({ icon, label }) => make("li", "", fromMarkup(icon), label)));
  byId("board").classList.toggle("past", looksBack);

  if (now || looksBack) byId("status").textContent = now ? frame.status : `Step ${frame.step} of ${frame.steps}`;
  byId("latest").textContent = log.slice(0, frame.step).findLast(({ text }) => text)?.text ?? "";
  byId("shelves").replaceChildren(
    ...(frame.scene?.shelves ?? []).flatMap(([heading, things]) => [make("h2", "", heading), make("ul", "", ...things.map(badge))]),
  );
  showCover(frame);
  byId("prompt").textContent = frame.prompt;
  byId("panel").replaceChildren(...(frame.panel ? panel(frame.panel) : []));
  byId("decision").classList.toggle("told", Boolean(frame.panel?.fresh));
  byId("decision").classList.toggle("yours", frame.deciding);
  byId("decision").classList.toggle("over", frame.over && now);
  byId("again").hidden = !(frame.over && now);
  byId("skip").hidden = !frame.can_skip || looksBack;
  byId("to-now").hidden = !looksBack;
  byId("to-now").textContent = frame.over ? "To the end" : "Back to the game";
  if (now) prefixTitle(frame.deciding ? frame.status : "");

  const { actions } = frame;
  byId("action-names").replaceChildren(...actions.map((action) => new Option(action)));
  byId("typed-action", HTMLInputElement).placeholder = actions.length ? `Or type, such as ${actions[0]}` : "Or type an action";
  byId("typed").hidden = !frame.playing.length;
  enable(frame.can_take_back, "take-back");
  enable(frame.playing.length > 0, "resign");
  for (const id of ["take-back", "resign"]) byId(id).hidden = !frame.own.length;
  enable(frame.steps > 0, "replay");
  enable(frame.step > 0, "first", "earlier");
  enable(!now, "later", "last");
  showLog(log, frame.log_notes, frame.step);
}

/** At a shared screen, one player puts their secrets away and the next takes over. @param {Frame} frame */
function showCover({ awaited, viewer, seats, actor, over, own, step, steps }) {
  const name = seats[awaited ?? 0].name;
  const [words, button] = byId("cover").children;
  const appears = byId("cover").hidden;
  byId("cover").hidden = awaited === null || viewer !== null;
  byId("hand-over").hidden = viewer === null || viewer === actor || over || own.length < 2 || step < steps;
  byId("hand-over").textContent = awaited === null ? "Hide my hand" : `Hide my hand, and hand over to ${name}`;
  words.textContent = `${name} is next. Everyone else, look away.`;
  button.textContent = `I am ${name}`;
  if (appears && button instanceof HTMLElement) button.focus({ preventScroll: true });
}

/** At a shared screen, nothing that the last player saw or typed may stay in the page. */
export function forgetSecrets() {
  for (const id of ["announcer", "hint-words", "inspector", "notice"]) byId(id).replaceChildren();
  byId("typed-action", HTMLInputElement).value = "";
}

/** For a screen reader. @param {string} sentence */
export function announce(sentence) {
  if (!sentence) return;
  const announcer = byId("announcer");
  announcer.append(make("p", "", sentence));
  if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
}

/**
 * Sets aria-disabled, since a button that is really disabled would lose the keyboard's focus.
 * @param {boolean} enabled
 * @param {...string} ids
 */
function enable(enabled, ...ids) {
  for (const id of ids) byId(id).ariaDisabled = String(!enabled);
}

/**
 * @param {SeatBar} seat
 * @param {number} number
 * @param {boolean} acting
 */
function bar(seat, number, acting) {
  const presence = Object.assign(make("i", ""), { hidden: true, role: "img" });
  const who = make("div", "who", make("b", "", seat.name), presence, make("span", "", seat.player));
  const emblem = make("div", "emblem", fromMarkup(seat.emblem));
  const clock = Object.assign(make("time", ""), { hidden: true, role: "timer" });
  const whole = make("div", acting ? "bar acting" : "bar", emblem, who, make("ul", "badges", ...seat.badges.map(badge)), clock);
  whole.dataset.seat = String(number);
  return whole;
}

/** @param {RecentPanel} panel */
function panel({ title, rows, icon, marked, fresh }) {
  const lines = rows.map((cells, row) =>
    make("tr", row === marked ? "marked" : "", ...cells.map((cell, column) => make(row && column ? "td" : "th", "", cell))),
  );
  return [fromMarkup(icon), make("table", "", make("caption", fresh ? "" : "soft", fresh ? title : `Earlier · ${title}`), ...lines)];
}

/** @param {Badge} badge */
function badge({ icon, label, text, tone }) {
  const item = make("li", text ? `worded ${tone}` : "", fromMarkup(icon), text, make("span", "unseen", label));
  item.title = label;
  return item;
}

/**
 * @param {Line[]} log
 * @param {LogNote[]} notes
 * @param {number} step
 */
function showLog(log, notes, step) {
  const list = byId("log");
  const rows = log.map(({ text }, index) => ({ text, step: String(index + 1) }));
  for (const { after, text } of notes.toReversed()) if (after <= log.length) rows.splice(after, 0, { text, step: "" });
  const stale = [...list.children].findIndex((item, index) => item.textContent !== rows[index]?.text);
  while (stale >= 0 && list.children.length > stale) list.lastElementChild?.remove();
  for (const row of rows.slice(list.children.length)) {
    const item = list.appendChild(make("li", row.step ? "" : "note", row.text));
    item.dataset.step = row.step;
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
