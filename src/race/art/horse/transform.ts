export type Point = readonly [x: number, y: number];

/** The six numbers of an SVG `matrix()`. It carries a body part to its place in one pose. */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

const RADIANS = Math.PI / 180;
export const ORIGIN: Point = [0, 0];

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (from: Point, to: Point, share: number): Point => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

export const apply = ({ a, b, c, d, e, f }: Transform, point: Point): Point => [
  a * point[0] + c * point[1] + e,
  b * point[0] + d * point[1] + f,
];

/** Turns a drawing clockwise about its `pivot`, and puts that pivot on `target`. */
export function place(pivot: Point, target: Point, degrees: number): Transform {
  const cos = Math.cos(degrees * RADIANS);
  const sin = Math.sin(degrees * RADIANS);
  const e = target[0] - cos * pivot[0] + sin * pivot[1];
  const f = target[1] - sin * pivot[0] - cos * pivot[1];
  return { a: cos, b: sin, c: -sin, d: cos, e, f };
}

/** Skin that stretches between two bones follows a blend of them. */
export const blend = (from: Transform, to: Transform, share: number): Transform => ({
  a: mix(from.a, to.a, share),
  b: mix(from.b, to.b, share),
  c: mix(from.c, to.c, share),
  d: mix(from.d, to.d, share),
  e: mix(from.e, to.e, share),
  f: mix(from.f, to.f, share),
});

export const shift = ({ a, b, c, d, e, f }: Transform, x: number, y: number): Transform => ({
  a,
  b,
  c,
  d,
  e: e + x,
  f: f + y,
});

/** The direction from one point to another, in degrees clockwise from straight ahead. */
export const heading = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS;

/** Lays a drawing that runs along the x axis on the line between two points. */
export const along = (from: Point, to: Point): Transform => place(ORIGIN, from, heading(from, to));

/**
 * Finds the knee or elbow of a limb whose two bones have the same length. The joint is on the
 * right-hand side of someone who looks from `from` towards `to`.
 */
export function middleJoint(from: Point, to: Point, boneLength: number): Point {
  const half = Math.hypot(to[0] - from[0], to[1] - from[1]) / 2;
  return apply(along(from, to), [half, Math.sqrt(Math.max(0, boneLength ** 2 - half ** 2))]);
}

/** Turns and scales a drawing so that two of its points land on two targets. */
export function stretch(from: Point, to: Point, fromTarget: Point, toTarget: Point): Transform {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const [targetX, targetY] = [toTarget[0] - fromTarget[0], toTarget[1] - fromTarget[1]];
  const a = (x * targetX + y * targetY) / (x * x + y * y);
  const b = (x * targetY - y * targetX) / (x * x + y * y);
  const e = fromTarget[0] - a * from[0] + b * from[1];
  const f = fromTarget[1] - b * from[0] - a * from[1];
  return { a, b, c: -b, d: a, e, f };
}
