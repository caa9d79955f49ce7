/** @import { Aim, Frame, Menu, Offer, Spot } from "../shared/types" */
import { byId, drawLayer, make, notify } from "../shared/dom.js";
import { Pointer } from "../shared/pointer.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { Viewport } from "../shared/viewport.js";
import { announce } from "../table/panels.js";
import { showMenu } from "./menu.js";
import { centre, Picture } from "./picture.js";
import { Spots } from "./spots.js";

/** The smallest radius within which a spot can be hit, in screen pixels. */
const LEAST_RADIUS = { mouse: 8, touch: 15 };

/** A board with no grid, where an action can name any point. It asks the server what each choice offers, and so knows no rules. */
export class FreeBoard {
  #picture = new Picture();
  #viewport = new Viewport({
    tap: (point, event) => this.#tap(point, this.#spotAt(point, event), event.shiftKey),
    hover: (point) => this.#hover(point),
    grab: (point, event) => this.#grab(point, event),
  });
  /** These buttons serve the keyboard and screen readers. A mouse or a finger picks the nearest spot instead. */
  #spots = new Spots({
    click: (id, isSecond) => isSecond || this.#withSpot(id, (spot) => this.#tap(centre(spot), spot, false)),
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
    (point) => this.#tap(point, this.#spotAt(point), false),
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
  isRepeating = false;
  #path;
  #send;

  /**
   * @param {string} path The table's.
   * @param {(...actions: string[]) => Promise<boolean>} send
   */
  constructor(path, send) {
    this.#path = path;
    this.#send = send;
    addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && this.#putDown());
    byId("many").addEventListener("click", () => (byId("many").ariaPressed = String(!this.#selectsMany())));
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
    if (animated) await this.#picture.playTo(frame);
    else this.#picture.show(frame);
    const handedOver = frame.actor !== this.#frame?.actor && this.#frame?.deciding;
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
    [this.#chosen, this.#tool] = [chosen, tool];
    this.#menuShown = this.#fetchMenu(++this.#generation).catch(notify);
    return this.#menuShown;
  }

  /**
   * @param {number} generation
   * @returns {Promise<void>}
   */
  async #fetchMenu(generation) {
    /** @type {Menu} */
    const menu = await call(`${this.#path}/menu`, this.#selection());
    if (generation !== this.#generation) return;
    const done = menu.spent && this.#justPlayed;
    this.#justPlayed = false;
    if (done) return void (await this.#choose([]));
    // A tool stays selected for as long as it can be used again.
    const offers = menu.groups.flatMap(([, some]) => some.flatMap((offer) => [offer, ...offer.variants]));
    if (this.#tool && !offers.some(({ tool, refusal }) => tool === this.#tool && !refusal)) return void (await this.#choose(this.#chosen));
    const changed = menu.title !== this.#menu?.title;
    [this.#menu, this.#chosen] = [menu, menu.chosen];
    this.#showMarks(menu.overlay);
    if (showMenu(menu, this.#tool, (offer) => this.#press(offer))) this.#spots.focus();
    for (const [id, button] of this.#spots.buttons)
      if (button.ariaPressed || menu.chosen.includes(id)) button.ariaPressed = menu.chosen.includes(id) ? "true" : null;
    byId("pointer").hidden = !menu.aims;
    byId("board").classList.toggle("aiming", menu.aims);
    if (changed) byId("menu").scrollTo(0, 0);
    if (changed) this.#withSpot(menu.chosen[0], (spot) => this.#pointer.moveTo(centre(spot)));
    if (menu.title && (changed || this.#tool)) announce([menu.title, ...menu.details].join(". "));
  }

  #selection() {
    return { chosen: this.#chosen, tool: this.#tool, step: this.#frame?.step };
  }

  /** Drops the tool, or the selection if there is no tool. */
  #putDown() {
    notify();
    this.#choose(this.#tool ? this.#chosen : []);
  }

  /** @param {Offer | null} offer */
  #press(offer) {
    notify(offer?.refusal);
    if (!offer) return this.letGo();
    if (offer.refusal) return;
    if (offer.actions.length) return this.#play(offer);
    this.#choose(offer.choose.length ? offer.choose : this.#chosen, offer.tool === this.#tool ? "" : offer.tool);
    this.#withSpot(offer.choose[0], (spot) => this.#viewport.reveal(centre(spot)));
    byId("board").scrollIntoView({ block: "nearest" });
  }

  /** @param {Offer | Aim} order */
  async #play({ actions, warning }) {
    if (warning && !(await ask(warning, "Go ahead"))) return;
    byId("many").ariaPressed = "false";
    this.#justPlayed = true;
    if (!(await this.#send(...actions))) this.#justPlayed = false;
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   * @param {boolean} shifted
   */
  async #tap(point, spot, shifted) {
    notify();
    const isOwn = spot?.owner === this.#frame?.actor;
    if (spot && isOwn && (shifted || this.#selectsMany())) {
      return this.#choose(this.#chosen.includes(spot.id) ? this.#chosen.filter((id) => id !== spot.id) : [...this.#own(), spot.id]);
    }
    await this.#menuShown;
    if (this.#menu?.aims && (this.#tool || !isOwn)) return this.#actAt(point, spot);
    this.#choose(spot && this.#chosen.join() !== spot.id ? [spot.id] : []);
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   */
  async #actAt(point, spot) {
    const generation = this.#generation;
    const aim = await this.#aim(point, spot).catch(notify);
    if (!aim || generation !== this.#generation) return;
    if (aim.actions.length) return this.#play(aim);
    notify(aim.hint);
  }

  /**
   * @param {number[]} point
   * @param {Spot | undefined} spot
   * @returns {Promise<Aim>}
   */
  #aim([x, y], spot) {
    return call(`${this.#path}/aim`, { ...this.#selection(), x, y, spot: spot?.id });
  }

  /**
   * Shows what a click would do. It makes one request at a time, always for the latest point.
   * @param {number[] | null} point
   * @param {boolean} dragged
   */
  async #hover(point, dragged = false) {
    const spot = point ? this.#spotAt(point) : undefined;
    const picks = spot && !this.#tool && !dragged && (spot.owner === this.#frame?.actor || !this.#menu?.aims);
    byId("board").classList.toggle("picking", Boolean(picks));
    this.#wanted = this.#menu?.aims && !picks ? point : null;
    if (!this.#wanted) return this.#showAim(null, spot?.label);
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
    byId("inspector").replaceChildren(...(words ? [make("p", aim?.actions.length ? "lead" : "", words)] : []));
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
    this.#choose(this.#chosen.includes(spot.id) ? this.#chosen : [spot.id]);
    return {
      move: (point) => this.#hover(point, true),
      end: async (point) => {
        this.#hover(null);
        await this.#menuShown;
        const under = point ? this.#spotAt(point) : undefined;
        if (point && under !== spot && this.#menu?.aims) this.#actAt(point, under);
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
        this.#choose([...this.#own(), ...own.map(({ id }) => id)]);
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
