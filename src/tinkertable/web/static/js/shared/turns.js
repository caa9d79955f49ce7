/** @import { Turns } from "./types" */
import { byId } from "./dom.js";
import { notifyOfTurn } from "./notifications.js";
import { call } from "./server.js";

const ASKS_EVERY = 10_000;
const TITLE = document.title;
const here = byId("main").dataset.table;
/** The other tables at which people are waiting for this visitor. @type {string[] | undefined} */
let awaiting;
let hasOthers = true;
let heading = "";

/** Puts words such as "Your turn" in the tab's title, or takes them out. @param {string} words */
export function prefixTitle(words) {
  heading = words;
  const count = awaiting?.length ?? 0;
  document.title = `${count ? `(${count}) ` : ""}${words ? `${words} · ` : ""}${TITLE}`;
}

async function count() {
  const before = awaiting;
  /** @type {Turns | null} */
  const answer = await call("/my-games").catch(() => null);
  if (!answer) return;
  hasOthers = answer.unfinished.some((id) => id !== here);
  awaiting = answer.awaiting.filter((id) => id !== here);
  byId("turns").hidden = !awaiting.length;
  byId("turns").firstElementChild?.replaceChildren(String(awaiting.length));
  prefixTitle(heading);
  for (const table of awaiting.filter((id) => before && !before.includes(id))) notifyOfTurn("A game is waiting for you.", table);
  if (before && before.join() !== awaiting.join()) dispatchEvent(new Event("turnschange"));
}

count();
setInterval(() => hasOthers && count(), ASKS_EVERY);
document.addEventListener("visibilitychange", () => document.hidden || count());
