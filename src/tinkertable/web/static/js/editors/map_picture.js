/** @import { Layout, MapSpec, Pieces, Placed } from "../shared/types" */
import { fromMarkup, makeSvg } from "../shared/dom.js";

/** A picture's units are hundredths of an inch, and this many surround the sheet. */
export const MARGIN = 35;

/** @param {number[][]} points In inches. */
export function listed(points) {
  return points.map(([x, y]) => `${100 * x},${100 * y}`).join(" ");
}

/**
 * @param {Layout} layout
 * @param {MapSpec} spec
 * @param {Pieces["pictures"]} [pieces] Given in the editor. A thumbnail has none.
 */
export function pictureOf(layout, { colours, placing }, pieces) {
  /** @type {Placed[]} */
  const placed = layout[placing.pieces];
  const [width, height, margin] = [100 * layout.width, 100 * layout.height, pieces ? MARGIN : 0];
  const inches = (/** @type {number} */ side) => Array.from({ length: pieces ? Math.floor(side / 100) : 0 }, (_, n) => 100 * n + 100);
  const grid = [...inches(width).map((x) => `M${x} 0V${height}`), ...inches(height).map((y) => `M0 ${y}H${width}`)];
  // Later kinds cover earlier ones, as they do in play.
  const terrain = Object.entries(colours).flatMap(([kind, colour]) =>
    layout.terrain
      .filter((one) => one.kind === kind)
      .map(({ polygon, line = [], width = 0 }) =>
        polygon
          ? makeSvg("polygon", { points: listed(polygon), fill: colour, stroke: colour })
          : makeSvg("polyline", { class: "line", points: listed(line), stroke: colour, "stroke-width": 100 * width }),
      ),
  );
  const starts = layout.starts.map(([x, y], seat) =>
    makeSvg(
      "g",
      {
        class: "flag",
        transform: `translate(${100 * x} ${100 * y}) scale(${pieces ? 1 : width / 450})`,
        opacity: placed.length ? 0.3 : 1,
      },
      makeSvg("circle", { r: 25 }),
      makeSvg("text", { y: 10 }, String(seat + 1)),
    ),
  );
  const figures = placed.map(({ seat, type, at: [x, y], [placing.number]: number }) => {
    const icon = pieces?.[seat]?.[type];
    const figure = icon ? makeSvg("svg", { x: -27, y: -27, width: 54, height: 54 }, fromMarkup(icon)) : makeSvg("circle", { r: 14 });
    const label = number && pieces ? [makeSvg("text", { class: "ruler", y: 38 }, `−${number}`)] : [];
    return makeSvg("g", { transform: `translate(${100 * x} ${100 * y})` }, figure, ...label);
  });
  return makeSvg(
    "svg",
    { class: "layout", viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`, "aria-hidden": "true" },
    makeSvg("rect", { class: "paper", width, height }),
    makeSvg("path", { class: "inches", d: grid.join("") }),
    ...inches(width).map((x) => makeSvg("text", { class: "ruler", x, y: -10 }, String(x / 100))),
    ...inches(height).map((y) => makeSvg("text", { class: "ruler", x: -17, y: y + 5 }, String(y / 100))),
    makeSvg("svg", { width, height }, ...terrain),
    ...starts,
    ...figures,
  );
}
