/** @import { Frame, ActionGesture } from "../shared/types" */

import { announce } from "../shared/announcer.js";
import { byId, drawLayer, notify } from "../shared/dom.js";
import { ask, choose } from "../shared/questions.js";
import { warnings } from "../shared/switches.js";
import { Viewport } from "../shared/viewport.js";
import { explain, offerToConfirm, showChoices } from "./choices.js";
import { Picture } from "./picture.js";
import { Spots } from "./spots.js";

const PAUSE_BEFORE_A_FORCED_DECISION = 350;
const PAUSE_TO_READ_A_PANEL = 2000;
const LONGEST_BUTTON = 24;

/** Turns clicks into actions by following the scene's gestures. It knows no rules. */
export class Board {
  #picture = new Picture();
  #spots = new Spots({
    click: (id, isSecond, isTap) => (isSecond && this.#hasJustActed) || this.#click(id, isTap ? "tap" : "click"),
    point: (id) => this.#inspect(id),
    drag: (id, pointer) => this.#drag(id, pointer),
    drop: (id, onto) => this.#drop(id, onto),
  });
  /** @type {Frame | null} */
  #frame = null;
  /** The spots clicked so far. @type {string[]} */
  #path = [];
  /** Two clicks made before it was this screen's turn. @type {string[]} */
  #premove = [];
  /** @type {ActionGesture[]} */
  #gestures = [];
  /** @type {[string, PointerEvent] | null} */
  #carried = null;
  /** By seat: the button that repeats automatically. @type {Map<number | null, string>} */
  #repeating = new Map();
  /** The second half of a double click must not act for the next player. */
  #hasJustActed = false;
  #send;
  #viewport = byId("main").classList.contains("zooms") ? new Viewport({}) : null;
  /** Which of several previews is shown. */
  #previewIndex = 0;
  /** After a take-back, a forced decision is not played automatically, so that the player can take back further. */
  #wasTakenBack = false;
  /** The spot whose action a tap has shown, and a second tap would play. @type {string | null} */
  #tapped = null;
  /** A click made while the board was busy, with the prompt that it answered. @type {[string, "click" | "tap", string] | null} */
  #early = null;
  #isBusy = false;
  /** Whether a move that risks the game is questioned. */
  cautions = true;
  /** Whether a click on an enemy that cannot be attacked is sent, to learn why, and does not just read it. */
  asksWhy = false;

  /** @param {(...actions: string[]) => Promise<boolean>} send */
  constructor(send) {
    this.#send = send;
    byId("chooser").addEventListener("click", (event) => event.target === event.currentTarget && this.letGo());
    addEventListener("keydown", (event) => event.key === "Escape" && this.letGo());
  }

  get isRepeating() {
    return this.#repeating.size > 0;
  }

  letGo() {
    this.#premove = [];
    if (this.#frame?.own.length === 1) this.#repeating.clear();
    else this.#repeating.delete(this.#frame?.actor ?? null);
    this.#choose([]);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} animated
   */
  async show(frame, animated) {
    if (animated) {
      this.#disable();
      await this.#picture.playTo(frame);
    } else {
      this.#picture.show(frame);
    }
    const held = this.#spot(this.#path[0]);
    this.#wasTakenBack = Boolean(this.#frame) && frame.rewinds !== this.#frame?.rewinds;
    if (this.#wasTakenBack) {
      // They were meant for a position that has been taken back.
      this.#premove = [];
      this.#repeating.clear();
    }
    [this.#frame, this.#isBusy] = [frame, false];
    const cautions = new Map(Object.entries(frame.cautions));
    this.#gestures = frame.gestures.flatMap((ways, at) =>
      ways.map((way) => ({ ...way, action: frame.actions[at], caution: cautions.get(frame.actions[at]) ?? "" })),
    );
    if (!frame.deciding) this.#early = null;
    this.#spots.show(frame.scene);
    if (frame.scene && this.#viewport) {
      byId("board").style.background = frame.scene.surround;
      this.#viewport.show(frame.scene);
      const lit = new Set(this.#gestures.map(({ clicks }) => clicks[0]));
      this.#viewport.follow(
        frame.scene.focus,
        frame.scene.spots.filter(({ id }) => lit.has(id)),
      );
    }
    byId("board").ariaLabel = frame.scene?.label ?? "The game";
    // The selection stays, if the piece is still the player's and the new frame has no prompt.
    const kept = held && this.#isOwn(held.id) && this.#spot(held.id)?.owner === held.owner && !frame.prompt;
    this.#choose(kept ? [held.id] : []);
    if (kept && this.#carried) this.#picture.carry(...this.#carried);
  }

  /** Once the whole page shows a decision: plays the premove or the repeating button, if there is one. */
  playWaiting() {
    const frame = this.#frame;
    if (!frame?.deciding && !frame?.over) return;
    const premove = this.#premove.length && !frame.prompt ? this.#along(this.#premove) : [];
    const repeat = this.#gestures.find(({ button, repeats }) => repeats && button === this.#repeating.get(frame.actor));
    const [forced, early] = [this.#gestures.find(({ action }) => action === frame.forced), this.#early];
    [this.#premove, this.#early] = [[], null];
    this.#repeating.delete(frame.actor);
    this.#picture.tint("tint-premove", []);
    if (repeat) this.#act(repeat);
    else if (forced && !this.#wasTakenBack) {
      const pause = forced.automatic ? PAUSE_TO_READ_A_PANEL : PAUSE_BEFORE_A_FORCED_DECISION;
      setTimeout(() => this.#frame === frame && !(forced.automatic && this.#path.length) && this.#act(forced), pause);
    } else if (premove.length) this.#advance(premove[0].clicks.slice(0, 2));
    else if (early && [early[2], ""].includes(frame.prompt) && this.#along([early[0]]).length) {
      this.#path = [];
      this.#advance([early[0]], early[1]);
    }
  }

  /** Nothing can be played until the next frame. */
  #disable() {
    this.#isBusy = true;
    this.#frame &&= { ...this.#frame, deciding: false };
    this.#choose(this.#path.slice(0, 1));
  }

  /** The gestures that begin with these clicks. @param {string[]} path */
  #along(path) {
    return this.#isBusy ? [] : this.#gestures.filter(({ clicks }) => path.every((id, index) => clicks[index] === id));
  }

  /** @param {string | null | undefined} id */
  #spot(id) {
    return this.#frame?.scene?.spots.find((spot) => spot.id === id);
  }

  /** @param {string} id */
  #isOwn(id) {
    return Boolean(this.#frame?.own.includes(this.#spot(id)?.owner ?? -1) && !this.#frame.over);
  }

  /**
   * @param {string} id
   * @param {"click" | "tap" | "drop"} how
   * @returns {Promise<boolean> | void} Whether an action was taken, if one was sent.
   */
  #click(id, how) {
    const [frame, dropped] = [this.#frame, how === "drop"];
    if (!frame) return;
    notify();
    [this.#premove, this.#hasJustActed] = [[], false];
    const longer = [...this.#path, id];
    if (this.#along(longer).length) return this.#advance(longer, how);
    const [held, spot] = [this.#spot(this.#path[0]), this.#spot(id)];
    if (this.#path.includes(id)) return this.#choose([]);
    const isAsked = this.asksWhy && held && this.#isOwn(held.id) && frame.scene?.attempt;
    if (!dropped && !isAsked && this.#along([id]).length) return this.#advance([id], how);
    // In one's own turn, a click on any other piece reads it. Only a drop on it counts as an attack.
    const isTarget = frame.deciding && !this.asksWhy ? spot?.owner === null : spot?.owner !== held?.owner;
    const tried = held && this.#isOwn(held.id) && (dropped || isTarget || isAsked);
    this.#early = this.#isBusy && !tried && how !== "drop" && !this.#isOwn(id) ? [id, how, frame.prompt] : null;
    if (!tried) return this.#take(spot?.details.length || spot?.owner !== null ? [id] : []);
    const looksBack = byId("board").classList.contains("past");
    if (!frame.deciding && !looksBack) this.#premove = [held.id, id];
    this.#choose([]);
    if (looksBack) return notify("You are looking at an earlier moment. Go back to the game to play.");
    // The illegal move is sent anyway, so that the server explains why it is refused.
    if (frame.deciding && frame.scene?.attempt) return this.#send(frame.scene.attempt.replace("{0}", held.id).replace("{1}", id));
  }

  /**
   * @param {string[]} path
   * @param {"click" | "tap" | "drop"} [how]
   */
  #advance(path, how) {
    const [first, ...others] = this.#along(path);
    if (others.length || first.button || first.clicks.length > path.length) return this.#take(path);
    const spot = this.#spot(path[0]);
    const hasMoreToTell = path.length === 1 && (first.hint || spot?.card || spot?.details.some(Boolean));
    return how === "tap" && hasMoreToTell && this.#tapped !== path[0] ? this.#showFirst(first) : this.#act(first);
  }

  /** @param {ActionGesture} gesture */
  #showFirst(gesture) {
    const [id] = gesture.clicks;
    this.#choose([]);
    this.#tapped = id;
    this.#picture.tint("tint-chosen", [id]);
    this.#spots.buttons.get(id)?.setAttribute("aria-pressed", "true");
    this.#inspect(id);
    const [deed] = gesture.hint.split(".");
    offerToConfirm(
      deed && deed.length <= LONGEST_BUTTON ? deed : "Go ahead",
      () => this.#act(gesture),
      () => this.letGo(),
    );
    byId("inspector").scrollIntoView({ block: "nearest" });
  }

  /** @param {ActionGesture} gesture */
  async #isMeant({ warning, caution }) {
    if (warning) return ask(warning, "Go ahead");
    if (!caution || !this.cautions || !warnings.isOn) return true;
    const answer = await choose(`After that, ${caution[0].toLowerCase()}${caution.slice(1)}`, ["Stop warning me", "Play it anyway"]);
    if (answer === 0) warnings.isOn = false;
    return answer !== null;
  }

  /** @param {ActionGesture} gesture */
  async #act(gesture) {
    const before = this.#frame;
    if ((gesture.warning || gesture.caution) && (!(await this.#isMeant(gesture)) || this.#frame !== before)) {
      this.letGo();
      return false;
    }
    if (gesture.repeats) this.#repeating.set(before?.actor ?? null, gesture.button);
    this.#hasJustActed = true;
    this.#path = [];
    this.#disable();
    const disabled = this.#frame;
    if (await this.#send(gesture.action, ...gesture.then)) return true;
    if (this.#frame === disabled) [this.#frame, this.#isBusy] = [before, false];
    this.letGo();
    return false;
  }

  /**
   * @param {string} id
   * @param {PointerEvent} pointer
   */
  #drag(id, pointer) {
    if (!this.#carried) this.#choose([id]);
    this.#carried = [id, pointer];
    byId("board").classList.add("dragging");
    if (this.#path[0] === id) this.#picture.carry(id, pointer);
  }

  /**
   * @param {string} id
   * @param {string | null} onto
   */
  async #drop(id, onto) {
    this.#carried = null;
    byId("board").classList.remove("dragging");
    if (!onto) this.#choose([]);
    const sent = onto && onto !== id && this.#path[0] === id && this.#click(onto, "drop");
    if (!(await sent)) this.#picture.carry(id);
  }

  /** Chooses, and tells a screen reader what that offers. @param {string[]} path */
  #take(path) {
    this.#choose(path);
    const open = path.length ? this.#along(path) : [];
    const targets = new Set(open.flatMap(({ clicks }) => clicks.slice(path.length, path.length + 1)));
    const buttons = open.filter(({ clicks, button }) => button && clicks.length === path.length).map(({ button }) => button);
    const offers = [targets.size && `It can go to ${[...targets].join(", ")}.`, buttons.length && `Buttons: ${buttons.join(", ")}.`];
    if (path.length) announce([...(this.#spot(path[0])?.details ?? []), ...offers].filter(Boolean).join(" "));
    if (path.length) byId(buttons.length ? "buttons" : "inspector").scrollIntoView({ block: "nearest" });
  }

  /** Marks what can be clicked or pressed after these clicks. @param {string[]} path */
  #choose(path) {
    [this.#path, this.#tapped] = [path, null];
    const open = this.#along(path);
    this.#picture.tint("tint-chosen", path);
    this.#picture.tint("tint-premove", this.#premove);
    const reach = open.length ? [] : (this.#spot(path[0])?.reach ?? []);
    for (const [id, button] of this.#spots.buttons) this.#mark(id, button, reach.includes(id));
    const ready = open.filter(({ clicks, button }) => button && clicks.length === path.length);
    const onlyButtons = path.length > 1 && ready.length > 0 && ready.length === open.length;
    const always = this.#along([]).filter(({ clicks }) => !clicks.length);
    // With many general buttons, only the chosen spot's own are shown.
    const hidesOthers = path.length > 0 && always.length > 3;
    const standing = onlyButtons || hidesOthers ? [] : always;
    const previews = [...new Set([...ready, ...standing])].filter(({ preview }) => preview);
    const shown = previews.at(this.#previewIndex % previews.length);
    const next = () => {
      this.#previewIndex++;
      this.#choose(path);
    };
    const turn = previews.length > 1 ? next : null;
    drawLayer("preview", shown?.preview);
    const offered = [...(shown ? [shown] : []), ...standing, ...ready].filter((gesture) => !gesture.preview || gesture === shown);
    const lostFocus = showChoices(offered, onlyButtons, hidesOthers, (gesture) => (gesture ? this.#act(gesture) : this.letGo()), turn);
    if (lostFocus) this.#spots.focus();
    this.#inspect(null);
  }

  /** The gesture whose last click would be on this spot. @param {string | null} id */
  #endingAt(id) {
    return this.#along([...this.#path, id ?? ""]).find(({ clicks }) => clicks.length === this.#path.length + 1);
  }

  /**
   * @param {string} id
   * @param {HTMLButtonElement} button
   * @param {boolean} reached
   */
  #mark(id, button, reached) {
    const [spot, ending] = [this.#spot(id), this.#endingAt(id)];
    const classes = [
      "spot",
      spot?.round && "round",
      spot?.framed && "framed",
      this.#isOwn(id) && "movable",
      reached && "reached",
      ending && `target ${ending.tone}`,
    ];
    button.className = classes.filter(Boolean).join(" ");
    button.ariaPressed = this.#path.includes(id) ? "true" : null;
    button.ariaLabel = ending ? `${spot?.label.replace(/\.$/, "")}. ${ending.hint || "Can be played."}` : (spot?.label ?? id);
    if (ending?.mark) button.dataset.mark = ending.mark;
    else delete button.dataset.mark;
  }

  /** Says what a click would do, or else what stands there. @param {string | null} id */
  #inspect(id) {
    const [ending, pointed] = [this.#endingAt(id), this.#spot(id)];
    const spot = pointed && (pointed.owner !== null || pointed.details.length) ? pointed : this.#spot(this.#path[0]);
    const hint = ending?.tone === "unmarked" && !this.#path.length ? "" : (ending?.hint ?? "");
    // A touch screen has no hover, so a chosen piece lists the hints of all its marked targets.
    const marked = spot?.id === this.#path[0] && !hint ? this.#along(this.#path).filter(({ mark, button }) => mark && !button) : [];
    const hints = new Set(marked.map((gesture) => gesture.hint));
    const details = hint && !this.#tapped ? [] : [...hints, ...(spot?.details ?? [])];
    explain(hint, spot && { ...spot, details }, this.#frame?.deciding ? this.#frame.scene?.advice : "");
  }
}
