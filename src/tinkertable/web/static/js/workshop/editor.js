// The workshop's editor: its tabs, the try beside them, and what can be done with the game.
/** @import { Link, Reading } from "../shared/types" */
import { ownName } from "../shared/chat.js";
import { byId, download, onPress } from "../shared/dom.js";
import { askForText } from "../shared/questions.js";
import { call, openTable } from "../shared/server.js";
import { linkBox } from "../shared/sharing.js";
import { Asks, isOnlyBegun } from "./asks.js";
import { complain, Draft } from "./draft.js";
import { Keeper } from "./keeper.js";
import { Painter } from "./painter.js";
import { openMenu } from "./rule_menu.js";
import { showSentences } from "./sentences.js";
import { showSheets } from "./sheets.js";
import { area, followText, selectLine } from "./text.js";
import { openVersions } from "./versions.js";

const main = byId("main");
const { item = "", version } = main.dataset;
const draft = new Draft(area.value);
const keeper = new Keeper(draft, item, Number(version));
const painter = new Painter(draft);
const trial = byId("trial", HTMLIFrameElement);
const isWide = matchMedia("(min-width: 62rem)");
const asks = new Asks(draft, showLine, (played) => {
  draft.position = null;
  for (const id of ["has-a-bot", "pose"]) byId(id).ariaPressed = "false";
  tellTrial({ played });
  if (!isWide.matches) showTab("try");
});
const isOn = (/** @type {string} */ id) => byId(id).ariaPressed === "true";

/** @param {string} tab */
function showTab(tab) {
  main.dataset.tab = tab;
  for (const part of main.querySelectorAll("section")) part.hidden = Boolean(part.dataset.tab) && part.dataset.tab !== tab;
  for (const button of main.querySelectorAll("[data-shows]"))
    button.ariaCurrent = button.getAttribute("data-shows") === tab ? "true" : null;
  history.replaceState(null, "", `#${tab}`);
  if (draft.isPosing && !["board", "try"].includes(tab)) draft.pose(false);
}

/** A table's rows are no sentences, so they are shown in the text. @param {number} number */
function showLine(number) {
  const sentence = byId("sentences").querySelector(`[data-number="${number}"]`);
  showTab(sentence && main.dataset.tab !== "text" ? "rules" : "text");
  if (main.dataset.tab === "text") return selectLine(number);
  byId("sentences").querySelector(".shown")?.classList.remove("shown");
  sentence?.classList.add("shown");
  sentence?.scrollIntoView({ block: "center" });
  sentence?.querySelector("button")?.focus();
}

function tellTrial(more = {}) {
  if (!draft.reading?.players) return;
  const switches = { has_a_bot: isOn("has-a-bot"), fixes_rolls: isOn("fixes-rolls"), asks_why: isOn("asks-why") };
  trial.contentWindow?.postMessage({ text: draft.text, position: draft.position, ...switches, ...more }, location.origin);
}

/** @param {Reading} reading */
function show(reading) {
  const [focused, { isPosing }] = [document.activeElement?.id, draft];
  byId("title").textContent = reading.title || "My game";
  document.title = `${byId("title").textContent} · Workshop · Tinkertable`;
  painter.show(reading);
  showSheets(draft, reading);
  showSentences(byId("sentences"), draft, reading, () => !isPosing);
  showSentences(byId("posed-steps"), draft, reading, ({ words }) => isPosing && words[0].text === "set up");
  asks.show(reading);
  byId("posing").hidden = !isPosing;
  byId("pose").ariaPressed = String(isPosing || draft.position !== null);
  const steps = "Choose a board, add pieces or cards, and pick some ready-made rules. Your game then appears here.";
  byId("unplayable").textContent = isOnlyBegun(reading) ? steps : "Your game appears here again once its mistakes are mended.";
  byId("unplayable").hidden = reading.players > 0;
  trial.hidden = !reading.players;
  tellTrial();
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
}

async function playable() {
  await keeper.checkpoint();
  if (draft.isPosing) await draft.pose(false);
  if (draft.reading?.players) return draft.text;
  if (main.dataset.tab === "try") showTab("rules");
  throw new Error(
    draft.reading && isOnlyBegun(draft.reading) ? "Give the game some rules first." : "Mend the mistakes in the rules first.",
  );
}

async function share() {
  const source = await playable();
  /** @type {Link} */
  const link = await call("/workshop/share", { text: source });
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link.url).hostname);
  const reach = isLocal ? " For now it works only on this computer. Play a friend online to open it to your home network." : "";
  const help = `Whoever has it can play, read, print and copy the game as it is now. Later edits stay private.${reach}`;
  byId("link").replaceChildren(linkBox(isLocal ? { ...link, qr: "" } : link, "A link to this version", help));
  byId("own-page", HTMLAnchorElement).href = new URL(link.url).pathname;
  const seats = ["human", ...Array((draft.reading?.players ?? 2) - 1).fill("invited")];
  byId("invite").onclick = () => openTable("/tables", { source, seats, names: [ownName.get()] }).catch(complain);
  byId("sharing", HTMLDialogElement).showModal();
}

for (const button of main.querySelectorAll("[data-shows]"))
  button.addEventListener("click", () => showTab(button.getAttribute("data-shows") ?? ""));
for (const id of ["has-a-bot", "fixes-rolls", "asks-why"]) {
  onPress(id, () => {
    byId(id).ariaPressed = String(!isOn(id));
    tellTrial();
  });
}
onPress("title", async () => {
  const words = await askForText("What is your game called?", "Rename", byId("title").textContent ?? "");
  if (words) await draft.pose(false).then(() => draft.edit({ op: "title", words }));
});
onPress("add-pieces", () => draft.edit({ op: "add table", words: "pieces" }));
onPress("add-cards", () => draft.edit({ op: "add table", words: "cards" }));
onPress("recipes", () => openMenu(draft, { op: "recipe" }));
onPress("add-rule", () => openMenu(draft, { op: "add" }));
onPress("pose", () => draft.pose(true).then(() => showTab("board")));
onPress("pose-more", async () => {
  if (!byId("posed-steps").childElementCount) await draft.edit({ op: "add", words: "set up:" });
  [...byId("posed-steps").querySelectorAll("button")].at(-1)?.focus();
});
onPress("pose-done", () => draft.pose(false).then(() => isWide.matches || showTab("try")));
onPress("pose-drop", () => {
  draft.position = null;
  return draft.pose(false);
});
onPress("show-versions", () => openVersions(draft, keeper, item));
onPress("share", share);
onPress("download", () => download(`${byId("title").textContent}.game`, new Blob([draft.text])));
onPress("test", async () => openTable("/lab", { kind: "playtest", game: "", source: await playable(), item }));
addEventListener("message", ({ origin, data }) => origin === location.origin && (data.line ? showLine(data.line) : tellTrial()));
addEventListener("pageshow", (event) => event.persisted && location.reload());
isWide.addEventListener("change", () => isWide.matches && main.dataset.tab === "try" && showTab("board"));
draft.addEventListener("reading", () => draft.reading && show(draft.reading));
followText(draft);

const [suggested, asked] = [sessionStorage.getItem(`change to ${item}`), location.hash.slice(1)];
sessionStorage.removeItem(`change to ${item}`);
showTab(["sheets", "rules", "text", ...(isWide.matches ? [] : ["try"])].includes(asked) ? asked : "board");
await draft.edit();
if (suggested && (await draft.adopt(JSON.parse(suggested)))) await openVersions(draft, keeper, item);
