// Telling a player what they may have missed: their turn, a recap of the others', and the end.
/** @import { Ending, Frame } from "../shared/types" */
import { announce } from "../shared/announcer.js";
import { byId, make } from "../shared/dom.js";
import { notifyOfTurn } from "../shared/notifications.js";
import { playSound } from "./sounds.js";
import { showHistory } from "./surroundings.js";

/** In milliseconds. After a shorter wait than this, a bot's move is signal enough. */
const LONG_WAIT = 4000;
/** When this screen began to wait for another seat. @type {number | undefined} */
let waitingSince;
/** The latest frame that showed the present. @type {Frame | undefined} */
let present;

/** The step from which the recap that is shown can be replayed. */
export const recapStart = () => present?.recap?.since ?? 0;

/**
 * @param {Frame} frame
 * @param {boolean} isOnline
 */
export function showNews(frame, isOnline) {
  byId("recap").hidden = !frame.recap;
  if (frame.step < frame.steps) return void byId("decision").classList.remove("won", "lost");
  const before = present;
  present = frame;
  showEnding(frame);
  const recap = frame.recap?.lines.join("\n") ?? "";
  if (recap && frame.recap?.since !== before?.recap?.since) announce(recap);
  byId("recap-words").textContent = recap;
  if (frame.ending && before && !before.ending) {
    playSound(frame.ending.mood, 0.35);
    showHistory(false);
  }
  if (frame.deciding && waitingSince !== undefined && (isOnline || performance.now() - waitingSince > LONG_WAIT)) {
    playSound("turn", 0.3);
    notifyOfTurn(byId("decision").querySelector(".game-name")?.textContent ?? "", byId("main").dataset.table ?? "");
  }
  waitingSince = frame.deciding ? undefined : (waitingSince ?? performance.now());
}

/** It stays while the player looks back through the finished game. @param {Frame} frame */
function showEnding({ ending, seats, own }) {
  byId("ending").hidden = !ending;
  byId("main").classList.toggle("is-over", Boolean(ending));
  for (const mood of ["won", "lost"]) byId("decision").classList.toggle(mood, ending?.mood === mood);
  byId("why").textContent = ending?.why ?? "";
  /** @param {Ending["standings"][number]} rank */
  const row = ({ seat, place, words }) => {
    const isOwn = own.length === 1 && own[0] === seat;
    const item = make(
      "li",
      isOwn ? "own" : "",
      `${place}. `,
      make("b", "", seats[seat].name),
      isOwn ? " (you) " : " ",
      make("span", "soft", words),
    );
    item.style.setProperty("--colour", seats[seat].colour);
    return item;
  };
  byId("standings").replaceChildren(...(ending?.standings.map(row) ?? []));
}
