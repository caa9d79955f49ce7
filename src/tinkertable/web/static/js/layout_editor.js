/** @import { Editor, Layout, Pieces } from "./types" */
import { byId, drawn, make } from "./dom.js";
import { MARGIN, listed, pictureOf, shape } from "./layout_picture.js";
import { apart, encloses, simplified, thickened } from "./layout_shapes.js";
import { Pointer } from "./pointer.js";
import { Viewport } from "./viewport.js";

/** In screen pixels: how near a click must be, and how far a stroke may be straightened. */
const [NEAR, SMOOTHING] = [14, 2.5];
const MOST_STARTS = 6;
/** @type {Record<string, string>} */
const HELP = {
  terrain: "Drag to draw freehand, or click each corner and then Finish.",
  start: "Click where each player begins, in order of play.",
  unit: "Click to place it. A map with units uses them in place of the usual starting forces.",
  move: "Drag a corner, an outline, a start or a unit. Drag bare paper to pan.",
  erase: "Click an outline, a start or a unit to rub it out.",
};

/** Draws a map. @implements {Editor} */
export class LayoutEditor {
  #viewport = new Viewport({
    tap: (point) => this.#tap(this.#inInches(point)),
    hover: (point) => this.#sketch(point && this.#corners.length ? [...this.#corners, this.#inInches(point)] : this.#corners),
    grab: (point) => this.#grab(this.#inInches(point)),
  });
  #pointer = new Pointer(
    (point) => {
      this.#viewport.reveal(point);
      byId("layout-help").textContent = `At ${this.#inInches(point).join(", ")}.`;
    },
    (point) => this.#tap(this.#inInches(point)),
  );
  /** @type {Layout} */
  #layout = this.blank();
  /** @type {Layout[]} */
  #earlier = [];
  /** Of the outline that is being clicked out. @type {number[][]} */
  #corners = [];
  /** @type {Pieces} */
  #pieces = [];
  #fields = /** @type {any} */ (byId("layout-tools", HTMLFormElement).elements);
  #colours;
  #changed;

  /**
   * @param {Record<string, string>} colours
   * @param {() => void} changed
   */
  constructor(colours, changed) {
    this.#colours = colours;
    this.#changed = changed;
    for (const swatch of byId("layout-tools").querySelectorAll("i")) swatch.style.background = colours[swatch.dataset.terrain ?? ""];
    byId("layout-tools").addEventListener("submit", (event) => event.preventDefault());
    byId("layout-tools").addEventListener("change", ({ target }) => this.#set(/** @type {HTMLInputElement} */ (target).name));
    byId("layout-finish").addEventListener("click", () => this.settle());
    byId("layout-undo").addEventListener("click", () => this.#undo());
    byId("board").closest("dialog")?.addEventListener("keydown", (event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type !== "radio";
      if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) this.#undo();
    });
  }

  /** @returns {Layout} */
  blank() {
    return { name: "", width: 8.5, height: 11, terrain: [], starts: [[4.25, 10], [4.25, 1]], units: [], points: [] };
  }

  get value() {
    return this.#layout;
  }

  /**
   * @param {any} layout
   * @param {{seats: string[], pieces: Pieces}} game
   */
  open(layout, { seats, pieces }) {
    [this.#layout, this.#earlier, this.#corners, this.#pieces] = [layout, [], [], pieces];
    this.#fields.seat.replaceChildren(...seats.map((name, seat) => new Option(name, String(seat))));
    const points = seats.map((name) => make("label", "", name, Object.assign(make("input", ""), { type: "number", name: "points", min: 0 })));
    byId("layout-points").replaceChildren(...points);
    this.#set("seat");
    this.#pointer.moveTo([MARGIN + 100, MARGIN + 100]);
  }

  /** Takes the outlines as the server has untangled them. @param {any} layout */
  mend({ terrain }) {
    this.#layout = { ...this.#layout, terrain };
    this.#show();
  }

  /** Closes the outline that is being clicked out. */
  settle() {
    if (this.#corners.length) this.#add(this.#corners);
  }

  /** @param {string} field */
  #set(field) {
    const fields = this.#fields;
    if (field === "seat") fields.type.replaceChildren(...Object.keys(this.#pieces[fields.seat.value] ?? {}).map((name) => new Option(name)));
    if (field === "tool") this.#corners = [];
    if (field === "points") this.#change({ points: [...byId("layout-points").querySelectorAll("input")].map(({ value }) => Number(value)) });
    if ((field === "width" || field === "height") && fields[field].reportValidity()) this.#change({ [field]: Number(fields[field].value) });
    this.#show();
  }

  /** @param {Partial<Layout>} changes */
  #change(changes, before = this.#layout) {
    this.#earlier.push(before);
    this.#layout = { ...before, ...changes };
    this.#show();
    this.#changed();
  }

  #undo() {
    if (!this.#corners.pop()) this.#layout = this.#earlier.pop() ?? this.#layout;
    this.#show();
    this.#changed();
  }

  /** @param {number[]} point */
  #tap(point) {
    const { starts, units } = this.#layout;
    const [tool, fields] = [this.#tool(), this.#fields];
    if (tool === "terrain") {
      const closes = [this.#corners[0], this.#corners.at(-1)].some((corner) => corner && apart(corner, point) < this.#near());
      if (closes) return this.#corners.length > 1 && this.settle();
      this.#corners.push(point);
      this.#show();
    } else if (tool === "start" && starts.length < MOST_STARTS) {
      this.#change({ starts: [...starts, point] });
    } else if (tool === "start") {
      byId("layout-help").textContent = `A map has at most ${MOST_STARTS} starts. Move or erase one.`;
    } else if (tool === "unit") {
      this.#change({ units: [...units, { seat: Number(fields.seat.value), type: fields.type.value, at: point, damage: Number(fields.damage.value) }] });
    } else if (tool === "erase") {
      const found = this.#find(point);
      if (found) this.#change({ [found.list]: this.#layout[found.list].filter((_, index) => index !== found.index) });
    }
  }

  /**
   * @param {number[]} start
   * @returns {import("./viewport.js").Drag | null}
   */
  #grab(start) {
    if (this.#tool() === "terrain") {
      const stroke = [...this.#corners, start];
      return {
        move: (point) => this.#sketch((stroke.push(this.#inInches(point)), stroke)),
        end: (point, meant) => (meant ? this.#add(simplified(stroke, (SMOOTHING / NEAR) * this.#near())) : this.#show()),
      };
    }
    const [found, before] = [this.#tool() === "erase" ? null : this.#find(start), this.#layout];
    if (!found || (found.list === "terrain" && this.#tool() !== "move")) return null;
    return {
      move: (point) => {
        const to = this.#inInches(point);
        const shifted = (/** @type {number[]} */ at) => at.map((own, axis) => Math.round(100 * (own + to[axis] - start[axis])) / 100);
        const layout = (this.#layout = structuredClone(before));
        if (found.list === "starts") layout.starts[found.index] = to;
        else if (found.list === "units") layout.units[found.index].at = to;
        else if (found.corner >= 0) layout.terrain[found.index].polygon[found.corner] = to;
        else layout.terrain[found.index].polygon = before.terrain[found.index].polygon.map(shifted);
        this.#show();
      },
      end: (point, meant) => this.#change(meant ? this.#layout : {}, before),
    };
  }

  /** @param {number[][]} points */
  #add(points) {
    const width = Number(this.#fields.thickness.value);
    // A straight stroke has no inside, so it can only be meant as a line.
    const outline = width || points.length < 3 ? thickened(points.length > 1 ? points : [], width || 0.2) : points;
    const polygon = outline.map((point) => point.map((at) => Math.round(100 * at) / 100));
    this.#corners = [];
    if (polygon.length) this.#change({ terrain: [...this.#layout.terrain, { kind: this.#fields.tool.value, polygon }] });
    this.#show();
  }

  /**
   * What lies uppermost at a point.
   * @param {number[]} point
   * @returns {{list: "units" | "starts" | "terrain", index: number, corner: number} | undefined}
   */
  #find(point) {
    const { units, starts, terrain } = this.#layout;
    const nearest = (/** @type {number[][]} */ points, /** @type {number} */ radius) => {
      const gaps = points.map((at) => apart(at, point));
      return gaps.indexOf(Math.min(Math.max(radius, this.#near()), ...gaps));
    };
    const corners = terrain.map(({ polygon }) => nearest(polygon, 0));
    const outline = terrain.findLastIndex(({ polygon }, index) => corners[index] >= 0 || encloses(polygon, point));
    return /** @type {const} */ ([
      { list: "units", index: nearest(units.map(({ at }) => at), 0.22), corner: -1 },
      { list: "starts", index: nearest(starts, 0.25), corner: -1 },
      { list: "terrain", index: outline, corner: corners[outline] },
    ]).find(({ index }) => index >= 0);
  }

  #show() {
    const [layout, tool, fields] = [this.#layout, this.#tool(), this.#fields];
    const [width, height] = (this.#pointer.size = [layout.width, layout.height].map((side) => 100 * side + 2 * MARGIN));
    const picture = pictureOf(layout, this.#colours, this.#pieces);
    if (tool === "move") picture.append(...handles(layout.terrain.flatMap(({ polygon }) => polygon)));
    picture.append(shape("g", { id: "layout-sketch" }));
    byId("picture").replaceChildren(picture);
    this.#viewport.show({ width, height });
    this.#sketch(this.#corners);
    [fields.width.value, fields.height.value] = [layout.width, layout.height];
    byId("layout-points").querySelectorAll("input").forEach((input, seat) => (input.value = String(layout.points[seat] ?? 0)));
    for (const part of byId("layout-tools").querySelectorAll("[data-for]")) part.toggleAttribute("hidden", part.getAttribute("data-for") !== tool);
    byId("layout-piece").replaceChildren(drawn(this.#pieces[fields.seat.value]?.[fields.type.value] ?? null));
    byId("layout-help").textContent = HELP[tool];
    byId("layout-finish").ariaDisabled = String(this.#corners.length < 2);
    byId("layout-undo").ariaDisabled = String(!this.#earlier.length && !this.#corners.length);
    byId("board").classList.toggle("aiming", tool !== "move");
  }

  /** @param {number[][]} points */
  #sketch(points) {
    const [colour, width] = [this.#colours[this.#fields.tool.value] ?? "none", 100 * this.#fields.thickness.value];
    const line = shape("polyline", { points: listed(points), stroke: colour, "stroke-width": width || 3, fill: width ? "none" : colour });
    document.getElementById("layout-sketch")?.replaceChildren(line, ...handles(this.#corners));
  }

  #tool() {
    return this.#fields.tool.value in this.#colours ? "terrain" : this.#fields.tool.value;
  }

  #near() {
    return NEAR / this.#viewport.scale / 100;
  }

  /** A point that is all but on the sheet's edge goes onto it, so that terrain leaves no sliver there. @param {number[]} point */
  #inInches(point) {
    return [this.#layout.width, this.#layout.height].map((side, axis) => {
      const at = Math.round(point[axis] - MARGIN) / 100;
      return at < 0.1 ? 0 : at > side - 0.1 ? side : at;
    });
  }
}

/** @param {number[][]} corners */
function handles(corners) {
  return corners.map(([x, y]) => shape("circle", { class: "handle", cx: 100 * x, cy: 100 * y, r: 6 }));
}
