/** @import { Cue, Frame, DrawnScene, Spot } from "../shared/types" */
import { byId, fromMarkup, make, makeSvg } from "../shared/dom.js";

const BANNER_LASTS = 3500;

/** The board's SVG, and everything that moves on it. */
export class Picture {
  #holder = byId("picture");
  /** @type {DrawnScene | null} */
  #scene = null;
  /** @type {Map<string, Spot>} */
  #spots = new Map();

  /** @param {Frame} frame */
  show(frame) {
    this.#scene = frame.scene;
    // A game that draws nothing is shown as the facts of its view.
    this.#holder.ariaHidden = String(Boolean(frame.scene));
    const [old, fresh] = [this.#holder.querySelector("svg"), fromMarkup(frame.scene?.svg.join("") ?? null).querySelector("svg")];
    for (const animation of old?.getAnimations({ subtree: true }) ?? []) animation.cancel();
    if (old && fresh && old.cloneNode().isEqualNode(fresh.cloneNode())) redraw(old, fresh);
    else this.#holder.replaceChildren(fresh ?? "", ...frame.facts.map((fact) => make("p", "", fact)));
    if (frame.scene) byId("board").style.setProperty("--aspect", String(frame.scene.width / frame.scene.height));
    for (const id of ["marks", "preview", "advice"])
      document.getElementById(id)?.setAttribute("viewBox", fresh?.getAttribute("viewBox") ?? "0 0 1 1");
    this.#spots = new Map(frame.scene?.spots.map((spot) => [spot.id, spot]));
    const touched = frame.cues.flatMap((cue) => (cue.piece ? [] : [cue.spot, cue.origin]));
    if (frame.trail === null) this.tint("tint-last", touched);
    else this.#holder.querySelector("[data-layer=pieces]")?.insertAdjacentHTML("beforebegin", frame.trail);
  }

  /**
   * Tints spots, underneath the pieces.
   * @param {string} className
   * @param {string[]} ids
   */
  tint(className, ids) {
    for (const old of this.#holder.querySelectorAll(`.${className}`)) old.remove();
    for (const { x, y, width, height, round } of this.#scene?.spots.filter(({ id }) => ids.includes(id)) ?? []) {
      const tint = makeSvg("rect", { class: className, x, y, width, height, ...(round && { rx: width / 2 }) });
      this.#holder.querySelector("[data-layer=pieces]")?.before(tint);
    }
  }

  /**
   * Holds a piece under the pointer, or with no pointer puts it back.
   * @param {string} id
   * @param {{clientX: number, clientY: number}} [pointer]
   */
  carry(id, pointer) {
    const [piece, spot] = [this.#raised(id), this.#spots.get(id)];
    if (!piece || !spot || !this.#scene) return;
    const box = this.#holder.getBoundingClientRect();
    const scale = this.#scene.width / box.width;
    const [x, y] = centre(spot);
    piece.style.transform = pointer
      ? `translate(${(pointer.clientX - box.left) * scale - x}px, ${(pointer.clientY - box.top) * scale - y}px)`
      : "";
  }

  /** Plays an action's cues on the old picture, and ends on the new one. @param {Frame} frame */
  async playTo(frame) {
    const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const cues = still ? [] : frame.cues;
    const play = (/** @type {Cue["kind"][]} */ ...kinds) =>
      Promise.allSettled(cues.filter(({ kind }) => kinds.includes(kind)).map((cue) => this.#animate(cue)?.finished));
    await play("travel");
    await play("strike", "shoot");
    play("float");
    await play("vanish", "slide");
    this.show(frame);
    play("appear");
    for (const cue of frame.cues) if (cue.kind === "banner") showBanner(cue);
  }

  /** @param {Cue} cue */
  #animate({ kind, spot, origin, text, tone, icon, path, piece: name, via }) {
    if (kind === "float" && name) return this.#float(this.#over(name), fromMarkup(icon), tone);
    const [to, from] = [this.#spots.get(spot), this.#spots.get(origin)];
    if (kind === "shoot") return this.#shoot(path, tone);
    if (!to) return;
    if (kind === "travel") return this.#travel(to, name ? [spot, ...via].map((id) => centre(this.#spots.get(id) ?? to)) : path, name);
    if (kind === "float") return this.#float(centre(to), icon ? fromMarkup(icon) : text, tone);
    if (kind === "vanish") return this.#piece(spot)?.animate({ opacity: 0 }, { duration: 200, fill: "forwards" });
    if (kind === "appear") return this.#piece(spot)?.animate({ opacity: [0, 1] }, 300);
    const piece = this.#raised(origin);
    if (!from || !piece) return;
    const [[x, y], [toX, toY]] = [centre(from), centre(to)];
    const part = kind === "slide" ? 1 : 1 - (0.5 * to.width) / Math.hypot(toX - x, toY - y);
    const there = `translate(${(toX - x) * part}px, ${(toY - y) * part}px)`;
    // A dragged piece goes on from where it was dropped.
    const here = piece.style.transform || "none";
    piece.style.transform = kind === "slide" ? there : "";
    const transform = kind === "slide" ? [here, there] : [here, there, "none"];
    return piece.animate({ transform }, { duration: kind === "slide" ? 210 : 340, easing: "ease-in-out" });
  }

  /**
   * @param {Spot} spot
   * @param {number[][]} path
   * @param {string} name
   */
  #travel(spot, path, name) {
    const [x, y] = centre(spot);
    let covered = 0;
    const reached = path.map(([toX, toY], index) => (covered += index && Math.hypot(toX - path[index - 1][0], toY - path[index - 1][1])));
    const frames = path.map(([toX, toY], index) => ({
      transform: `translate(${toX - x}px, ${toY - y}px)`,
      offset: reached[index] / covered,
    }));
    return this.#piece(name || spot.id)?.animate(frames, {
      duration: name ? 200 + 60 * path.length : 280,
      easing: "ease-in-out",
      fill: "forwards",
    });
  }

  /**
   * @param {number[][]} path
   * @param {string} tone
   */
  #shoot(path, tone) {
    const shot = makeSvg("path", { class: `shot ${tone}`, d: `M${path.join("L")}`, pathLength: 1 });
    this.#holder.firstElementChild?.append(shot);
    return shot.animate({ strokeDashoffset: [0.25, -1] }, { duration: 260, fill: "forwards" });
  }

  /** The point just above a piece. @param {string} name */
  #over(name) {
    const piece = this.#piece(name);
    const box = piece instanceof SVGGraphicsElement ? piece.getBBox() : null;
    return box ? [box.x + box.width / 2, box.y - 20] : [(this.#scene?.width ?? 0) / 2, (this.#scene?.height ?? 0) / 2];
  }

  /**
   * @param {number[]} point
   * @param {Node | string} content
   * @param {string} tone
   */
  #float([x, y], content, tone) {
    const label = make("span", `float ${tone}`, content);
    label.ariaHidden = "true";
    label.style.left = `${(100 * x) / (this.#scene?.width ?? 1)}%`;
    label.style.top = `${(100 * y) / (this.#scene?.height ?? 1)}%`;
    this.#holder.after(label);
    const rise = label.animate({ transform: ["scale(.6)", "translateY(-25%)", "translateY(-70%)"], opacity: [1, 1, 0] }, 1000);
    rise.addEventListener("finish", () => label.remove());
    return rise;
  }

  /** @param {string} id */
  #piece(id) {
    return /** @type {SVGElement | null} */ (this.#holder.querySelector(`[data-piece="${CSS.escape(id)}"]`));
  }

  /** @param {string} id */
  #raised(id) {
    const piece = this.#piece(id);
    if (piece?.nextSibling) piece.parentNode?.append(piece);
    return piece;
  }
}

/** @param {Cue} cue */
function showBanner({ icon, text, tone }) {
  const banner = byId("banners").appendChild(make("p", tone, fromMarkup(icon), text));
  setTimeout(() => banner.remove(), BANNER_LASTS);
}

/**
 * Changes only what differs, since drawing a thousand pieces anew takes half a second.
 * @param {Element} old
 * @param {Element} fresh
 */
function redraw(old, fresh) {
  const keyOf = (/** @type {Element} */ child) => child.getAttribute("data-layer") ?? child.outerHTML;
  const unused = new Map([...old.children].map((child) => [keyOf(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const kept = unused.get(keyOf(child));
    unused.delete(keyOf(child));
    if (kept?.hasAttribute("data-layer")) redraw(kept, child);
    return kept ?? child;
  });
  const stays = new Set(wanted);
  for (const child of [...old.children]) if (!stays.has(child)) child.remove();
  let next = old.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else old.insertBefore(child, next);
  }
}

/** @type {(spot: Spot) => [number, number]} */
export function centre(spot) {
  return [spot.x + spot.width / 2, spot.y + spot.height / 2];
}
