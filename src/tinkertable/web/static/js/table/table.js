/** @import { Company, Frame, Line } from "../shared/types" */
import { Advice } from "./advice.js";
import { Board } from "../board/board.js";
import { showCompany, showConnection, takeCarriedSeat } from "./room.js";
import { byId, notify } from "../shared/dom.js";
import { ask, choose } from "../shared/questions.js";
import { FreeBoard } from "../board/free_board.js";
import { News } from "../shared/updates.js";
import { announce, forgetSecrets, showPanels } from "./panels.js";
import { call } from "../shared/server.js";

/** Further behind than this, the page jumps to the present. */
const MOST_STEPS_ANIMATED = 14;
const PAUSE_BEFORE_ANOTHERS_STEP = 320;
const PAUSE_TO_READ_A_PANEL = 1100;
const PAUSE_IN_A_REPLAY = 700;
const WAITS_FOR_A_PUSH = 1500;

const path = `/tables/${byId("main").dataset.table}`;
const has = (/** @type {string} */ trait) => byId("main").classList.contains(trait);
const board = has("free") ? new FreeBoard(path, play) : new Board(play);
const advice = new Advice(path, play, (step) => goTo(() => step));
/** By the step that they led to: how many actions one order came to, so that a take-back undoes them all. */
const orders = new Map();
/** The latest frame, and the one on the screen. @type {Frame | undefined} */
let latest, /** @type {Frame | undefined} */ shown;
/** @type {Line[]} */
let log = [];
let facing = sessionStorage.getItem(`${path}/facing`) ?? undefined;
/** At a shared screen, the seat that has taken it over. A reload forgets it. @type {number | undefined} */
let holder;
let looksBack = false;
/** No animations until this screen next has a decision. */
let skipping = false;
/** The version last acted on, so that a double click acts once. @type {number | undefined} */
let sent;
let queue = Promise.resolve();
let online = false;
/** Stands for the replay that is running, if one is. @type {object | undefined} */
let replay;

/** One thing is drawn at a time, in the order asked. @param {() => Promise<void>} job */
function inTurn(job) {
  queue = queue.then(() => job()).catch(notify);
  return queue;
}

/**
 * @param {{step?: number, log_from?: number}} wanted
 * @returns {Promise<Frame>}
 */
function fetchFrame(wanted) {
  const query = Object.entries({ log_from: log.length, facing, holder, ...wanted }).filter(([, value]) => value !== undefined);
  return call(`${path}/frame?${query.map((pair) => pair.join("=")).join("&")}`);
}

/**
 * @param {Frame} frame
 * @param {boolean} animated
 */
async function show(frame, animated) {
  await board.show(frame, animated);
  shown = frame;
  showPanels(frame, looksBack ? log : log.slice(0, frame.step), looksBack);
  advice.show(frame);
  byId("main").dataset.version = frame.step === frame.steps ? String(frame.version) : "";
  board.playWaiting();
}

/** @param {Frame | null} [pushed] It saves asking, if it follows on from what the page has. */
async function catchUp(pushed) {
  const before = latest;
  const fits = pushed && before && pushed.version > before.version && pushed.log_from === log.length && pushed.facing === shown?.facing;
  let frame = fits ? pushed : await fetchFrame({});
  if (frame.version === before?.version && frame.viewer === before.viewer && frame.own.join() === before.own.join()) return;
  // The cover goes back on by itself, and only its button lifts it.
  if (frame.viewer !== holder) holder = undefined;
  const rewritten = frame.rewinds !== before?.rewinds || frame.viewer !== before.viewer;
  const known = log.length;
  if (before && frame.viewer !== before.viewer) forgetSecrets();
  if (before && rewritten) frame = await fetchFrame({ log_from: 0 });
  log = rewritten ? frame.log : [...log, ...frame.log];
  latest = frame;
  const continues = frame.rewinds === before?.rewinds;
  looksBack &&= continues && frame.steps > known && !rewritten;
  if (before) for (const line of continues ? log.slice(known).slice(-MOST_STEPS_ANIMATED) : [frame.log_notes.at(-1) ?? { text: "Taken back." }]) announce(line.text);
  if (looksBack && shown) {
    await show({ ...shown, steps: frame.steps }, false);
  } else if (has("long-turns")) {
    await show(frame, continues && !skipping && !document.hidden && frame.steps > known);
  } else if (continues && !skipping && frame.steps > known && frame.steps - known <= MOST_STEPS_ANIMATED) {
    for (let step = known + 1; step <= frame.steps; step++) await playStep(step, frame);
  } else {
    await show(frame, false);
  }
  skipping &&= !frame.deciding && !frame.over;
  if (frame.deciding || frame.over) announce(`${frame.status}${frame.over ? "" : "."} ${frame.prompt}`);
}

/**
 * @param {number} step
 * @param {Frame} last
 */
