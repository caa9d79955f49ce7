/** @import { Room } from "../shared/types" */

import { playSound } from "./sounds.js";

const LOW = 20;
/** @type {Room | undefined} */
let room;
let heardAt = 0;
let isConnected = true;
let wasLow = false;

/** With no connection, nobody knows whose clock is running, so none is shown. @param {boolean} connected */
export function trustClocks(connected) {
  if (isConnected === connected) return;
  isConnected = connected;
  showClocks();
}

/** The server keeps the real time. The page only counts down between its messages. @param {Room} latest */
export function setClocks(latest) {
  [room, heardAt] = [latest, performance.now()];
  showClocks();
}

/** Fills in the seats' bars, whose contents each frame makes anew. */
export function showClocks() {
  if (!room) return;
  for (const bar of document.querySelectorAll(".bar")) {
    const number = Number(bar.getAttribute("data-seat"));
    const [seat, clock, dot] = [room.seats[number], bar.querySelector("time"), bar.querySelector("i")];
    if (!clock || !dot) continue;
    const running = room.running === number;
    const left = Math.max((seat.left ?? 0) - (running ? (performance.now() - heardAt) / 1000 : 0), 0);
    if (seat.left !== null && running && room.own.includes(number) && isConnected) warnOfTime(left);
    clock.hidden = seat.left === null;
    const time = isConnected ? worded(left) : "–:––";
    clock.className = isConnected ? `clock${running ? " running" : ""}${left < LOW ? " low" : ""}` : "clock";
    if (clock.textContent !== time) clock.textContent = time;
    dot.hidden = !isConnected || !room.online || seat.player !== "human";
    dot.className = seat.present ? "presence here" : "presence";
    dot.title = dot.ariaLabel = seat.present ? "here" : "away";
  }
}

/** @param {number} left */
function warnOfTime(left) {
  if (left < LOW && !wasLow) playSound("low");
  wasLow = left < LOW;
}

/** @param {number} left */
function worded(left) {
  const whole = left < 10 ? Math.floor(left) : Math.ceil(left - 0.05);
  const [days, hours, minutes, seconds] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60, whole % 60].map(Math.floor);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (days) return `${days}d ${hours}h`;
  if (hours) return `${hours}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${left < 10 ? `.${Math.floor((left % 1) * 10)}` : ""}`;
}

setInterval(() => typeof room?.running === "number" && showClocks(), 100);
