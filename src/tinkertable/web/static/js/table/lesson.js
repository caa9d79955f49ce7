// A lesson's page. It keeps what the learner has done, and the server stores nothing.
/** @import { LessonFrame } from "../shared/types" */
import { playABot } from "../lobby/quick_start.js";
import { announce } from "../shared/announcer.js";
import { readStored, store } from "../shared/browser_storage.js";
import { byId, drawLayer, make, onPress } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { has, makeBoard, usualPorts } from "./ports.js";
import { playSound, soundStep } from "./sounds.js";
import { makeRoomToAnswer, showSurroundings } from "./surroundings.js";
import { TableSync } from "./sync.js";

const { game = "", lesson, title = "" } = byId("main").dataset;
const LEARNED = `learned ${game}`;
/** @type {string[][]} */
const orders = [];
let wantedButton = "";
/** @type {(what: string, body: object) => Promise<any>} */
const ask = (what, body) => call(`/games/${game}/learn/${lesson}/${what}`, { orders, ...body });
const board = makeBoard(() => sync, ask);
board.cautions = false;

/** @type {TableSync} */
const sync = new TableSync(
  {
    ...usualPorts(board),
    fetchFrame: ({ step, log_from }) => ask("frame", { step, log_from }),
    async post(what, { actions = [] }) {
      await ask(what, { orders: [...orders, actions] });
      orders.push(actions);
    },
    async draw(frame, _log, _looksBack, animated) {
      drawLayer("advice", null);
      if (animated) soundStep(frame.cues);
      await board.show(frame, animated);
      showSurroundings(frame);
      if (frame.step === frame.steps) showTask(/** @type {LessonFrame} */ (frame));
    },
    forgetSecrets() {},
    showReplay() {},
    isConnected: () => false,
  },
  has("long-turns"),
);

/** @param {LessonFrame} frame */
function showTask({ task, after, version, button }) {
  wantedButton = button;
  pointAtButton();
  byId("status").textContent = title;
  byId("after").textContent = after;
  byId("task").textContent = task?.words ?? "";
  byId("onward").hidden = Boolean(task);
  byId("decision-body").scrollTo(0, 0);
  makeRoomToAnswer();
  drawLayer("advice", task?.overlay);
  announce(`${after} ${task?.words ?? "The lesson is done."}`);
  byId("main").dataset.version = String(version);
  if (task) return;
  store(LEARNED, [...new Set([...(readStored(LEARNED) ?? []), title])]);
  tickOff();
  playSound("won", 0.3);
  /** @type {HTMLElement} */ (byId("onward").firstElementChild).focus({ preventScroll: true });
}

function pointAtButton() {
  for (const button of byId("menu").querySelectorAll("button")) {
    if (button.classList.toggle("pointed", button.ariaLabel === wantedButton)) button.scrollIntoView({ block: "nearest" });
  }
}

function tickOff() {
  for (const link of byId("lessons").querySelectorAll("a:not(.done)")) {
    if (!readStored(LEARNED)?.includes(link.textContent)) continue;
    link.classList.add("done");
    link.append(make("span", "unseen", ", done"));
  }
}

new MutationObserver(pointAtButton).observe(byId("menu"), { childList: true });
onPress("again", () => location.reload());
if (document.getElementById("play")) onPress("play", () => playABot(game, Number(byId("play").dataset.players)));
tickOff();
sync.refresh();
