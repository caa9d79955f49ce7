/** @import { Frame, ActionGesture } from "../shared/types" */

import { byId, drawLayer, notify } from "../shared/dom.js";
import { Viewport } from "../shared/viewport.js";
import { announce } from "../table/panels.js";
import { explain, showChoices } from "./choices.js";
import { Picture } from "./picture.js";
import { Spots } from "./spots.js";

const PAUSE_BEFORE_A_FORCED_DECISION = 350;

/** Turns clicks into actions by following the scene's gestures. It knows no rules. */
export class Board {
  #picture = new Picture();
  #spots = new Spots({
    click: (id, isSecond) => (isSecond && this.#hasJustActed) || this.#click(id),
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
    this.#frame = frame;
    this.#spots.show(frame.scene);
    if (frame.scene && this.#viewport) {
      byId("board").style.background = frame.scene.surround;
      this.#viewport.show(frame.scene);
      this.#viewport.follow(frame.scene.focus);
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
    const repeat = frame.gestures.find(({ button, repeats }) => repeats && button === this.#repeating.get(frame.actor));
    this.#premove = [];
    this.#repeating.delete(frame.actor);
    this.#picture.tint("tint-premove", []);
    if (repeat) this.#act(repeat);
    else if (frame.forced && !this.#wasTakenBack && !frame.gestures[0].preview) {
      setTimeout(() => this.#frame === frame && this.#act(frame.gestures[0]), PAUSE_BEFORE_A_FORCED_DECISION);
    } else if (premove.length) this.#advance(premove[0].clicks.slice(0, 2));
    else if (frame.prompt) byId("buttons").lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Nothing can be played until the next frame. */
  #disable() {
    this.#frame &&= { ...this.#frame, gestures: [], deciding: false };
    this.#choose(this.#path.slice(0, 1));
  }

  /** The gestures that begin with these clicks. @param {string[]} path */
  #along(path) {
    return this.#frame?.gestures.filter(({ clicks }) => path.every((id, index) => clicks[index] === id)) ?? [];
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
   * @param {boolean} [dropped]
   * @returns {Promise<boolean> | void} Whether an action was taken, if one was sent.
   */
  #click(id, dropped = false) {
    const frame = this.#frame;
    if (!frame) return;
    notify();
    [this.#premove, this.#hasJustActed] = [[], false];
    const longer = [...this.#path, id];
    if (this.#along(longer).length) return this.#advance(longer);
    const [held, spot] = [this.#spot(this.#path[0]), this.#spot(id)];
    if (this.#path.includes(id)) return this.#choose([]);
    if (!dropped && this.#along([id]).length) return this.#advance([id]);
    const tried = held && this.#isOwn(held.id) && (dropped || spot?.owner !== held.owner);
    if (!tried) return this.#take(spot?.details.length || spot?.owner !== null ? [id] : []);
    const looksBack = byId("board").classList.contains("past");
    if (!frame.deciding && !looksBack) this.#premove = [held.id, id];
    this.#choose([]);
    if (looksBack) return notify("You are looking at an earlier moment. Go back to the game to play.");
    // The illegal move is sent anyway, so that the server explains why it is refused.
    if (frame.deciding && frame.scene?.attempt) return this.#send(frame.scene.attempt.replace("{0}", held.id).replace("{1}", id));
  }

  /** @param {string[]} path */
  #advance(path) {
    const [first, ...others] = this.#along(path);
    if (others.length || first.button || first.clicks.length > path.length) return this.#take(path);
    return this.#act(first);
  }

  /** @param {ActionGesture} gesture */
  async #act(gesture) {
    const before = this.#frame;
    if (gesture.repeats) this.#repeating.set(before?.actor ?? null, gesture.button);
    this.#hasJustActed = true;
    this.#path = [];
    this.#disable();
    const disabled = this.#frame;
    if (await this.#send(gesture.action)) return true;
    if (this.#frame === disabled) this.#frame = before;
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
    const sent = onto && onto !== id && this.#path[0] === id && this.#click(onto, true);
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
    if (buttons.length) byId("buttons").lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Marks what can be clicked or pressed after these clicks. @param {string[]} path */
  #choose(path) {
    this.#path = path;
    const open = this.#along(path);
    this.#picture.tint("tint-chosen", path);
    this.#picture.tint("tint-premove", this.#premove);
    const reach = open.length ? [] : (this.#spot(path[0])?.reach ?? []);
    for (const [id, button] of this.#spots.buttons) this.#mark(id, button, reach.includes(id));
    const ready = open.filter(({ clicks, button }) => button && clicks.length === path.length);
    const onlyButtons = path.length > 1 && ready.length > 0 && ready.length === open.length;
    const always = this.#along([]).filter(({ clicks }) => !clicks.length);
    // With many general buttons, only the chosen spot's own are shown.
    const hidesOthers = path.length > 0 && ready.length > 0 && always.length > 3;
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
    button.ariaLabel = ending ? `${spot?.label}. ${ending.hint || "Can be played."}` : (spot?.label ?? id);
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
    const details = [...new Set(marked.map((gesture) => gesture.hint)), ...(spot?.details ?? [])];
    explain(hint, spot && { ...spot, details }, this.#frame?.deciding ? this.#frame.scene?.advice : "");
  }
}