async function playStep(step, last) {
  const frame = step === last.steps ? last : await fetchFrame({ step });
  const hurried = board.isRepeating || skipping || document.hidden;
  if (!last.own.includes(log[step - 1].seat) && !hurried && log[step - 1].text) {
    const pause = shown?.panel?.fresh ? PAUSE_TO_READ_A_PANEL : PAUSE_BEFORE_ANOTHERS_STEP;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  await show(frame, !hurried);
}

/**
 * @param {Company} company
 * @param {Frame | null} pushed
 */
function hear(company, pushed) {
  online = company.online;
  showCompany(company);
  // A double click is over once the table has answered, even with only an offer.
  if (company.offer) sent = undefined;
  inTurn(async () => {
    if (company.version !== latest?.version || company.own.join() !== latest.own.join()) await catchUp(pushed);
  });
}

/** @param {boolean} on */
async function playReplay(on) {
  const mine = (replay = on ? {} : undefined);
  byId("replay").ariaPressed = String(on);
  if (on && shown?.step === latest?.steps) await goTo(() => 0, mine);
  while (on && replay === mine && shown && latest && shown.step < latest.steps) {
    const from = shown.step;
    if (log[from].text) await new Promise((resolve) => setTimeout(resolve, PAUSE_IN_A_REPLAY / (has("long-turns") ? 3 : 1)));
    if (replay === mine) await goTo((step) => step + 1, mine);
    if (shown.step === from) break;
  }
  if (on && replay === mine) playReplay(false);
}

/**
 * @param {(step: number) => number} move
 * @param {object} [forReplay] Any other move stops a replay.
 */
function goTo(move, forReplay) {
  if (replay !== forReplay) playReplay(false);
  return inTurn(async () => {
    if (!shown || !latest) return;
    const step = Math.min(Math.max(move(shown.step), 0), latest.steps);
    if (step === shown.step) return;
    looksBack = step < latest.steps;
    announce(log[step - 1]?.text ?? "The start of the game.");
    await show(await fetchFrame({ step }), step === shown.step + 1);
  });
}

/**
 * Nothing is shown until the server has stored it.
 * @param {string} what
 * @param {object} body
 * @param {Frame | undefined} seen The frame that the change was decided on.
 */
async function change(what, body, seen = shown) {
  if (sent === seen?.version) return false;
  sent = seen?.version;
  notify();
  const done = await call(`${path}/${what}`, { version: sent, ...body }).then(
    () => true,
    (problem) => (notify(problem), false),
  );
  if (!done) sent = undefined;
  const pushes = done && online && news.live;
  setTimeout(() => (!pushes || latest?.version === seen?.version) && inTurn(catchUp), pushes ? WAITS_FOR_A_PUSH : 0);
  return done;
}

/** @param {string[]} actions */
function play(...actions) {
  // Whoever plays has the screen, even if they had nothing to hide until now.
  holder = shown?.actor ?? undefined;
  orders.set((shown?.steps ?? 0) + actions.length, actions.length);
  return change("actions", { actions });
}

/** @param {number | undefined} seat */
function takeOver(seat) {
  return inTurn(() => ((holder = seat), catchUp()));
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
function onPress(id, act) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled !== "true" && act());
}

onPress("first", () => goTo(() => 0));
onPress("earlier", () => goTo((step) => step - 1));
onPress("later", () => goTo((step) => step + 1));
onPress("last", () => goTo(() => Infinity));
onPress("to-now", () => goTo(() => Infinity).then(() => byId("last").focus({ preventScroll: true })));
onPress("show-rules", () => byId("rules", HTMLDialogElement).showModal());
document.getElementById("show-tree")?.addEventListener("click", () => {
  byId("rules", HTMLDialogElement).showModal();
  byId("tree").scrollIntoView();
  byId("tree").focus();
});
onPress("replay", () => playReplay(!replay));
onPress("flip", () =>
  inTurn(async () => {
    if (!shown) return;
    facing = String(shown.facing + 1);
    sessionStorage.setItem(`${path}/facing`, facing);
    if (online) news.connect();
    await show(await fetchFrame({ step: shown.step }), false);
  }),
);
onPress("take-back", async () => {
  const warning = "The die has been rolled since your last decision. If you take it back, it will be rolled anew.";
  if (latest?.take_back_rerolls && !(await ask(warning, "Take back"))) return;
  board.letGo();
  await inTurn(catchUp);
  change("take-back", { decisions: orders.get(latest?.steps) ?? 1 }, latest);
});
byId("cover").lastElementChild?.addEventListener("click", () => takeOver(latest?.awaited ?? undefined));
onPress("hand-over", () => takeOver(undefined));
onPress("skip", () => {
  skipping = true;
  call(`${path}/skip`, {}).catch(notify);
});
onPress("resign", async () => {
  const { playing = [], seats = [] } = latest ?? {};
  const warning = seats.length > 2 ? " It counts as a loss. While the others have a game to play, a bot plays the seat on." : "";
  const answers = playing.length > 1 ? playing.map((seat) => `${seats[seat].name} resigns`) : ["Resign"];
  const answer = await choose(`${playing.length > 1 ? "Who resigns" : "Resign this game"}?${warning}`, answers);
  if (answer === null) return;
  skipping = true;
  await call(`${path}/resign`, { seat: playing[answer] }).catch(notify);
  inTurn(catchUp);
});

byId("log").addEventListener("click", (event) => {
  const step = event.target instanceof HTMLElement && event.target.dataset.step;
  if (step) goTo(() => Number(step));
});
byId("typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = byId("typed-action", HTMLInputElement);
  await goTo(() => Infinity);
  if (input.value.trim() && (await play(input.value))) input.value = "";
});
addEventListener("keydown", (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.target instanceof Element && event.target.closest("input, dialog");
  if (way && !taken && !event.defaultPrevented && !event.altKey) goTo((step) => step + way);
});

await takeCarriedSeat().catch(notify);
inTurn(catchUp).then(() => {
  const notice = sessionStorage.getItem(location.pathname);
  if (notice) notify(`${notice} It is opened up to there.`);
  sessionStorage.removeItem(location.pathname);
  if (location.pathname.endsWith("/replay")) playReplay(true);
});
const news = new News(path, hear, showConnection, () => (facing === undefined ? "" : `?facing=${facing}`));
