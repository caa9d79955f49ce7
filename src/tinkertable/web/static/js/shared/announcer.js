import { byId, make } from "./dom.js";

/** For a screen reader. @param {string} sentence */
export function announce(sentence) {
  if (!sentence) return;
  const announcer = byId("announcer");
  announcer.append(make("p", "", sentence));
  if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
}
