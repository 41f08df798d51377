/* The lines that cross the course: the start, and the finish with its post. */

import { range } from '../../data/range.js';
import { courseDepth, FINISH_LINE_WIDTH, SLANT } from '../geometry.js';
import {
  disc,
  fill,
  moveTo,
  picture,
  rectangle,
  round,
  SQUARE_ENDS,
  stretched,
  stroke,
} from './drawing.js';
import { USUAL_LANE_GAP } from './turf.js';

const depthOf = (lanes: number): number => Math.round(courseDepth(lanes) * USUAL_LANE_GAP);

/** A drawing at one end of something that crosses the course. The ground there is at y = 0. */
const atEnd = (end: 'far' | 'near', shapes: SVGElement[]): SVGElement =>
  picture(`${end}-end`, '0 0 100 100', shapes);

export function finishLine(lanes: number): SVGElement {
  const depth = depthOf(lanes);
  const square = FINISH_LINE_WIDTH / 2;
  const rows = Math.round(depth / square);
  const lean = SLANT / rows;
  const squares = range(rows).map(
    (row) =>
      `${moveTo(row * lean + (row % 2) * square, row)}h${square}l${round(lean)} 1h${-square}z`,
  );
  return stretched('stretched', `0 0 ${SLANT + FINISH_LINE_WIDTH} ${rows}`, [
    fill('white', `M0 0h${FINISH_LINE_WIDTH}l${SLANT} ${rows}h${-FINISH_LINE_WIDTH}z`),
    fill('ink', squares.join('')),
  ]);
}

/** The winning post: a golden horseshoe on a white pillar, in a bed of flowers. */
export const winningPost = (): SVGElement =>
  atEnd('far', [
    fill('paint', rectangle(1, -52, 10, 52)),
    fill('paint-shade', rectangle(1, -52, 3, 52)),
    fill('flop', rectangle(5.4, -50, 1.6, 50)),
    fill('paint', disc(6, -64, 16.5)),
    fill('roof', disc(6, -64, 14.4)),
    stroke('gold', 4.2, 'M.5-72.5q-4 4-3.4 9.4q1 7.6 8.9 7.6t8.9-7.6q.6-5.4-3.4-9.4'),
    fill('hedge', disc(-4, -3, 7, 5) + disc(6, -4, 8, 6) + disc(16, -3, 7, 5)),
    stroke('flop', 2.8, 'M-6-4h.1M1-7h.1M8-3h.1M14-6h.1M20-3h.1'),
    stroke('white', 2.4, 'M-2-2h.1M5-7h.1M11-7h.1M16-2h.1'),
  ]);

/** The two poles at the start, and the tape's shadow. `slant` is how far apart the poles are in x. */
export function startLine(lanes: number, slant: number): SVGElement[] {
  const depth = depthOf(lanes);
  const pole = (): SVGElement[] => [
    fill('shadow', disc(-2, 1, 9, 2.4)),
    stroke('white', 4, 'M0 0V-64'),
    stroke('flop', 4, 'M0 -8V-60', { ...SQUARE_ENDS, 'stroke-dasharray': 9 }),
    fill('accent', 'M2-66q12 1 24 8q-12 4-24 8z'),
    fill('gold', disc(0, -67, 3.6)),
  ];
  return [
    stretched('stretched', `0 0 ${slant} ${depth}`, [
      stroke('shadow', 2.6, `M0 0L${slant} ${depth}`, SQUARE_ENDS),
    ]),
    atEnd('far', pole()),
    atEnd('near', pole()),
  ];
}

/** The striped tape that the horses wait behind. It hangs between the two poles of the start. */
export function startTape(lanes: number, slant: number): SVGElement {
  const tape = `M0 0L${slant} ${depthOf(lanes)}`;
  return stretched('stretched', `0 0 ${slant} ${depthOf(lanes)}`, [
    stroke('white', 2.6, tape, SQUARE_ENDS),
    stroke('flop', 2.6, tape, { ...SQUARE_ENDS, 'stroke-dasharray': 10 }),
  ]);
}
