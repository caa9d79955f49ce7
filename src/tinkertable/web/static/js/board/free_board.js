/** @import { Aim, Frame, Menu, Offer, Spot } from "../shared/types" */

import { announce } from "../shared/announcer.js";
import { byId, drawLayer, make, notify } from "../shared/dom.js";
import { Pointer } from "../shared/pointer.js";
import { ask as confirm } from "../shared/questions.js";
import { Viewport } from "../shared/viewport.js";
import { offerToConfirm } from "./choices.js";
import { offersIn, showMenu } from "./menu.js";
import { Orders } from "./orders.js";
import { centre, Picture } from "./picture.js";
import { Spots } from "./spots.js";

/** The smallest radius within which a spot can be hit, in screen pixels. */
const LEAST_RADIUS = { mouse: 8, touch: 15 };

/** A board with no grid, where an action can name any point. It asks the server what each choice offers, and so knows no rules. */
export class FreeBoard {
  #picture = new Picture();
  #viewport = new Viewport({
    tap: (point, event) => this.#tap(point, this.#spotAt(point, event), event),
    hover: (point) => this.#hover(point),
    grab: (point, event) => this.#grab(point, event),
    interest: () => this.#interest(),
  });
  /** These buttons serve the keyboard and screen readers. A mouse or a finger picks the nearest spot instead. */
  #spots = new Spots({
    click: (id, isSecond) => isSecond || this.#withSpot(id, (spot) => this.#tap(centre(spot), spot)),
    point: (id) =>
      this.#withSpot(id, (spot) => {
        this.#viewport.reveal(centre(spot));
        this.#hover(centre(spot));
      }),
    drag() {},
    drop() {},
  });
  #pointer = new Pointer(
    (point) => {
      this.#viewport.reveal(point);
      this.#hover(point);
    },
    (point) => this.#tap(point, this.#spotAt(point)),
  );
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Menu | null} */
  #menu = null;
  /** @type {string[]} */
  #chosen = [];
  #tool = "";
  /** Counts changes to the selection and the tool, so that an outdated answer can be ignored. */
  #generation = 0;
  #menuShown = Promise.resolve();
  #justPlayed = false;
  /** The latest point that awaits a preview, and whether one is being fetched. @type {number[] | null} */
  #wanted = null;
  #previewing = false;
  /** What a tap has shown, and a second tap would play. @type {{aim: Aim, point: number[], spot?: string} | null} */
  #tapped = null;
  isRepeating = false;
  cautions = true;
  #ask;
  #send;
  #orders;

  /**
   * @param {(what: string, body: object) => Promise<any>} ask
   * @param {(...actions: string[]) => Promise<boolean>} send
   * @param {() => Promise<void>} settled Waits until what was sent is on the screen.
   */
  constructor(ask, send, settled) {
    this.#ask = ask;
    this.#send = send;
    this.#orders = new Orders(() => settled().then(() => this.#menuShown), notify);
    addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && this.#putDown());
    byId("many").addEventListener("click", () => {
      byId("many").ariaPressed = String(!this.#selectsMany());
      this.#showAim(null);
    });
    byId("board").addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.#putDown();
    });
  }

  letGo() {
    this.#choose([]);
  }

  playWaiting() {}

  /**
   * @param {Frame} frame
   * @param {boolean} animated
   */
  async show(frame, animated) {
    this.#generation++;
    this.#showMarks(null);
    if (animated && !this.#orders.isBehind) await this.#picture.playTo(frame);
    else this.#picture.show(frame);
    const before = this.#frame;
    // A quick bot may have had its whole turn between two frames.
    const handedOver = before?.deciding && (frame.actor !== before.actor || frame.log.some(({ seat }) => seat !== before.actor));
    if (handedOver) this.#orders.endTurn();
    this.#frame = frame;
    if (!frame.scene) return;
    this.#viewport.show(frame.scene);
    this.#spots.show(frame.scene);
    this.#pointer.size = [frame.scene.width, frame.scene.height];
    for (const { id, label } of frame.scene.spots) {
      const button = this.#spots.buttons.get(id);
      if (button && button.ariaLabel !== label) button.ariaLabel = label;
    }
    byId("board").ariaLabel = frame.scene.label;
    await (handedOver ? this.#choose([]) : this.#choose(this.#chosen, this.#tool));
  }

  /**
   * @param {string[]} chosen
   * @param {string} tool
   */
  #choose(chosen, tool = "") {
    [this.#chosen, this.#tool, this.#tapped] = [chosen, tool, null];
    this.#menuShown = this.#fetchMenu(++this.#generation).catch(notify);
    return this.#menuShown;
  }

  /**
   * @param {number} generation
   * @returns {Promise<void>}
   */
  async #fetchMenu(generation) {
    /** @type {Menu} */
    const menu = await this.#ask("menu", this.#selection());
    if (generation !== this.#generation) return;
    const done = menu.spent && this.#justPlayed;
    this.#justPlayed = false;
    if (done) return void (await this.#choose([]));
    // A tool stays selected for as long as it can be used again.
    if (this.#tool && !offersIn(menu).some(([, { tool, refusal }]) => tool === this.#tool && !refusal))
      return void (await this.#choose(this.#chosen));
    const changed = menu.title !== this.#menu?.title;
    [this.#menu, this.#chosen] = [menu, menu.chosen];
    this.#showMarks(menu.overlay);
    if (showMenu(menu, this.#tool, (name) => this.#orders.add(() => this.#press(name)))) this.#spots.focus();
    for (const [id, button] of this.#spots.buttons)
      if (button.ariaPressed || menu.chosen.includes(id)) button.ariaPressed = menu.chosen.includes(id) ? "true" : null;
    byId("pointer").hidden = !menu.aims;
    byId("board").classList.toggle("aiming", menu.aims);
    if (changed) byId("decision-body").scrollTo(0, 0);
    if (changed) this.#withSpot(menu.chosen[0], (spot) => this.#pointer.moveTo(centre(spot)));
    if (menu.title && (changed || this.#tool)) announce([menu.title, ...menu.details, menu.instruction].join(". "));
  }

  #selection() {
    return { chosen: this.#chosen, tool: this.#tool, step: this.#frame?.step };
  }

  /** Drops the tool, or the selection if there is no tool. */
  #putDown() {
    notify();
    this.#orders.add(() => this.#choose(this.#tool ? this.#chosen : []));
  }

  /** By name, since the menu may have changed since the button was pressed. @param {string | null} name */
  #press(name) {
    if (name === null) return this.#choose([]);
    const offer = new Map(offersIn(this.#menu)).get(name);
    notify(offer ? offer.refusal : `“${name}” is no longer offered.`);
    if (!offer || offer.refusal) return;
    if (offer.actions.length) return this.#play(offer);
    this.#withSpot(offer.choose[0], (spot) => this.#viewport.reveal(centre(spot)));
    return this.#choose(offer.choose.length ? offer.choose : this.#chosen, offer.tool === this.#tool ? "" : offer.tool);
  }

  /** @param {Offer | Aim} order */
  async #play({ actions, warning }) {
    if (warning && !(await confirm(warning, "Go ahead"))) return this.#choose(this.#chosen, this.#tool);
    byId("many").ariaPressed = "false";
    this.#justPlayed = true;
    if (await this.#send(...actions)) return;
    this.#justPlayed = false;
    await this.#choose(this.#chosen, this.#tool);
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   * @param {PointerEvent} [event]
   */
  #tap(point, spot, event) {
    notify();
    // What was clicked in someone else's turn is only read, even if one's own has begun by the time that it is.
    const mayAct = this.#frame?.deciding;
    this.#orders.add(() => {
      if (spot && !this.#frame?.scene?.spots.some(({ id }) => id === spot.id)) return this.#showAim(null, "That one has gone.");
      const isOwn = spot?.owner === this.#frame?.actor;
      if (spot && isOwn && (event?.shiftKey || this.#selectsMany())) {
        return this.#choose(this.#chosen.includes(spot.id) ? this.#chosen.filter((id) => id !== spot.id) : [...this.#own(), spot.id]);
      }
      if (mayAct && this.#aimsAt(spot)) return this.#actAt(point, spot, event?.pointerType === "touch");
      return this.#choose(spot && this.#chosen.join() !== spot.id ? [spot.id] : []);
    });
  }

  /** Whether a click there is an order, as opposed to a choice. @param {Spot | undefined} spot */
  #aimsAt(spot) {
    return this.#menu?.aims && (this.#tool || spot?.owner !== this.#frame?.actor || this.#menu.targets.includes(spot?.id ?? ""));
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   */
  async #actAt(point, spot, isTap = false) {
    const shown = this.#tapped;
    const isNear = shown && Math.hypot(shown.point[0] - point[0], shown.point[1] - point[1]) * this.#viewport.scale < LEAST_RADIUS.touch;
    if (shown && shown.spot === spot?.id && (spot || isNear)) return this.#play(shown.aim);
    const aim = await this.#aim(point, spot);
    if (aim.lets_go) return this.#choose([]);
    if (aim.actions.length && isTap && aim.confirm) {
      this.#tapped = { aim, point, spot: spot?.id };
      this.#showAim(aim, [spot?.title, aim.hint].filter(Boolean).join(". "));
      const cancel = () => this.#orders.add(() => this.#choose(this.#chosen, this.#tool));
      return offerToConfirm(aim.confirm, () => this.#orders.add(() => this.#tapped?.aim === aim && this.#play(aim)), cancel);
    }
    if (aim.actions.length) return this.#play(aim);
    if (!spot || this.#tool) return notify(aim.hint);
    // An enemy that cannot be attacked is read. A group took work to choose, and is kept.
    const isGroup = this.#chosen.length > 1;
    await this.#choose(isGroup ? this.#chosen : [spot.id]);
    this.#showAim(null, isGroup ? `${spot.title}. ${aim.hint}` : aim.hint);
    announce(aim.hint);
  }

  /** Where zooming in goes: to what is chosen, or else to the player's own units. */
  #interest() {
    const { own = [], actor, deciding, scene } = this.#frame ?? {};
    const seat = deciding ? actor : own[0];
    const points =
      scene?.spots.filter(({ id, owner }) => (this.#chosen.length ? this.#chosen.includes(id) : owner === seat)).map(centre) ?? [];
    const median = (/** @type {number} */ axis) => points.map((point) => point[axis]).sort((one, other) => one - other)[points.length >> 1];
    return points.length ? [median(0), median(1)] : null;
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   * @returns {Promise<Aim>}
   */
  #aim([x, y], spot) {
    return this.#ask("aim", { ...this.#selection(), x, y, spot: spot?.id });
  }

  /**
   * Shows what a click would do. It makes one request at a time, always for the latest point.
   * @param {number[] | null} point
   * @param {boolean} dragged
   */
  async #hover(point, dragged = false) {
    if (this.#tapped) return;
    const spot = point ? this.#spotAt(point) : undefined;
    const picks = spot && !dragged && !this.#aimsAt(spot);
    byId("board").classList.toggle("picking", Boolean(picks));
    this.#wanted = this.#menu?.aims && !picks ? point : null;
    if (!this.#wanted) return this.#showAim(null, spot?.title);
    if (this.#previewing) return;
    this.#previewing = true;
    for (let asked = null; this.#wanted && this.#wanted !== asked; ) {
      const generation = this.#generation;
      asked = this.#wanted;
      const aim = await this.#aim(asked, this.#spotAt(asked)).catch(() => null);
      if (generation === this.#generation && this.#wanted) this.#showAim(aim);
    }
    this.#previewing = false;
    if (byId("board").contains(document.activeElement)) announce(byId("inspector").textContent ?? "");
  }

  /**
   * @param {Aim | null} aim
   * @param {string} [words]
   */
  #showAim(aim, words = aim?.hint) {
    drawLayer("preview", aim?.overlay);
    const usual = this.#selectsMany() ? "Pick each unit, or drag a box around several." : this.#menu?.instruction;
    byId("inspector").replaceChildren(make("p", aim?.actions.length ? "lead" : "", words || usual || ""));
  }

  /**
   * A drag carries one's own unit, or draws a box around several. Otherwise it pans.
   * @param {number[]} start
   * @param {PointerEvent} event
   * @returns {import("../shared/viewport.js").Drag | null}
   */
  #grab(start, event) {
    if (!this.#frame?.deciding) return null;
    if (event.shiftKey || this.#selectsMany()) return this.#box(start);
    const spot = this.#spotAt(start, event);
    if (!spot || spot.owner !== this.#frame.actor) return null;
    this.#orders.add(() => this.#choose(this.#chosen.includes(spot.id) ? this.#chosen : [spot.id]));
    return {
      move: (point) => this.#hover(point, true),
      end: (point) => {
        this.#hover(null);
        const under = point ? this.#spotAt(point) : undefined;
        if (point && under?.id !== spot.id) this.#orders.add(() => this.#menu?.aims && this.#actAt(point, under));
      },
    };
  }

  /** @param {number[]} start */
  #box([x, y]) {
    return {
      move: (/** @type {number[]} */ [toX, toY]) => drawLayer("preview", `<path class="box" d="M${x} ${y}H${toX}V${toY}H${x}z"/>`),
      end: (/** @type {number[] | null} */ corner) => {
        drawLayer("preview", null);
        if (!corner) return;
        const boxed = (/** @type {Spot} */ spot) => centre(spot).every((at, axis) => (at - [x, y][axis]) * (at - corner[axis]) <= 0);
        const own = this.#frame?.scene?.spots.filter((spot) => spot.owner === this.#frame?.actor && boxed(spot)) ?? [];
        this.#orders.add(() => this.#choose([...this.#own(), ...own.map(({ id }) => id)]));
      },
    };
  }

  /**
   * @param {number[]} point
   * @param {PointerEvent} [event]
   */
  #spotAt([x, y], event) {
    const least = LEAST_RADIUS[event?.pointerType === "touch" ? "touch" : "mouse"] / this.#viewport.scale;
    let [nearest, best] = [/** @type {Spot | undefined} */ (undefined), Infinity];
    for (const spot of this.#frame?.scene?.spots ?? []) {
      const apart = Math.hypot(centre(spot)[0] - x, centre(spot)[1] - y);
      if (apart < best && apart <= Math.max(least, spot.width / 2)) [nearest, best] = [spot, apart];
    }
    return nearest;
  }

  /**
   * @param {string | null | undefined} id
   * @param {(spot: Spot) => unknown} use
   */
  #withSpot(id, use) {
    const spot = this.#frame?.scene?.spots.find((one) => one.id === id);
    if (spot) use(spot);
  }

  /** What is chosen, unless it is someone else's. */
  #own() {
    return this.#frame?.scene?.spots.some(({ id, owner }) => id === this.#chosen[0] && owner === this.#frame?.actor) ? this.#chosen : [];
  }

  #selectsMany() {
    return byId("many").ariaPressed === "true";
  }

  /** @param {string | null} marks */
  #showMarks(marks) {
    drawLayer("marks", marks);
    this.#showAim(null);
  }
}
