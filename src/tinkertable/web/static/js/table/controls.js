/** @import { Frame, Line } from "../shared/types" */
import { byId } from "../shared/dom.js";
import { prefixTitle } from "../shared/turns.js";

/**
 * The status, and the buttons that only a real table has.
 * @param {Frame} frame
 * @param {Line[]} log
 * @param {boolean} looksBack Whether the viewer went back, as opposed to the page catching up.
 */
export function showControls(frame, log, looksBack) {
  const now = frame.step === frame.steps;
  byId("board").classList.toggle("past", looksBack);
  if (now || looksBack) byId("status").textContent = now ? frame.status : `Step ${frame.step} of ${frame.steps}`;
  if (now) prefixTitle(frame.deciding ? frame.status : "");
  byId("latest").textContent = log.slice(0, frame.step).findLast(({ text }) => text)?.text ?? "";
  showCover(frame);
  byId("skip").hidden = !frame.can_skip || looksBack;
  byId("to-now").hidden = !looksBack;
  byId("to-now").textContent = frame.over ? "To the end" : "Back to the game";
  byId("action-names").replaceChildren(...frame.actions.map((action) => new Option(action)));
  byId("typed").hidden = !frame.playing.length;
  enable(frame.can_take_back, "take-back");
  enable(frame.playing.length > 0, "resign");
  for (const id of ["take-back", "resign"]) byId(id).hidden = !frame.own.length;
  enable(frame.steps > 0, "replay");
  enable(frame.step > 0, "first", "earlier");
  enable(!now, "later", "last");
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
  for (const id of ["announcer", "hint-words", "inspector", "notice", "tip", "banners"]) byId(id).replaceChildren();
  byId("typed-action", HTMLInputElement).value = "";
}

/**
 * Sets aria-disabled, since a button that is really disabled would lose the keyboard's focus.
 * @param {boolean} enabled
 * @param {...string} ids
 */
function enable(enabled, ...ids) {
  for (const id of ids) byId(id).ariaDisabled = String(!enabled);
}
