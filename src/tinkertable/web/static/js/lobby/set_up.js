import { HouseRules } from "../editors/house_rules.js";
import { byId, notify } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { call, openTable } from "../shared/server.js";
import { Seating } from "./seating.js";

const form = byId("set-up", HTMLFormElement);
const game = form.dataset.game ?? "";
const counts = [...(document.getElementById("count")?.querySelectorAll("input") ?? [])];
const seating = new Seating(game, () => {
  byId("online-only").hidden = !seating.invites;
  byId("begin").textContent = seating.invites ? "Get the invitations" : "Start the game";
});
const rules = new HouseRules(form, async (changed, file) => {
  seating.show(rules.seats);
  showCount();
  const lab = `/games/${game}/lab`;
  byId("to-the-lab", HTMLAnchorElement).href = changed.length || rules.start ? await linkTo(file, lab) : lab;
});

function showCount() {
  for (const button of counts) button.checked = Number(button.value) === rules.seats.length;
}

/** Settles once the form has as many seats as were last asked for. */
let counted = Promise.resolve();
for (const button of counts) {
  button.addEventListener("change", () => {
    counted = counted.then(async () => {
      try {
        await rules.fill({ options: await call(`/games/${game}/players/${button.value}`, { options: rules.options }) });
      } catch (problem) {
        rules.refuse(problem);
        showCount();
      }
    });
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await counted;
  if (seating.askForMissingBot()) return notify("Choose the trained bot's file. The command “tinkertable train” makes one.");
  await rules.review();
  const [lots, hints] = ["lots", "hints"].map((id) => byId(id, HTMLInputElement).checked);
  const clock = JSON.parse(byId("clock", HTMLSelectElement).value);
  const wanted = { game, options: rules.options, start: rules.start, clock, lots, hints, ...seating.read() };
  openTable("/tables", wanted).catch((problem) => rules.refuse(problem));
});

byId("begin", HTMLButtonElement).disabled = false;

const copy = document.getElementById("to-the-workshop");
copy?.addEventListener("click", () => openTable("/workshop", { ...copy.dataset }).catch(notify));
