/* The ground that moves under the horses: the turf, a running rail on each side, and the near bank. */

import { range } from '../../data/range.js';
import { courseDepth, GROUND_REPEAT, SLANT } from '../geometry.js';
import {
  fill,
  moveTo,
  picture,
  rectangle,
  repeat,
  round,
  scatter,
  stretched,
  stroke,
  type Area,
} from './drawing.js';

/** Enough for the scene's width, one repeat of rolling, and the camera's view beyond the line. */
const REPEATS = 7;
export const GROUND_WIDTH = REPEATS * GROUND_REPEAT;
/** The gap between lanes in most scenes, so that the stretched turf is close to its drawn shape. */
export const USUAL_LANE_GAP = 46;

type ShapeAt = Parameters<typeof scatter>[3];

/** Scatters a shape over one repeat of the ground, and draws the same scatter in every other. */
const inEachRepeat = (seed: number, count: number, area: Area, shapeAt: ShapeAt): string =>
  range(REPEATS + 1)
    .map((index) =>
      scatter(seed, count, area, (x, y, random) =>
        shapeAt(x + (index - 1) * GROUND_REPEAT, y, random),
      ),
    )
    .join('');

/** Draws a shape this many times in each repeat of the ground, evenly spaced. */
const evenly = (count: number, y: number, shape: string): string =>
  repeat(count * (REPEATS + 1), -GROUND_REPEAT, y, GROUND_REPEAT / count, shape);

/** Three blades of grass. */
function tuft(x: number, y: number, size: number): string {
  const [one, two, three] = [1, 2, 3].map((times) => round(times * size));
  return `${moveTo(x, y)}l-${one} -${two} ${two} ${one} ${one} -${three} 0 ${three} ${two} -${one} -${one} ${two}z`;
}

/** A long thin sliver. Many of them make the turf look blurred by speed. */
const sliver: ShapeAt = (x, y, random) => {
  const length = round(14 + random() * 26);
  return `${moveTo(x, y)}l${length} -.7 ${length} .7 -${length} .7z`;
};

function turf(lanes: number): SVGElement {
  const depth = Math.round(courseDepth(lanes) * USUAL_LANE_GAP);
  const area: Area = [0, 8, GROUND_REPEAT, depth - 10];
  const stripe = GROUND_REPEAT / 2;
  // Things nearer the viewer are drawn larger.
  const grass: ShapeAt = (x, y) => tuft(x, y, 0.6 + (0.8 * y) / depth);
  const hoofPrint: ShapeAt = (x, y) => `${moveTo(x, y)}q3-2 7-.4q-3 2-7 .4`;
  const count = Math.round(depth / 14);
  return stretched('dirt', `0 0 ${GROUND_WIDTH} ${depth}`, [
    fill('mown', evenly(1, 0, `h${stripe}l${SLANT} ${depth}h${-stripe}z`)),
    fill('turf-light', inEachRepeat(1, count, area, sliver) + inEachRepeat(2, count, area, grass)),
    fill('turf-dark', inEachRepeat(3, count, area, sliver) + inEachRepeat(4, count, area, grass)),
    fill('divot', inEachRepeat(5, Math.round(count / 2), area, hoofPrint)),
  ]);
}

/** The white rail on the far side, with its shadow on the turf. The ground is at y = 0. */
const farRail = (): SVGElement =>
  picture('far-rail', `0 -24 ${GROUND_WIDTH} 34`, [
    fill('turf-dark', rectangle(0, 4, GROUND_WIDTH, 2) + evenly(3, 0, 'h2l-7 5h-2z')),
    stroke('rail-shade', 2.2, evenly(3, 0, 'v-11q0-5 4-6')),
    fill('rail-shade', rectangle(0, -18, GROUND_WIDTH, 3)),
    fill('paint', rectangle(0, -20, GROUND_WIDTH, 3.2)),
  ]);

/** The longer grass on this side of the course, with a rail and flowers. The turf ends at y = 0. */
function nearBank(): SVGElement {
  const edge: Area = [0, 1, GROUND_REPEAT, 2];
  const bank: Area = [0, 34, GROUND_REPEAT, 44];
  const daisy: ShapeAt = (x, y) => `${moveTo(x, y)}h.1`;
  return picture('near-bank', `0 -10 ${GROUND_WIDTH} 90`, [
    fill('grass', rectangle(0, 0, GROUND_WIDTH, 82)),
    fill(
      'grass',
      inEachRepeat(6, 24, edge, (x, y, random) => tuft(x, y, 1 + random())),
    ),
    fill(
      'turf-dark',
      rectangle(0, 33, GROUND_WIDTH, 4) +
        inEachRepeat(7, 16, bank, (x, y, random) => tuft(x, y, 1.4 + random())),
    ),
    stroke('turf-light', 2.4, inEachRepeat(8, 7, bank, daisy)),
    stroke('rail-shade', 3.4, evenly(2, 30, 'v-15q0-7 6-8')),
    fill('rail-shade', rectangle(0, 6, GROUND_WIDTH, 4)),
    fill('paint', rectangle(0, 3, GROUND_WIDTH, 4.6)),
  ]);
}

export const ground = (lanes: number): SVGElement[] => [turf(lanes), farRail(), nearBank()];
