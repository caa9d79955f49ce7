/** @import { RunNews, RunProgress, Variant } from "../shared/types" */
import { offerExamples } from "/static/results/examples.js";
import { byId, download, make, makeButton, notify } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";
import { call, openTable } from "../shared/server.js";

const MILLISECONDS_BETWEEN_LOOKS = 600;
const main = byId("main");
const { run, game, item } = main.dataset;

async function follow() {
  try {
    /** @type {RunProgress} */
    const { under_way, state, ahead, news } = await call(`/lab/${run}`);
    if (!under_way) return location.reload();
    notify();
    const waiting = ahead ? `Waiting for ${ahead} other run${ahead > 1 ? "s" : ""}` : "Starting";
    const stage = state === "stopping" ? "Stopping" : (!ahead && news.stage) || waiting;
    if (byId("stage").textContent !== stage) byId("stage").textContent = stage;
    if (news.stage) show(news);
  } catch (problem) {
    notify(problem);
  }
  setTimeout(follow, MILLISECONDS_BETWEEN_LOOKS);
}

/** @param {RunNews} news */
function show({ played = 0, total = 0, wins = [], answer = "" }) {
  if (answer && byId("answer").textContent !== answer) byId("answer").textContent = answer;
  if (answer) byId("so-far").hidden = false;
  if (!total) return;
  Object.assign(byId("progress"), { max: total, value: played });
  byId("played").textContent = `${played.toLocaleString("en")} of ${played < total ? "about " : ""}${total.toLocaleString("en")} games`;
  const names = [...new Set(wins.flatMap(([, standings]) => standings.map(([name]) => name)))];
  const rows = byId("standings");
  // Rows are reused where possible, so that their bands animate.
  const layout = JSON.stringify([names, wins.length]);
  if (rows.dataset.layout !== layout) {
    rows.dataset.layout = layout;
    const gauge = (/** @type {string} */ title) =>
      make("div", "gauge", make("span", "", wins.length > 1 ? title : ""), make("span", "band"), make("span", ""));
    rows.replaceChildren(...names.map((name) => make("div", "standing", make("b", "", name), ...wins.map(([title]) => gauge(title)))));
  }
  for (const [row, name] of names.entries()) {
    for (const [place, [, standings]] of wins.entries()) {
      const [, rate, low, high] = standings.find(([own]) => own === name) ?? [name, null, 0, 1];
      const [, band, figure] = /** @type {HTMLElement[]} */ ([...rows.children[row].children[place + 1].children]);
      for (const [end, value] of Object.entries({ rate: rate ?? 0.5, low, high })) band.style.setProperty(`--${end}`, `${100 * value}%`);
      figure.textContent = `${Math.round(100 * low)}–${Math.round(100 * high)}%`;
    }
  }
}

/** @type {(path: string) => Promise<Variant>} */
const fetchVariant = call;
/** By button: what it does with the chosen variant's route. @type {Record<string, (variant: string) => Promise<unknown>>} */
const commands = {
  play: (variant) => openTable(`${variant}/table`, { others: "easy" }),
  invite: (variant) => openTable(`${variant}/table`, { others: "invited" }),
  again: async (variant) => location.assign(await linkTo((await fetchVariant(variant)).file, `/games/${game}/lab?like=${run}`)),
  adopt: async (variant) => adopt((await fetchVariant(variant)).options),
  save: async (variant) => download(`${game}-house-rules.json`, (await fetchVariant(variant)).file),
};
for (const [name, command] of Object.entries(commands)) {
  main.querySelector(`:is(.next, .keep) [data-do=${name}]`)?.addEventListener("click", () => {
    command(`/lab/${run}/variants/${main.querySelector("select")?.value ?? 0}`).catch(notify);
  });
}

for (const button of main.querySelectorAll("button")) {
  const { try: change, exploit } = button.dataset;
  if (change === undefined && !exploit) continue;
  button.hidden = false;
  const options = change && JSON.parse(change).options;
  if (item && Object.keys(options || {}).length) button.after(makeButton("Make it in my game", () => adopt(options)));
  if (item && change === "") button.textContent = "Change it in the workshop";
  button.addEventListener("click", () => (exploit ? openTable(`/lab/${run}/exploit`, JSON.parse(exploit)) : tryOut(change)).catch(notify));
}

/** The workshop makes the change, so that it can be undone there. @param {object} options */
function adopt(options) {
  sessionStorage.setItem(`change to ${item}`, JSON.stringify(options));
  location.assign(`/workshop/${item}`);
}

/** Where the lab knows no change to make, the form opens for one. @param {string} [change] */
async function tryOut(change) {
  const form = item ? `/workshop/${item}` : `/games/${game}/lab?like=${run}`;
  location.assign(change ? (await call(`/lab/${run}/try`, JSON.parse(change))).url : form);
}

document.getElementById("stop")?.addEventListener("click", () => call(`/lab/${run}/stop`, {}).catch(notify));
offerExamples(main, (record) => openTable("/records", record).catch(notify));
if (document.getElementById("live")) follow();
