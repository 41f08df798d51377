export type Point = readonly [x: number, y: number];

/** Carries a point of a body part to where that part is in one pose. */
export type Placement = (point: Point) => Point;

const RADIANS = Math.PI / 180;

/** Reads `[x, y, x, y, …]`. */
export const points = (flat: number[]): Point[] =>
  flat.flatMap((x, index) => (index % 2 ? [] : [[x, flat[index + 1]!] as const]));

export const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** Turns clockwise about a pivot, then moves down, then follows the part it hangs from. */
export function hinge([x, y]: Point, degrees: number, drop: number, parent: Placement): Placement {
  const cos = Math.cos(degrees * RADIANS);
  const sin = Math.sin(degrees * RADIANS);
  return (point) => {
    const across = point[0] - x;
    const down = point[1] - y;
    return parent([x + across * cos - down * sin, y + across * sin + down * cos + drop]);
  };
}

/** The end of a bone. An angle of 0 hangs straight down, and 90 points forward. */
export const reach = (from: Point, degrees: number, length: number): Point => [
  from[0] + Math.sin(degrees * RADIANS) * length,
  from[1] + Math.cos(degrees * RADIANS) * length,
];

/** Puts flesh on a line of points: a clockwise outline, as far out as each point's radius. */
export function flesh(spine: readonly Point[], radii: readonly number[]): Point[] {
  const side = (turn: number): Point[] =>
    spine.map((point, index) => {
      const before = spine[index - 1] ?? point;
      const after = spine[index + 1] ?? point;
      const heading = Math.atan2(after[0] - before[0], after[1] - before[1]) / RADIANS;
      return reach(point, heading + turn, radii[index]!);
    });
  return [...side(90), ...side(-90).reverse()];
}

/** Path data is in tenths of a unit, because whole numbers are much quicker to write and read. */
export const DETAIL = 10;

/** A closed curve through the middle of each side. A point given twice is a sharp corner. */
export function smooth(outline: readonly Point[]): string {
  // Halves, so that the sum of two neighbours is the exact middle that `t` needs to stay true.
  const xs = outline.map((point) => Math.round((point[0] * DETAIL) / 2));
  const ys = outline.map((point) => Math.round((point[1] * DETAIL) / 2));
  const last = outline.length - 1;
  const step = (from: number, to: number): string =>
    `${xs[to]! - xs[from]!} ${ys[to]! - ys[from]!} `;
  let path = `M${xs[last]! + xs[0]!} ${ys[last]! + ys[0]!}q${step(last, 0)}${step(last, 1)}t`;
  for (let index = 1; index < last; index++) path += step(index - 1, index + 1);
  return path + step(last - 1, 0);
}
