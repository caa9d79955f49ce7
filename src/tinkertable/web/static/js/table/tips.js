// What a badge means. A pointer gets it as a title, and a tap or a key gets it here.
/** @import { Badge } from "../shared/types" */
import { byId, fromMarkup, make } from "../shared/dom.js";

const MARGIN = 6;

/** @param {Badge} badge */
export function badgeItem({ icon, label, text, tone }) {
  const item = make("li", `${text ? "worded " : ""}${tone}`, fromMarkup(icon), text, make("span", "unseen", label));
  item.title = label;
  return item;
}

/**
 * @param {Element} anchor
 * @param {Badge[]} badges
 * @param {string} [heading]
 */
export function showTip(anchor, badges, heading) {
  const tip = byId("tip");
  const lines = badges.map(({ icon, label, text }) => make("p", "", fromMarkup(icon), make("span", "", make("b", "", text), ` ${label}`)));
  tip.replaceChildren(...(heading ? [make("b", "", heading)] : []), ...lines);
  tip.togglePopover(true);
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const below = bottom + tip.offsetHeight + MARGIN < innerHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${Math.max(MARGIN, below ? bottom : top - tip.offsetHeight)}px`;
}
