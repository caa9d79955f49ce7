// The table's page: its buttons and keys, wired to `TableSync`.

import { byId, notify, onPress } from "../shared/dom.js";
import { switchNotifications } from "../shared/notifications.js";
import { ask, choose } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { warnings } from "../shared/switches.js";
import { Updates } from "../shared/updates.js";
import { forgetSecrets, showControls } from "./controls.js";
import { Hints } from "./hints.js";
import { showLog } from "./log.js";
import { recapStart, showNews } from "./news.js";
import { has, makeBoard, usualPorts } from "./ports.js";
import { Review } from "./review.js";
import { showConnection, showRoom, takeCarriedSeat } from "./room.js";
import { soundStep } from "./sounds.js";
import { makeRoomToAnswer, showSurroundings, showThreat } from "./surroundings.js";
import { TableSync } from "./sync.js";

const WAITS_FOR_THE_SOCKET = 500;
const path = `/tables/${byId("main").dataset.table}`;
/** @type {(what: string, body: object) => Promise<any>} */
const post = (what, body) => call(`${path}/${what}`, body);
/** @type {(...actions: string[]) => Promise<boolean>} */
const play = (...actions) => sync.play(...actions);
/** @type {(move: (step: number) => number) => Promise<void>} */
const goTo = (move) => sync.goTo(move);
const board = makeBoard(() => sync, post);
const hints = new Hints(path, play);
const review = new Review(path, (step) => goTo(() => step));
/** @type {import("./sync.js").Ports} */
const ports = {
  ...usualPorts(board),
  fetchFrame(wanted) {
    const query = Object.entries(wanted).filter(([, value]) => value !== undefined);
    return call(`${path}/frame?${query.map((pair) => pair.join("=")).join("&")}`);
  },
  post,
  async draw(frame, log, looksBack, animated) {
    if (animated && (frame.cues.length || log[frame.step - 1]?.text)) soundStep(frame.cues);
    await board.show(frame, animated);
    showSurroundings(frame);
    showControls(frame, log, looksBack);
    showLog(log, frame);
    showNews(frame, sync.isOnline);
    hints.show(frame);
    review.show(frame);
    if (frame.deciding) makeRoomToAnswer();
    byId("main").dataset.version = frame.step === frame.steps ? String(frame.version) : "";
  },
  forgetSecrets,
  showReplay: (isOn) => byId("replay").setAttribute("aria-pressed", String(isOn)),
  isConnected: () => updates.live,
};
/** @type {TableSync} */
const sync = new TableSync(ports, has("long-turns"), sessionStorage.getItem(`${path}/facing`) ?? undefined);

onPress("first", () => goTo(() => 0));
onPress("earlier", () => goTo((step) => step - 1));
onPress("later", () => goTo((step) => step + 1));
onPress("last", () => goTo(() => Infinity));
onPress("to-now", () => goTo(() => Infinity).then(() => byId("decision-body").focus({ preventScroll: true })));
onPress("notify", switchNotifications);
document.getElementById("warnings")?.addEventListener("click", () => {
  warnings.isOn = !warnings.isOn;
  showThreat();
});
byId("more").addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("button:not([aria-pressed])")) byId("more").togglePopover(false);
  },
  true,
);
document.getElementById("show-tree")?.addEventListener("click", () => {
  byId("rules", HTMLDialogElement).showModal();
  byId("tree").scrollIntoView();
  byId("tree").focus();
});
onPress("replay", () => sync.replay(!sync.isReplaying));
onPress("replay-recap", () => sync.replay(true, recapStart()));
onPress("flip", () =>
  sync.flip((facing) => {
    sessionStorage.setItem(`${path}/facing`, facing);
    if (sync.isOnline) updates.connect();
  }),
);
onPress("take-back", async () => {
  const warning = "The die has been rolled since your last decision. If you take it back, it will be rolled anew.";
  if (sync.latest?.take_back_rerolls && !(await ask(warning, "Take back"))) return;
  board.letGo();
  sync.takeBack();
});
byId("cover").lastElementChild?.addEventListener("click", () => sync.takeOver(sync.latest?.awaited ?? undefined));
onPress("hand-over", () => sync.takeOver(undefined));
onPress("skip", () => {
  sync.skipAnimations();
  return call(`${path}/skip`, {});
});
onPress("resign", async () => {
  const { playing = [], seats = [] } = sync.latest ?? {};
  const othersPlayOn = seats.length > 2 && (sync.isOnline || playing.length > 1);
  const warning = othersPlayOn ? " It counts as a loss. While the others have a game to play, a bot plays the seat on." : "";
  const answers = playing.length > 1 ? playing.map((seat) => `${seats[seat].name} resigns`) : ["Resign"];
  const answer = await choose(`${playing.length > 1 ? "Who resigns" : "Resign this game"}?${warning}`, answers);
  if (answer === null) return;
  sync.skipAnimations();
  await call(`${path}/resign`, { seat: playing[answer] }).catch(notify);
  sync.refresh();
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
const { promise: firstNews, resolve: heard } = Promise.withResolvers();
const updates = new Updates(
  path,
  (room, pushed) => {
    showRoom(room);
    heard(sync.hear(room, pushed));
  },
  showConnection,
  () => sync.query,
);
// The first frame comes with the socket's first message, unless sockets are slow or blocked.
await Promise.race([firstNews, new Promise((resolve) => setTimeout(resolve, WAITS_FOR_THE_SOCKET))]);
if (!sync.latest) await sync.refresh();
const notice = sessionStorage.getItem(location.pathname);
if (notice) notify(notice);
sessionStorage.removeItem(location.pathname);
if (location.pathname.endsWith("/replay")) sync.replay(true);
