// The dialog in which a rule, a step or a part of one is chosen.
/** @import { RuleOffer, RuleMenu } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, make, makeButton } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { complain } from "./draft.js";

const dialog = byId("rule-menu", HTMLDialogElement);
const typed = byId("typed", HTMLInputElement);
/** A menu that comes after the author has moved on is not shown. */
let latestAsked = 0;
/** The id of the button that opened it. An edit draws that button anew, so the browser cannot give it the focus back. */
let opener = "";
dialog.addEventListener("close", () => document.getElementById(opener)?.focus());

/**
 * @param {Draft} draft
 * @param {object} edit The edit that the menu is to complete.
 */
export async function openMenu(draft, edit) {
  await draft.settled();
  const main = byId("main");
  const [mine, tab] = [++latestAsked, main.dataset.tab];
  main.ariaBusy = "true";
  const menu = await call("/workbench/menu", { text: draft.shown, edit }).catch(complain);
  main.ariaBusy = null;
  if (menu && mine === latestAsked && tab === main.dataset.tab) showMenu(draft, menu);
}

/**
 * @param {Draft} draft
 * @param {RuleMenu} menu
 */
export function showMenu(draft, { title, sections, typed: blank, words, further }) {
  let isSent = false;
  if (!dialog.open) opener = document.activeElement?.id ?? "";
  /** A second click would be made to lines that have moved. @param {object} edit */
  async function use(edit) {
    if (isSent) return;
    isSent = true;
    if (await draft.edit(edit)) dialog.close();
    isSent = false;
  }
  /** @param {RuleOffer} offer */
  function button({ label, edit, help }) {
    const made = makeButton(label, () => use(edit), label);
    if (help) made.append(make("small", "", help));
    made.ariaDescription = help;
    return made;
  }
  function showOffers() {
    const wanted = typed.value === words ? [] : typed.value.toLowerCase().split(" ");
    const lists = sections.map(({ heading, offers }) => {
      const found = offers.filter(({ label }) => wanted.every((word) => label.toLowerCase().includes(word)));
      return found.length ? [make("h3", "", heading), make("div", "", ...found.map(button))] : [];
    });
    byId("offers").replaceChildren(...lists.flat());
  }
  byId("rule-menu-title").textContent = title;
  byId("further").replaceChildren(...further.map(({ label, edit }) => makeButton(label, () => openMenu(draft, edit))));
  Object.assign(typed, { value: words, oninput: showOffers });
  byId("typing").hidden = !blank;
  byId("typing").onsubmit = (event) => {
    event.preventDefault();
    use({ ...blank, words: typed.value });
  };
  showOffers();
  dialog.showModal();
  complain();
  dialog.scrollTo(0, 0);
  // On a touch screen, the keyboard would cover the offers.
  if (blank && (!sections.length || matchMedia("(pointer: fine)").matches)) {
    typed.focus();
    typed.select();
  }
}
