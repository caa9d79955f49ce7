// Plane geometry for the map editor. A point is [x, y], in inches.
/** @import { Shape } from "../shared/types" */

/**
 * @param {number[]} one
 * @param {number[]} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * A freehand stroke with only the corners that matter (Ramer–Douglas–Peucker).
 * @param {number[][]} stroke
 * @param {number} tolerance
 * @returns {number[][]}
 */
export function simplified(stroke, tolerance) {
  if (stroke.length < 3) return stroke;
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const strays = stroke.map((point) => fromSegment(point, first, last));
  const furthest = strays.indexOf(Math.max(...strays));
  if (strays[furthest] <= tolerance) return [first, last];
  return [...simplified(stroke.slice(0, furthest + 1), tolerance).slice(0, -1), ...simplified(stroke.slice(furthest), tolerance)];
}

/** @param {number[][]} line */
export function lengthOf(line) {
  return line.slice(1).reduce((sum, point, index) => sum + distance(point, line[index]), 0);
}

/** @param {Shape} shape */
export function cornersOf({ polygon, line }) {
  return polygon ?? line ?? [];
}

/**
 * @param {Shape} shape
 * @param {number[]} point
 * @param {number} margin How far outside a line still counts.
 */
export function covers({ polygon, line = [], width = 0 }, point, margin) {
  if (polygon) return encloses(polygon, point);
  return line.slice(1).some((to, index) => fromSegment(point, line[index], to) <= Math.max(width / 2, margin));
}

/**
 * @param {number[]} point
 * @param {number[]} from
 * @param {number[]} to
 */
function fromSegment([x, y], [fromX, fromY], [toX, toY]) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const share = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy) || 0));
  return distance([x, y], [fromX + share * dx, fromY + share * dy]);
}

/**
 * @param {number[][]} polygon
 * @param {number[]} point
 */
function encloses(polygon, [x, y]) {
  const crossed = polygon.filter(([fromX, fromY], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossed.length % 2 === 1;
}
