// The game beside the editor, which tells it the text. It keeps what has been played, and the server stores nothing.
/** @import { TrialFrame } from "../shared/types" */
import { Board } from "../board/board.js";
import { byId, fromMarkup, make, makeButton, notify, onPress } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { showLog } from "../table/log.js";
import { usualPorts } from "../table/ports.js";
import { soundStep } from "../table/sounds.js";
import { makeRoomToAnswer, showSurroundings } from "../table/surroundings.js";
import { TableSync } from "../table/sync.js";

let trial = { text: "", position: null, has_a_bot: false, fixes_rolls: false };
/** @type {string[]} */
let played = [];
/** How many steps there were before each action of the author's. @type {number[]} */
let marks = [];
let [version, rewinds] = [0, 0];
/** @type {(what: string, body: object) => Promise<any>} */
const ask = (what, body) => call(`/workbench/${what}`, { ...trial, played, ...body });
const board = new Board((...actions) => sync.play(...actions));
board.cautions = false;

/** @type {TableSync} */
const sync = new TableSync(
  {
    ...usualPorts(board),
    async fetchFrame({ step, log_from }) {
      const asked = { version, rewinds };
      /** @type {TrialFrame} */
      const frame = await ask("frame", { step, log_from });
      if (asked.version === version) played = frame.played;
      return { ...frame, ...asked };
    },
    async post(_, { actions: [action] = [] }) {
      if (board.asksWhy) {
        byId("why").replaceChildren(...linked(await ask("why", { action })));
        rewinds++;
      } else {
        await ask("action", { action });
        marks.push(played.push(action) - 1);
      }
      version++;
      byId("main").ariaBusy = "true";
    },
    async draw(frame, log, _looksBack, animated) {
      if (animated) soundStep(frame.cues);
      await board.show(frame, animated);
      showSurroundings(frame);
      showLog(log, frame);
      byId("last-step").textContent = log.findLast(({ text }) => text)?.text ?? "";
      if (frame.step === frame.steps) showOwnParts(/** @type {TrialFrame} */ (frame));
    },
    forgetSecrets() {},
    showReplay() {},
    isConnected: () => false,
  },
  false,
);

/** @param {TrialFrame} frame */
function showOwnParts({ status, ending, rolls, held_back, title, rules, version: shown }) {
  byId("status").textContent = ending?.why ? `${status}. ${ending.why}` : status;
  byId("rolls").replaceChildren(...rolls.map((roll) => makeButton(roll[0].toUpperCase() + roll.slice(1), () => sync.play(roll))));
  byId("held-back").replaceChildren(...(board.asksWhy ? held_back : []).map((words) => make("li", "", ...linked(words))));
  byId("rules-title").textContent = `How to play ${title}`;
  byId("rules-text").replaceChildren(fromMarkup(rules));
  byId("back").ariaDisabled = String(!played.length);
  if (shown === version) byId("main").ariaBusy = null;
  makeRoomToAnswer();
}

/** With a button for the line that they name. @param {string} words */
function linked(words) {
  const line = Number(/line (\d+)/.exec(words)?.[1]);
  return line ? [`${words} `, makeButton("Show the rule", () => parent.postMessage({ line }, location.origin))] : [words];
}

/** @param {string[]} actions */
function goOnFrom(actions) {
  [played, version, rewinds] = [actions, version + 1, rewinds + 1];
  marks = marks.filter((mark) => mark < actions.length);
  byId("main").ariaBusy = "true";
  notify();
  sync.refresh();
}

addEventListener("message", ({ origin, data: { played: given, asks_why, ...told } }) => {
  if (origin !== location.origin || !told.text) return;
  if (!given && asks_why === board.asksWhy && JSON.stringify(told) === JSON.stringify(trial)) return;
  const actions = given ?? (told.position === trial.position ? played : []);
  [trial, board.asksWhy] = [told, asks_why];
  byId("why").replaceChildren(asks_why ? "Try any move, allowed or not. It is explained, and not played." : "");
  goOnFrom(actions);
});
onPress("back", () => goOnFrom(played.slice(0, marks.findLast((mark) => mark < played.length) ?? played.length - 1)));
onPress("again", () => goOnFrom([]));
parent.postMessage({}, location.origin);
