/** @import { Menu, Offer } from "../shared/types" */
import { byId, fromMarkup, make, makeButton } from "../shared/dom.js";

/**
 * Shows what can be done with the chosen spots.
 * @param {Menu} menu
 * @param {string} tool The selected tool.
 * @param {(name: string | null) => void} press Called with an offer's name, or with null to clear the selection.
 * @returns {boolean} Whether the focus was on a button that has now gone.
 */
export function showMenu(menu, tool, press) {
  const holders = [byId("standing"), byId("menu")];
  const focused = holders.some((holder) => holder.contains(document.activeElement)) && document.activeElement?.ariaLabel;
  const button = (/** @type {Offer} */ offer, name = offer.button) => buttonFor(offer, name, tool, press);

  const standing = menu.standing.map((offer) => button(offer));
  standing.at(-1)?.classList.add("primary");
  byId("standing").replaceChildren(...standing);

  const close = makeButton("✕", () => press(null), "Let go", "quiet");
  const words = make("div", "", make("b", "", menu.title), ...menu.details.map((line) => make("p", "", line)));
  const groups = menu.groups.flatMap(([heading, offers]) => {
    const rows = offers.map((offer) => make("li", "", button(offer), ...offer.variants.map((other) => button(other, other.hint))));
    const list = Object.assign(make("ul", offers.every(({ choose }) => choose.length) ? "chips" : "", ...rows), { ariaLabel: heading });
    return [make("h2", "", heading), list];
  });
  byId("menu").replaceChildren(...(menu.title ? [make("div", "chosen", fromMarkup(menu.icon), words, close)] : []), ...groups);

  const again = holders.flatMap((holder) => [...holder.querySelectorAll("button")]).find(({ ariaLabel }) => ariaLabel === focused);
  again?.focus({ preventScroll: true });
  return Boolean(focused) && !again;
}

/**
 * A refused offer can still be pressed, and then shows the reason.
 * @param {Offer} offer
 * @param {string} name
 * @param {string} tool
 * @param {(name: string) => void} press
 */
function buttonFor(offer, name, tool, press) {
  const isVariant = name !== offer.button;
  const small = [
    offer.note,
    isVariant ? "" : offer.hint,
    offer.refusal || (offer.warning && `⚠ ${offer.warning.replace(/\. .*\?$/, ".")}`),
  ];
  const lines = small.flatMap((line, place) => (line ? [make("small", place ? "" : "price", line)] : []));
  const button = make("button", isVariant ? "variant" : "", fromMarkup(offer.icon), make("span", "", offer.button, ...lines));
  Object.assign(button, { ariaLabel: name, ariaDescription: small.join(" ") });
  button.classList.toggle("refused", Boolean(offer.refusal));
  if (offer.tool) button.ariaPressed = String(offer.tool === tool);
  button.addEventListener("click", () => press(name));
  return button;
}

/**
 * @param {Menu | null} menu
 * @returns {[string, Offer][]} Each offer with its name.
 */
export function offersIn(menu) {
  const offers = [...(menu?.standing ?? []), ...(menu?.groups.flatMap(([, some]) => some) ?? [])];
  return offers.flatMap((offer) =>
    [offer, ...offer.variants].map((one) => /** @type {[string, Offer]} */ ([one === offer ? one.button : one.hint, one])),
  );
}
