/** @import { Editor, Layout, MapSpec, Pieces, Placed, Shape } from "../shared/types" */
import { byId, fromMarkup, make, makeSvg } from "../shared/dom.js";
import { Pointer } from "../shared/pointer.js";
import { UndoStack } from "../shared/undo.js";
import { Viewport } from "../shared/viewport.js";
import { listed, MARGIN, pictureOf } from "./map_picture.js";
import { cornersOf, covers, distance, lengthOf, simplified } from "./map_shapes.js";

/** In screen pixels: how near a click must be, and how far a stroke may be straightened. */
const [NEAR, SMOOTHING] = [14, 2.5];
const MOST_STARTS = 6;
/** In inches, where no width has been chosen. */
const [THIN, BROAD] = [0.2, 0.6];
/** A stroke is a loop if its ends are nearer than this share of its length. */
const LOOP_GAP = 0.2;
/** The server's messages give places in this form. */
const PLACE = /\bat (-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)/g;
/** @type {Record<string, string>} */
const HELP = {
  terrain: "Drag a stroke for a line, or a loop for an area. Or click each corner and then Finish.",
  line: "Drag along it, or click each corner and then Finish. A ring stays hollow.",
  start: "Click where each player begins, in order of play.",
  piece: "Click to place it. {help}",
  move: "Drag a corner, an outline, a start or a {noun}. Drag bare paper to pan.",
  erase: "Click an outline, a start or a {noun} to rub it out.",
};

