import { HouseRules } from "../editors/house_rules.js";
import { byId } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { openTable } from "../shared/server.js";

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
    }
    seats.append(seat);
  }
}

form.addEventListener("input", nameTheNextStep);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await rules.review();
  const [lots, hints] = ["lots", "hints"].map((id) => byId(id, HTMLInputElement).checked);
  const clock = JSON.parse(byId("clock", HTMLSelectElement).value);
  openTable("/tables", { game, options: rules.options, seats: players(), start: rules.start, clock, lots, hints }).catch((problem) =>
    rules.refuse(problem),
  );
});

byId("begin", HTMLButtonElement).disabled = false;
