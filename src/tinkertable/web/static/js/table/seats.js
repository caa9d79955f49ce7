/** @import { Frame, SeatBar } from "../shared/types" */
import { byId, fromMarkup, make } from "../shared/dom.js";
import { showClocks } from "./clocks.js";
import { badgeItem, showTip } from "./tips.js";

/** They are kept from frame to frame, and so is the focus. @type {HTMLElement[]} */
const bars = [];

/** @param {Frame} frame */
export function showSeats({ seats, actor, deciding, facing, own }) {
  for (const [number, seat] of seats.entries()) {
    bars[number] ??= Object.assign(make("div", "bar"), { tabIndex: 0, role: "group" });
    fill(bars[number], seat);
    bars[number].dataset.seat = String(number);
    bars[number].classList.toggle("acting", number === actor);
  }
  // With more than two seats at one screen, the nearest bar is that of whoever is deciding.
  const near = seats.length > 2 && own.length > 1 && deciding ? (actor ?? 0) : facing;
  if (byId("near-seats").firstChild !== bars[near]) {
    byId("far-seats").replaceChildren(...bars.filter((_, number) => number !== near));
    byId("near-seats").replaceChildren(bars[near]);
  }
  showClocks();
}

/**
 * @param {HTMLElement} bar
 * @param {SeatBar} seat
 */
function fill(bar, { name, player, colour, emblem, badges }) {
  bar.replaceChildren(
    make("div", "emblem", fromMarkup(emblem)),
    Object.assign(make("i", ""), { hidden: true, role: "img" }),
    make("div", "who", make("b", "", name), make("span", "", player)),
    make("ul", "badges", ...badges.map(badgeItem)),
    Object.assign(make("time", ""), { hidden: true, role: "timer" }),
  );
  bar.style.setProperty("--colour", colour);
  bar.ariaLabel = name;
  bar.onclick = () => showTip(bar, badges, [name, player].filter(Boolean).join(" · "));
  bar.onkeydown = ({ key }) => void (key === "Enter" && bar.click());
}