/** The map editor, with a tool for each kind of terrain (water, mountain, wall), for starts and for pieces. @implements {Editor} */
export class MapEditor {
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
  #layout = { name: "", width: 0, height: 0, terrain: [], starts: [] };
  /** The corners of the unfinished outline. @type {number[][]} */
  #corners = [];
  /** The kind of terrain that was chosen last. */
  #kind = "";
  /** The places that the latest refusal names. @type {number[][]} */
  #faults = [];
  #undo = new UndoStack(byId("layout-undo"), this.#state(), ({ layout, unused }) => {
    this.#resume(layout, unused);
    this.#commit();
  });
  /** @type {Pieces["pictures"]} */
  #pieces = [];
  #fields = /** @type {any} */ (byId("layout-tools", HTMLFormElement).elements);
  #spec;
  #changed;

  /**
   * @param {MapSpec} spec
   * @param {() => void} changed
   */
  constructor(spec, changed) {
    this.#spec = spec;
    this.#layout = this.blank();
    this.#kind = this.#fields.tool.value;
    this.#changed = changed;
    for (const swatch of byId("layout-tools").querySelectorAll("i")) swatch.style.background = spec.colours[swatch.dataset.terrain ?? ""];
    byId("layout-tools").addEventListener("submit", (event) => event.preventDefault());
    byId("layout-tools").addEventListener("change", ({ target }) => this.#set(/** @type {HTMLInputElement} */ (target).name));
    byId("layout-finish").addEventListener("click", () => this.finishDrawing());
  }

  /** @returns {Layout} */
  blank() {
    return {
      name: "",
      width: 8.5,
      height: 11,
      terrain: [],
      starts: [
        [4.25, 10],
        [4.25, 1],
      ],
      [this.#spec.placing.pieces]: [],
      [this.#spec.placing.seat_numbers]: [],
    };
  }

  get value() {
    return this.#layout;
  }

  /** The unfinished outline. */
  get unused() {
    return this.#corners.length ? { kind: this.#kind, corners: this.#corners } : null;
  }

  /**
   * @param {any} layout
   * @param {any} unused
   * @param {Pieces} pieces
   */
  open(layout, unused, { seats, pictures }) {
    this.#pieces = pictures;
    this.#resume(layout, unused);
    this.#undo.reset(this.#state());
    this.#fields.seat.replaceChildren(...seats.map((name, seat) => new Option(name, String(seat))));
    const numbers = seats.map((name) =>
      make("label", "", name, Object.assign(make("input", ""), { type: "number", name: "seat-number", min: 0 })),
    );
    byId("layout-seats").replaceChildren(...numbers);
    this.#set("seat");
    this.#pointer.moveTo([MARGIN + 100, MARGIN + 100]);
  }

  /** Takes the server's version of outlines that crossed themselves. @param {any} layout */
  takeCorrections({ terrain }) {
    this.#layout = { ...this.#layout, terrain };
    this.#undo.amend(this.#state());
    this.#show();
  }

  /** Adds the unfinished outline to the map. */
  finishDrawing() {
    if (this.#corners.length) this.#add(this.#corners, false);
  }

  /** Circles the places that a refusal names. @param {string} refusal */
  pointAt(refusal) {
    const isNew = !this.#faults.length;
    this.#faults = [...refusal.matchAll(PLACE)].map(([, x, y]) => [Number(x), Number(y)]);
    this.#showFaults();
    if (isNew && this.#faults.length) this.#viewport.reveal(this.#faults[0].map((at) => 100 * at + MARGIN));
  }

  #state() {
    return { layout: this.#layout, unused: this.unused };
  }

  /**
   * @param {Layout} layout
   * @param {{kind: string, corners: number[][]} | null | undefined} outline
   */
  #resume(layout, outline) {
    [this.#layout, this.#corners] = [layout, outline?.corners ?? []];
    if (outline) this.#fields.tool.value = this.#kind = outline.kind;
  }

  /** @param {string} field */
  #set(field) {
    const fields = this.#fields;
    if (field === "seat")
      fields.type.replaceChildren(...Object.keys(this.#pieces[fields.seat.value] ?? {}).map((name) => new Option(name)));
    if (field === "tool") this.finishDrawing();
    if (this.#tool() === "terrain") this.#kind = fields.tool.value;
    if (field === "seat-number")
      this.#change({
        [this.#spec.placing.seat_numbers]: [...byId("layout-seats").querySelectorAll("input")].map(({ value }) => Number(value)),
      });
    if ((field === "width" || field === "height") && fields[field].reportValidity()) this.#change({ [field]: Number(fields[field].value) });
    this.#show();
  }

  /** @param {Partial<Layout>} changes */
  #change(changes) {
    this.#layout = { ...this.#layout, ...changes };
    this.#commit();
  }

  #commit() {
    this.#undo.record(this.#state());
    this.#show();
    this.#changed();
  }

  /** @param {number[]} point */
  #tap(point) {
    const [{ starts }, { pieces, number }] = [this.#layout, this.#spec.placing];
    const [tool, fields] = [this.#tool(), this.#fields];
    if (tool === "terrain") {
      const [closes, ends] = [this.#corners[0], this.#corners.at(-1)].map((corner) => corner && distance(corner, point) < this.#near());
      if (closes || ends) return this.#corners.length > 1 && this.#add(closes ? [...this.#corners, point] : this.#corners, false);
      this.#corners = [...this.#corners, point];
      this.#commit();
    } else if (tool === "start" && starts.length < MOST_STARTS) {
      this.#change({ starts: [...starts, point] });
    } else if (tool === "start") {
      byId("layout-help").textContent = `A map has at most ${MOST_STARTS} starts. Move or erase one.`;
    } else if (tool === "piece") {
      const piece = { seat: Number(fields.seat.value), type: fields.type.value, at: point, [number]: Number(fields.number.value) };
      this.#change({ [pieces]: [...this.#layout[pieces], piece] });
    } else if (tool === "erase") {
      const found = this.#find(point);
      if (found) this.#change({ [found.list]: this.#layout[found.list].toSpliced(found.index, 1) });
    }
  }

  /**
   * @param {number[]} start
   * @returns {import("../shared/viewport.js").Drag | null}
   */
  #grab(start) {
    if (this.#tool() === "terrain") {
      const stroke = [...this.#corners, start];
      return {
        move: (point) => {
          stroke.push(this.#inInches(point));
          this.#sketch(stroke);
        },
        end: (_point, completed) => (completed ? this.#add(simplified(stroke, (SMOOTHING / NEAR) * this.#near()), true) : this.#show()),
      };
    }
    const [found, before] = [this.#tool() === "erase" ? null : this.#find(start), this.#layout];
    if (!found || (found.list === "terrain" && this.#tool() !== "move")) return null;
    return {
      move: (point) => {
        const to = this.#inInches(point);
        const shifted = (/** @type {number[]} */ at) => at.map((own, axis) => Math.round(100 * (own + to[axis] - start[axis])) / 100);
        const layout = structuredClone(before);
        this.#layout = layout;
        if (found.list === "starts") layout.starts[found.index] = to;
        else if (found.list !== "terrain") layout[found.list][found.index].at = to;
        else {
          const corners = cornersOf(layout.terrain[found.index]);
          // A ring's two ends are one corner.
          const held = found.corner < 0 ? null : corners[found.corner];
          corners.splice(0, Infinity, ...corners.map((at) => (held ? (distance(at, held) ? at : to) : shifted(at))));
        }
        this.#show();
      },
      end: (_point, completed) => this.#change(completed ? {} : before),
    };
  }

  /**
   * @param {number[][]} drawn
   * @param {boolean} isFreehand
   */
  #add(drawn, isFreehand) {
    const points = drawn.map((point) => point.map((at) => Math.round(100 * at) / 100));
    this.#corners = [];
    this.#change(points.length > 1 ? { terrain: [...this.#layout.terrain, this.#shapeOf(points, isFreehand)] } : {});
  }

  /**
   * @param {number[][]} points
   * @param {boolean} isFreehand
   * @returns {Shape}
   */
  #shapeOf(points, isFreehand) {
    const [kind, gap] = [this.#kind, distance(points[0], points[points.length - 1])];
    const closes = points.length > 3 && gap < 1.5 * this.#near();
    const open = closes ? points.slice(0, -1) : points;
    const isStroke = isFreehand && this.#fields.thickness.value === "" && gap > LOOP_GAP * lengthOf(points);
    if (!this.#width() && !isStroke && open.length > 2) return { kind, polygon: open };
    return { kind, line: closes ? [...open, open[0]] : open, width: this.#width() || BROAD };
  }

  /** The width of the line being drawn, or 0 if it may be an area. */
  #width() {
    const chosen = this.#fields.thickness.value;
    return chosen === "" && this.#spec.drawn_as_lines.includes(this.#kind) ? THIN : Number(chosen);
  }

  /**
   * What lies uppermost at a point.
   * @param {number[]} point
   * @returns {{list: string, index: number, corner: number} | undefined}
   */
  #find(point) {
    const [{ starts, terrain }, { pieces }] = [this.#layout, this.#spec.placing];
    const nearest = (/** @type {number[][]} */ points, /** @type {number} */ radius) => {
      const gaps = points.map((at) => distance(at, point));
      return gaps.indexOf(Math.min(Math.max(radius, this.#near()), ...gaps));
    };
    const corners = terrain.map((one) => nearest(cornersOf(one), 0));
    const outline = terrain.findLastIndex((one, index) => corners[index] >= 0 || covers(one, point, this.#near()));
    const placed = this.#layout[pieces].map((/** @type {Placed} */ { at }) => at);
    return /** @type {const} */ ([
      { list: pieces, index: nearest(placed, 0.22), corner: -1 },
      { list: "starts", index: nearest(starts, 0.25), corner: -1 },
      { list: "terrain", index: outline, corner: corners[outline] },
    ]).find(({ index }) => index >= 0);
  }

  #show() {
    const [layout, tool, fields] = [this.#layout, this.#tool(), this.#fields];
    const [width, height] = [layout.width, layout.height].map((side) => 100 * side + 2 * MARGIN);
    this.#pointer.size = [width, height];
    const picture = pictureOf(layout, this.#spec, this.#pieces);
    if (tool === "move") picture.append(...handles(layout.terrain.flatMap(cornersOf)));
    picture.append(makeSvg("g", { id: "layout-sketch" }), makeSvg("g", { id: "layout-faults" }));
    byId("picture").replaceChildren(picture);
    this.#viewport.show({ width, height });
    this.#sketch(this.#corners);
    this.#showFaults();
    [fields.width.value, fields.height.value] = [layout.width, layout.height];
    for (const [seat, input] of byId("layout-seats").querySelectorAll("input").entries())
      input.value = String(layout[this.#spec.placing.seat_numbers][seat] ?? 0);
    for (const part of byId("layout-tools").querySelectorAll("[data-for]"))
      part.toggleAttribute("hidden", part.getAttribute("data-for") !== tool);
    byId("layout-piece").replaceChildren(fromMarkup(this.#pieces[fields.seat.value]?.[fields.type.value] ?? null));
    byId("layout-help").textContent = HELP[tool === "terrain" && this.#width() ? "line" : tool]
      .replace("{noun}", this.#spec.placing.noun)
      .replace("{help}", this.#spec.placing.help);
    byId("layout-finish").ariaDisabled = String(this.#corners.length < 2);
    byId("board").classList.toggle("aiming", tool !== "move");
  }

  /** @param {number[][]} points */
  #sketch(points) {
    const [colour, width] = [this.#spec.colours[this.#kind], 100 * this.#width()];
    const line = makeSvg("polyline", {
      points: listed(points),
      stroke: colour,
      "stroke-width": width || 5,
      fill: this.#fields.thickness.value === "0" ? colour : "none",
    });
    document.getElementById("layout-sketch")?.replaceChildren(line, ...handles(this.#corners));
  }

  #showFaults() {
    const rings = this.#faults.map(([x, y]) => makeSvg("circle", { cx: 100 * x, cy: 100 * y, r: 45 }));
    document.getElementById("layout-faults")?.replaceChildren(...rings);
  }

  #tool() {
    return this.#fields.tool.value in this.#spec.colours ? "terrain" : this.#fields.tool.value;
  }

  #near() {
    return NEAR / this.#viewport.scale / 100;
  }

  /** A point near the sheet's edge snaps to it, so that terrain leaves no thin gap there. @param {number[]} point */
  #inInches(point) {
    return [this.#layout.width, this.#layout.height].map((side, axis) => {
      const at = Math.round(point[axis] - MARGIN) / 100;
      return at < 0.1 ? 0 : at > side - 0.1 ? side : at;
    });
  }
}

/** @param {number[][]} corners */
function handles(corners) {
  return corners.map(([x, y]) => makeSvg("circle", { class: "handle", cx: 100 * x, cy: 100 * y, r: 6 }));
}
