import { HouseRules } from "../editors/house_rules.js";
import { byId, notify, onFile } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { call, openTable } from "../shared/server.js";

const form = byId("set-up", HTMLFormElement);
const game = form.dataset.game;
const players = () => [...new FormData(form)].filter(([name]) => name.startsWith("seat-")).map(([, player]) => player);
const rules = new HouseRules(form, async (changed, file) => {
  showSeats(rules.seats);
  nameTheNextStep();
  const lab = `/games/${game}/lab`;
  byId("to-the-lab", HTMLAnchorElement).href = changed.length || rules.start ? await linkTo(file, lab) : lab;
});

function nameTheNextStep() {
  byId("online-only").hidden = !players().includes("invited");
  byId("begin").textContent = players().includes("invited") ? "Get the invitations" : "Start the game";
}

/** A house rule may change how many play. New seats go to easy bots. @param {string[]} names */
function showSeats(names) {
  const seats = byId("seats");
  while (seats.children.length > names.length) seats.lastElementChild?.remove();
  for (const name of names.slice(seats.children.length)) {
    const seat = /** @type {HTMLElement} */ (seats.children[0].cloneNode(true));
    seat.querySelector("legend")?.replaceChildren(name);
    for (const input of seat.querySelectorAll("input")) {
      Object.assign(input, { name: `seat-${seats.children.length}`, checked: input.value === "easy" });
      if (input.value === "trained") caption(input, "from a file");
    }
    seats.append(seat);
  }
}

/** The saved bot for each seat that has one, by its "Trained" button. @type {WeakMap<Element, object>} */
const savedBots = new WeakMap();
const botFile = byId("bot-file", HTMLInputElement);
/** @type {HTMLInputElement} */
let choosing;

/** @param {HTMLInputElement} button @param {string} words */
function caption(button, words) {
  button.parentElement?.querySelector("small")?.replaceChildren(words);
}

// Arrow keys also send a click as they pass over a radio button, and must not open the file chooser.
let isArrowKey = false;
form.addEventListener("keydown", ({ key }) => (isArrowKey = key.startsWith("Arrow")));
form.addEventListener("pointerdown", () => (isArrowKey = false));
byId("seats").addEventListener("click", ({ target }) => !isArrowKey && askForBot(target));

/** @param {EventTarget | null} button */
function askForBot(button) {
  if (!(button instanceof HTMLInputElement) || button.value !== "trained") return;
  choosing = button;
  botFile.click();
}

onFile(botFile, async (file) => {
  savedBots.set(choosing, await call(`/bots?game=${game}`, file));
  caption(choosing, file.name);
});

form.addEventListener("input", nameTheNextStep);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = [...byId("seats").querySelectorAll("input")].filter((button) => button.checked);
  const lacking = chosen.find((button) => button.value === "trained" && !savedBots.has(button));
  if (lacking) {
    notify("Choose the trained bot's file. The command “tinkertable train” makes one.");
    return askForBot(lacking);
  }
  const seats = chosen.map((button) => savedBots.get(button) ?? button.value);
  await rules.review();
  const [lots, hints] = ["lots", "hints"].map((id) => byId(id, HTMLInputElement).checked);
  const clock = JSON.parse(byId("clock", HTMLSelectElement).value);
  openTable("/tables", { game, options: rules.options, seats, start: rules.start, clock, lots, hints }).catch((problem) =>
    rules.refuse(problem),
  );
});

byId("begin", HTMLButtonElement).disabled = false;
