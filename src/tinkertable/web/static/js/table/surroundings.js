// What a table and a lesson both show around the board.
/** @import { Frame, RecentPanel } from "../shared/types" */
import { announce } from "../shared/announcer.js";
import { byId, drawLayer, fromMarkup, make, onPress } from "../shared/dom.js";
import { sound, warnings } from "../shared/switches.js";
import { showSeats } from "./seats.js";
import { playSound } from "./sounds.js";
import { badgeItem, showTip } from "./tips.js";

const ROOM_BELOW = 6;
/** @type {Frame | undefined} */
let shown;

/** @param {Frame} frame */
export function showSurroundings(frame) {
  const { scene, panel } = frame;
  if (frame.deciding && frame.version !== shown?.version) byId("decision-body").scrollTo(0, 0);
  shown = frame;
  showSeats(frame);
  showThreat();
  byId("prompt").textContent = frame.prompt;
  byId("goal").textContent = scene?.goal || (byId("goal").dataset.summary ?? "");
  byId("panel").replaceChildren(...(panel ? panelParts(panel) : []));
  byId("panel").classList.toggle("earlier", !panel?.fresh);
  byId("decision").classList.toggle("yours", frame.deciding);
  byId("legend").replaceChildren(...(scene?.legend ?? []).map(({ icon, label }) => make("li", "", fromMarkup(icon), label)));
  byId("shelves").replaceChildren(
    ...(scene?.shelves ?? []).flatMap(([heading, badges]) => {
      const shelf = make("ul", "", ...badges.map(badgeItem));
      shelf.addEventListener("click", () => showTip(shelf, badges, heading));
      return [make("h2", "", heading), shelf];
    }),
  );
}

/** On an upright phone, the board gives up as much height as it takes to show all that is being asked. */
export function makeRoomToAnswer() {
  const asking = ["task", "onward", "recap", "threat", "prompt", "buttons"];
  // A board that zooms loses nothing by being smaller.
  if (byId("main").classList.contains("zooms")) asking.push("goal");
  const bottoms = asking.map((id) => document.getElementById(id)).map((part) => (part ? part.offsetTop + part.offsetHeight : 0));
  const body = byId("decision-body");
  const height = byId("decision").offsetHeight - body.clientHeight + Math.max(...bottoms) + ROOM_BELOW;
  byId("main").style.setProperty("--asked", `${height}px`);
}

export function showThreat() {
  const [threat, line] = [warnings.isOn ? shown?.threat : null, byId("threat")];
  if (threat || line.textContent) drawLayer("marks", threat?.overlay);
  if (threat && threat.words !== line.textContent) announce(threat.words);
  line.textContent = threat?.words ?? "";
}

/** On a small screen, the log takes the decision's place. @param {boolean} isOpen */
export function showHistory(isOpen) {
  byId("main").classList.toggle("shows-history", isOpen);
  byId("show-history").ariaExpanded = String(isOpen);
}

/** @param {RecentPanel} panel */
function panelParts({ title, rows, icon, marked, fresh }) {
  const lines = rows.map((cells, row) =>
    make("tr", row === marked ? "marked" : "", ...cells.map((cell, column) => make(row && column ? "td" : "th", "", cell))),
  );
  return [fromMarkup(icon), make("table", "", make("caption", fresh ? "" : "soft", fresh ? title : `Earlier · ${title}`), ...lines)];
}

onPress("show-history", () => showHistory(!byId("main").classList.contains("shows-history")));
onPress("show-rules", () => byId("rules", HTMLDialogElement).showModal());
onPress("sound", () => {
  sound.isOn = !sound.isOn;
  playSound("move");
});
// A refusal or a question must not be left under the log, or scrolled out of sight.
new MutationObserver(() => {
  if (!byId("notice").textContent) return;
  showHistory(false);
  byId("decision-body").scrollTo(0, 0);
}).observe(byId("notice"), { childList: true });
