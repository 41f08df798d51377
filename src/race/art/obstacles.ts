/* What stands on the course: the start, the fences, and the finish line with its post. */

import { courseDepth, FENCE_WIDTH, FINISH_LINE_WIDTH, SLANT } from '../geometry.js';
import {
  disc,
  fill,
  moveTo,
  picture,
  randomFrom,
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

/** Path data for sprigs of spruce, which lean away from the horses. */
function sprigs(seed: number, count: number, placeOf: (a: number, b: number) => number[]): string {
  const random = randomFrom(seed);
  let path = '';
  for (let sprig = 0; sprig < count; sprig++) {
    const [x = 0, y = 0] = placeOf((sprig + random()) / count, random());
    const length = round(5 + random() * 5);
    const lean = round(random() * 5 - 0.5);
    path += `${moveTo(x - 1.8, y)}q${lean / 3} ${-length / 1.5} ${round(lean + 1.8)} ${-length}q1 ${length / 2} ${round(1.8 - lean)} ${length}z`;
  }
  return path;
}

/** The white frame at the far end of a fence, which guides the horses towards it. */
const wing = (): SVGElement[] => [
  fill('roof', 'M-22-2V-16L30-40V-2z'),
  stroke('white', 2.6, 'M-22 0V-16L30-40V0M-22-3H30M-5-24V-2M12-32V-2'),
];

const fencesByLanes = new Map<number, SVGElement[]>();

/** A steeplechase fence across every lane. It has hundreds of twigs, so it is drawn once and copied. */
export function fence(lanes: number): Node[] {
  const drawing = fencesByLanes.get(lanes) ?? drawFence(lanes);
  fencesByLanes.set(lanes, drawing);
  return drawing.map((part) => part.cloneNode(true));
}

/** The fence is a hedge of spruce behind a striped slope. */
function drawFence(lanes: number): SVGElement[] {
  const depth = depthOf(lanes);
  const view = `0 0 ${FENCE_WIDTH} ${depth}`;
  const band = (x: number, width: number): string =>
    `M${x} 0h${width}l${SLANT} ${depth}h${-width}z`;
  const along = (seed: number, x: number, width: number, density = 1): string =>
    sprigs(seed, Math.round((depth * width * density) / 16), (down, across) => [
      x + across * width + down * SLANT,
      2 + down * depth,
    ]);
  const onEnd = (seed: number, top: number, height: number): string =>
    sprigs(seed, 16, (across, down) => [9 + across * 23 - down * 4, top + down * height]);
  const board = (x: number): string => `M${x} 0l${SLANT} ${depth}`;
  return [
    atEnd('far', [
      ...wing(),
      stroke('paint', 1.4, 'M30-40V-58'),
      fill('flop', 'M30-58q7 1 14 5q-7 2-14 5z'),
      fill('hedge-dark', 'M-6 2 8-24h24V2z'),
    ]),
    stretched('stretched', view, [
      fill('shadow', band(-15, 56)),
      fill('hedge-dark', band(-4, 36)),
      // The take-off board, and the padded slope above it.
      stroke('turn', 6, board(-5), SQUARE_ENDS),
      stroke('board-shade', 1.2, board(-8), SQUARE_ENDS),
    ]),
    stretched('stretched half-raised', view, [
      stroke('board-shade', 11, board(3.5), SQUARE_ENDS),
      stroke('white', 9, board(3), SQUARE_ENDS),
      stroke('turn', 9, board(3), { ...SQUARE_ENDS, 'stroke-dasharray': 15 }),
      stroke('shadow', 2.4, board(-0.3), SQUARE_ENDS),
    ]),
    stretched('stretched raised', view, [
      fill('hedge-dark', band(7, 8)),
      fill('hedge', band(11, 22) + along(2, 8, 26)),
      fill('hedge-dark', along(3, 9, 10, 0.5)),
      fill('hedge-light', band(19, 12) + along(4, 15, 18, 0.8)),
      fill('hedge-tip', along(5, 21, 12, 0.7)),
    ]),
    atEnd('near', [
      fill('shadow', disc(12, 1, 28, 3.4)),
      fill('hedge-dark', `M-6 1 7-22H33L32 1z${onEnd(6, -20, 3)}`),
      fill('hedge', onEnd(7, -16, 6)),
      fill('hedge-light', onEnd(9, -20, 3)),
      fill('hedge', onEnd(8, -7, 7)),
      // The ends of the take-off board and of the padded slope.
      fill('turn', 'M-8 2V-2L-1.5-10H7.5L3 2z'),
      fill('shadow', 'M-8 2V-2L-1.5-10H7.5L3 2z'),
    ]),
  ];
}

export function finishLine(lanes: number): SVGElement {
  const depth = depthOf(lanes);
  const square = FINISH_LINE_WIDTH / 2;
  const squares = (column: number): SVGElement =>
    stroke('ink', square, `M${(column + 0.5) * square} 0l${SLANT} ${depth}`, {
      ...SQUARE_ENDS,
      'stroke-dasharray': square,
      'stroke-dashoffset': column * square,
    });
  return stretched('stretched', `0 0 ${SLANT + FINISH_LINE_WIDTH} ${depth}`, [
    fill('white', `M0 0h${FINISH_LINE_WIDTH}l${SLANT} ${depth}h${-FINISH_LINE_WIDTH}z`),
    squares(0),
    squares(1),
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
