// Plane geometry for the map editor. A point is [x, y], in inches.

/**
 * @param {number[]} one
 * @param {number[]} other
 */
export function apart(one, other) {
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
  const [dx, dy] = [last[0] - first[0], last[1] - first[1]];
  const strays = stroke.map(([x, y]) => {
    const share = Math.min(1, Math.max(0, ((x - first[0]) * dx + (y - first[1]) * dy) / (dx * dx + dy * dy) || 0));
    return apart([x, y], [first[0] + share * dx, first[1] + share * dy]);
  });
  const furthest = strays.indexOf(Math.max(...strays));
  if (strays[furthest] <= tolerance) return [first, last];
  return [...simplified(stroke.slice(0, furthest + 1), tolerance).slice(0, -1), ...simplified(stroke.slice(furthest), tolerance)];
}

/**
 * The outline of a line that has a width. Its ends overhang, so that one drawn to the sheet's edge leaves no gap.
 * @param {number[][]} line
 * @param {number} width
 */
export function thickened(line, width) {
  const half = width / 2;
  const headings = line.slice(1).map((to, index) => to.map((at, axis) => (at - line[index][axis]) / (apart(to, line[index]) || 1)));
  const sides = [1, -1].map((side) =>
    line.map(([x, y], index) => {
      const [before, after] = [headings[index - 1] ?? headings[0], headings[index] ?? headings[index - 1]];
      const mitre = (side * half) / Math.max(0.5, 1 + before[0] * after[0] + before[1] * after[1]);
      const overhang = half * (index === 0 ? -1 : Number(index === line.length - 1));
      return [x - mitre * (before[1] + after[1]) + overhang * after[0], y + mitre * (before[0] + after[0]) + overhang * after[1]];
    }),
  );
  return [...sides[0], ...sides[1].reverse()];
}

/**
 * @param {number[][]} polygon
 * @param {number[]} point
 */
export function encloses(polygon, [x, y]) {
  const crossed = polygon.filter(([fromX, fromY], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossed.length % 2 === 1;
}
