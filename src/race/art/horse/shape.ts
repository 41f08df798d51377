import type { Transform } from './transform.js';

interface Vertex {
  readonly x: number;
  readonly y: number;
  /** The name of the bone that this point follows. */
  readonly bone: string;
  readonly isCorner: boolean;
}

/** A closed outline. It runs clockwise, so that shapes in one path merge and leave no holes. */
export type Shape = readonly Vertex[];

/** Where each bone is in one pose, by name. */
export type Bones = Readonly<Record<string, Transform>>;

/**
 * Reads an outline such as `neck 80,-68 90,-72! head 2,-3`. A word names the bone that the points
 * after it follow. The outline passes through a point marked `!` and makes a corner there. Any
 * other point pulls the curve towards itself, like the control point of a Bézier curve.
 */
export function readShape(text: string): Shape {
  const vertices: Vertex[] = [];
  let bone = '';
  for (const word of text.trim().split(/\s+/)) {
    const comma = word.indexOf(',');
    if (comma < 0) bone = word;
    else {
      const y = parseFloat(word.slice(comma + 1));
      vertices.push({ x: parseFloat(word), y, bone, isCorner: word.endsWith('!') });
    }
  }
  const area = vertices.reduce((sum, { x, y }, index) => {
    const next = vertices[(index + 1) % vertices.length]!;
    return sum + x * next.y - next.x * y;
  }, 0);
  return area < 0 ? vertices.reverse() : vertices;
}

/** A slightly larger copy. Filled behind a shape, it makes a contour at less cost than a stroke. */
export const expand = (shape: Shape, distance: number): Shape =>
  shape.map(({ x, y, bone, isCorner }, index) => {
    const before = shape.at(index - 1)!;
    const after = shape[(index + 1) % shape.length]!;
    const into = Math.atan2(y - before.y, x - before.x);
    const out = Math.atan2(after.y - y, after.x - x);
    const normalX = Math.sin(into) + Math.sin(out);
    const normalY = -Math.cos(into) - Math.cos(out);
    const scale = (distance * 2) / Math.max(normalX ** 2 + normalY ** 2, 1);
    return { x: x + normalX * scale, y: y + normalY * scale, bone, isCorner };
  });

/** Path data is in twentieths of a unit, because whole numbers are quicker to write and read. */
export const DETAIL = 20;

/** Writes the path data of a posed shape, in the frame whose origin is at `left` and `top`. */
export function pathData(shape: Shape, bones: Bones, left: number, top: number): string {
  const count = shape.length;
  let path = '';
  let previousX = 0;
  let previousY = 0;
  let penX = 0;
  let penY = 0;
  let wasCorner = false;
  let isCurving = false;
  // The loop starts with the last point, because the path begins between it and the first point.
  for (let index = -1; index <= count; index++) {
    const { x, y, bone, isCorner } = shape[(index + count) % count]!;
    const { a, b, c, d, e, f } = bones[bone]!;
    // Every coordinate is even, so the point midway between two of them is a whole number too.
    const nextX = Math.round((a * x + c * y + e + left) * (DETAIL / 2)) << 1;
    const nextY = Math.round((b * x + d * y + f + top) * (DETAIL / 2)) << 1;
    // A segment ends at a corner, or else midway between two points.
    const endX = isCorner ? nextX : wasCorner ? previousX : (previousX + nextX) >> 1;
    const endY = isCorner ? nextY : wasCorner ? previousY : (previousY + nextY) >> 1;
    if (index <= 0) path = `M${endX} ${endY}`;
    else if (isCurving && !wasCorner) path += `t${endX - penX} ${endY - penY}`;
    else if (!wasCorner)
      path += `q${previousX - penX} ${previousY - penY} ${endX - penX} ${endY - penY}`;
    else if (isCorner) path += `l${endX - penX} ${endY - penY}`;
    isCurving = index > 0 && !wasCorner;
    wasCorner = isCorner;
    previousX = nextX;
    previousY = nextY;
    penX = endX;
    penY = endY;
  }
  return path;
}
