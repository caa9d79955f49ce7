/** @import { Frame, Gesture } from "./types" */
import { byId, drawn, make, notify } from "./dom.js";
import { Picture } from "./picture.js";
import { Spots } from "./spots.js";

/** Turns clicks into actions by following the scene's gestures. It knows no rules. */
export class Board {
  #picture = new Picture();
  #spots = new Spots({
    click: (id) => this.#click(id),
    point: (id) => this.#inspect(id),
    drag: (id, pointer) => this.#drag(id, pointer),
    drop: (id, onto) => this.#drop(id, onto),
  });
  /** @type {Frame | null} */
  #frame = null;
  /** The spots clicked so far. @type {string[]} */
  #path = [];
  #send;

  /** @param {(action: string) => Promise<boolean>} send */
  constructor(send) {
    this.#send = send;
    byId("chooser").addEventListener("click", (event) => event.target === event.currentTarget && this.#choose([]));
    addEventListener("keydown", (event) => event.key === "Escape" && this.#choose([]));
  }

  /**
   * @param {Frame} frame
   * @param {boolean} animated
   */
  async show(frame, animated) {
    if (animated) {
      this.#frame &&= { ...this.#frame, gestures: [], deciding: false };
      this.#choose([]);
      await this.#picture.playTo(frame);
    } else {
      this.#picture.show(frame);
    }
    this.#frame = frame;
    this.#spots.show(frame.scene);
    byId("board").ariaLabel = frame.scene?.label ?? "The game";
    this.#choose([]);
  }

  /** The gestures that begin with these clicks. @param {string[]} path */
  #along(path) {
    return this.#frame?.gestures.filter(({ clicks }) => path.every((id, index) => clicks[index] === id)) ?? [];
  }

  /** @param {string | null | undefined} id */
  #spot(id) {
    return this.#frame?.scene?.spots.find((spot) => spot.id === id);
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
    const longer = [...this.#path, id];
    if (this.#along(longer).length) return this.#advance(longer);
    const [held, spot] = [this.#spot(this.#path[0]), this.#spot(id)];
    if (this.#path.includes(id)) return this.#choose([]);
    if (!dropped && this.#along([id]).length) return this.#advance([id]);
    const tried = held && held.owner !== null && frame.own.includes(held.owner) && (dropped || spot?.owner !== held.owner);
    if (!tried) return this.#choose(spot?.details.length || spot?.owner !== null ? [id] : []);
    this.#choose([]);
    if (frame.step < frame.steps) return notify("You are looking at an earlier moment. Go back to the game to play.");
    // The rules say why not.
    if (frame.scene?.attempt) return this.#send(frame.scene.attempt.replace("{0}", held.id).replace("{1}", id));
  }

  /** @param {string[]} path */
  #advance(path) {
    const [first, ...others] = this.#along(path);
    if (others.length || first.button || first.clicks.length > path.length) return this.#choose(path);
    return this.#act(first);
  }

  /** @param {Gesture} gesture */
  #act(gesture) {
    this.#choose([]);
    return this.#send(gesture.action);
  }

  /**
   * @param {string} id
   * @param {PointerEvent} pointer
   */
  #drag(id, pointer) {
    if (this.#path.join() !== id) this.#choose([id]);
    byId("board").classList.add("dragging");
    this.#picture.carry(id, pointer);
  }

  /**
   * @param {string} id
   * @param {string | null} onto
   */
  async #drop(id, onto) {
    byId("board").classList.remove("dragging");
    // A press that only wobbled is a click.
    const sent = onto === id ? this.#along([id]).length > 0 && this.#advance([id]) : onto && this.#click(onto, true);
    if (!(await sent)) this.#picture.carry(id);
  }

  /** Marks what can be clicked or pressed after these clicks. @param {string[]} path */
  #choose(path) {
    this.#path = path;
    const open = this.#along(path);
    this.#picture.wash("wash-chosen", path);
    for (const [id, button] of this.#spots.buttons) this.#mark(id, button);
    const ready = open.filter(({ clicks, button }) => button && clicks.length === path.length);
    const onlyButtons = path.length > 1 && ready.length > 0 && ready.length === open.length;
    const standing = path.length ? this.#along([]).filter(({ clicks }) => !clicks.length) : [];
    const [chooser, buttons] = [byId("chooser"), byId("buttons")];
    const hadFocus = chooser.contains(document.activeElement) || buttons.contains(document.activeElement);
    chooser.hidden = !onlyButtons;
    chooser.replaceChildren(...(onlyButtons ? ready : []).map((gesture) => this.#button(gesture)));
    buttons.replaceChildren(...[...(onlyButtons ? [] : ready), ...standing].map((gesture) => this.#button(gesture)));
    if (onlyButtons) chooser.querySelector("button")?.focus({ preventScroll: true });
    else if (hadFocus) this.#spots.focus();
    this.#inspect(null);
  }

  /** The gesture whose last click would be on this spot. @param {string | null} id */
  #endingAt(id) {
    const depth = this.#path.length + 1;
    return this.#along([...this.#path, id ?? ""]).find(({ clicks, button }) => clicks.length === depth && (depth > 1 || !button));
  }

  /**
   * @param {string} id
   * @param {HTMLButtonElement} button
   */
  #mark(id, button) {
    const [spot, ending] = [this.#spot(id), this.#endingAt(id)];
    const movable = spot?.owner != null && this.#frame?.own.includes(spot.owner) && !this.#frame.over;
    button.className = ["spot", movable && "movable", ending && `target ${ending.tone}`].filter(Boolean).join(" ");
    button.ariaPressed = this.#path.includes(id) ? "true" : null;
    button.ariaLabel = ending ? `${spot?.label}. ${ending.hint || "Can be played."}` : (spot?.label ?? id);
    if (ending?.mark) button.dataset.mark = ending.mark;
    else delete button.dataset.mark;
  }

  /** @param {Gesture} gesture */
  #button(gesture) {
    const button = make("button", "", drawn(gesture.icon), gesture.button);
    button.title = gesture.hint;
    button.addEventListener("click", () => this.#act(gesture));
    for (const type of ["pointerenter", "focus"]) button.addEventListener(type, () => gesture.hint && explain(gesture.hint, []));
    return button;
  }

  /** Says what a click would do, or else what stands there. @param {string | null} id */
  #inspect(id) {
    const [hint, pointed] = [this.#endingAt(id)?.hint, this.#spot(id)];
    const spot = pointed && (pointed.owner !== null || pointed.details.length) ? pointed : this.#spot(this.#path[0]);
    if (hint) explain(hint, pointed ? [pointed.label] : []);
    else if (spot) explain(spot.label, spot.details);
    else explain("", this.#frame?.deciding && this.#frame.scene && !this.#frame.prompt ? ["Choose a piece to see what it can do."] : []);
  }
}

/**
 * @param {string} lead
 * @param {string[]} details
 */
function explain(lead, details) {
  const lines = [...(lead ? [make("p", "lead", lead)] : []), ...details.map((detail) => make("p", "", detail))];
  byId("inspector").replaceChildren(...lines);
}
