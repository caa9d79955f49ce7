/** @import { Opening } from "../shared/types" */
import { HouseRules } from "../editors/house_rules.js";
import { byId, make, notify, onFile } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { Parameters } from "./parameters.js";

const BUTTONS = {
  playtest: "Run the playtest",
  compare: "Compare them",
  sweep: "Run the sweep",
  tune: "Find the change",
  solve: "Solve it",
};
const AIMS = ["fair", "draws", "prices", "skill"];

const form = byId("order", HTMLFormElement);
const game = form.dataset.game;
const kinds = /** @type {RadioNodeList} */ (form.elements.namedItem("kind"));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const parameters = new Parameters();
/** An earlier order, which this one starts from. */
const like = JSON.parse(form.dataset.like ?? "null");
const noOpening = byId("opening").textContent ?? "";
/** The text of a saved game. @type {string | null} */
let opening = null;
let hasChosen = Boolean(like);

/** Browsers have stored the parameters under the key `dials`. @type {import("../editors/house_rules.js").Extras} */
const extras = {
  read: () => ({ hasChosen, dials: parameters.all, opening, words: byId("opening").textContent }),
  write(kept) {
    hasChosen = kept.hasChosen;
    parameters.all = kept.dials;
    startFrom(kept.opening, kept.words);
  },
};
const rules = new HouseRules(
  form,
  (changed) => {
    // Whoever changes a rule most likely wants to know what that does.
    if (!hasChosen) kinds.value = changed.length ? "compare" : "playtest";
    const base = byId("base", HTMLSelectElement);
    const picked = base.value;
    base.replaceChildren(...bases().map(({ name }) => make("option", "", name)));
    const place = bases().findIndex(({ name }) => name === picked);
    base.selectedIndex = Math.max(0, place);
    showKind();
  },
  extras,
);

function bases() {
  const earlier = like && Object.keys(like.base).length ? [{ name: "The same base as before", options: like.base }] : [];
  return [...earlier, { name: "The game as written", options: {} }, ...rules.offered.slice(1)];
}

/** Whether the user says which rules to vary. */
function varies() {
  return kinds.value === "sweep" || (kinds.value === "tune" && !field("lab-chooses").checked);
}

async function showKind() {
  const kind = /** @type {keyof typeof BUTTONS} */ (kinds.value);
  for (const part of form.querySelectorAll("[data-for]")) part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(kind));
  byId("own-choice").hidden = !varies();
  byId("second-bot").hidden = kind !== "playtest" || !field("bots").value;
  byId("begin").textContent = BUTTONS[kind];
  parameters.limit(kind === "sweep" ? 2 : Number(form.dataset.mostParameters));
  if (varies()) {
    await call(`/games/${game}/parameters`, { options: rules.options }).then(
      (offered) => parameters.offer(offered),
      (problem) => rules.refuse(problem),
    );
  }
}

/**
 * @param {string | null} text
 * @param {string} words
 */
function startFrom(text, words) {
  opening = text;
  byId("opening").textContent = words;
  [byId("choose-opening").hidden, byId("drop-opening").hidden] = [Boolean(text), !text];
}

function order() {
  const [kind, games, length] = [kinds.value, field("games").value, field("aim-length").value];
  return {
    kind,
    game,
    name: rules.name,
    options: rules.options,
    base: kind === "compare" ? bases()[byId("base", HTMLSelectElement).selectedIndex]?.options : {},
    vary: varies() ? parameters.chosen : {},
    aims: [...AIMS.filter((aim) => field(`aim-${aim}`).checked), ...(length ? [`length=${length}`] : [])],
    trials: field("trials").value,
    bots: field("bots").value || null,
    check: field("check").checked,
    games: games || null,
    precision: games ? null : field("precision").value,
    seed: field("seed").value || 1,
    start: (kind === "solve" ? null : opening) ?? rules.start,
  };
}

if (like) {
  kinds.value = like.kind;
  for (const id of ["bots", "games", "precision", "seed", "trials"]) field(id).value = like[id] ?? field(id).value;
  for (const aim of AIMS) field(`aim-${aim}`).checked = like.aims.includes(aim);
  field("aim-length").value = like.aims.join().match(/length=(\d+)/)?.[1] ?? "";
  field("check").checked = like.check;
  field("lab-chooses").checked = !Object.keys(like.vary).length;
  field("rules-name").value = like.name;
  for (const [key, values] of Object.entries(like.vary)) parameters.add(key, values);
  if (like.start) startFrom(like.start, "The same start as before.");
  byId("more", HTMLDetailsElement).open = Boolean(like.start || like.games);
}

for (const choice of kinds) {
  choice.addEventListener("click", () => {
    hasChosen = true;
    showKind();
  });
}
onFile(byId("load-opening", HTMLInputElement), async (file) => {
  /** @type {Opening} */
  const { text, words, options } = await call(`/games/${game}/opening`, file);
  startFrom(text, words);
  rules.remember();
  if (options) await rules.fill({ name: "", options });
});
// Buttons add and remove parameters and the opening.
form.addEventListener("click", () => rules.remember());
form.addEventListener("change", () => rules.remember());
for (const id of ["bots", "lab-chooses"]) byId(id).addEventListener("change", showKind);
byId("drop-opening").addEventListener("click", () => startFrom(null, noOpening));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const twice = varies() && parameters.repeated;
  if (twice) return notify(`“${twice}” is chosen twice. Choose it once, with all of its values.`);
  const begin = byId("begin", HTMLButtonElement);
  begin.disabled = true;
  await rules.review();
  await call("/lab", order()).then(
    ({ url }) => location.assign(url),
    (problem) => rules.refuse(problem),
  );
  begin.disabled = false;
});
byId("begin", HTMLButtonElement).disabled = false;
