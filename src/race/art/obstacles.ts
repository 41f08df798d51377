/* What stands on the course: the starting stalls, the fences, and the finish line with its post. */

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

/** A steeplechase fence across every lane: a sloping face of spruce behind a painted board. */
export function fence(lanes: number): SVGElement[] {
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
    sprigs(seed, 16, (across, down) => [13 + across * 17 - down * 6, top + down * height]);
  const board = (x: number): string => `M${x} 0l${SLANT} ${depth}`;
  return [
    atEnd('far', [
      // The white wing that guides the horses in, and the flag that marks the fence.
      stroke('paint', 2.4, 'M1-1V-26L30-52V-4M1-14 30-36M15-38V-4'),
      stroke('paint', 1.4, 'M30-52V-68'),
      fill('flop', 'M30-68q7 1 14 5q-7 2-14 5z'),
      fill('hedge-dark', 'M2 2 12-30h18V2z'),
    ]),
    stretched('stretched', view, [
      fill('shadow', band(-6, 14)),
      fill('hedge-dark', band(1, 28)),
      fill('hedge', along(1, 5, 8)),
      stroke('board-shade', 5, board(3), SQUARE_ENDS),
      stroke('turn', 3.6, board(2), SQUARE_ENDS),
    ]),
    stretched('stretched half-raised', view, [
      stroke('board-shade', 4, board(9), SQUARE_ENDS),
      stroke('paint', 2.8, board(8), SQUARE_ENDS),
      stroke('turn', 2.8, board(8), { ...SQUARE_ENDS, 'stroke-dasharray': 14 }),
    ]),
    stretched('stretched raised', view, [
      fill('hedge', band(12, 19) + along(2, 11, 21)),
      fill('hedge-dark', along(3, 13, 15, 0.35)),
      fill('hedge-light', along(4, 16, 15, 0.8)),
      fill('hedge-tip', along(5, 22, 9, 0.55)),
    ]),
    atEnd('near', [
      fill('shadow', disc(12, 1, 22, 3)),
      fill('hedge-dark', `M1 1Q5-16 12-29H31L30 1z${onEnd(6, -26, 4)}`),
      fill('hedge', onEnd(7, -22, 6) + onEnd(8, -12, 8)),
      fill('hedge-light', onEnd(9, -25, 3)),
      // The ends of the take-off board and of the guard rail.
      fill('turn', 'M-1-5h6v6h-6z'),
      fill('paint', disc(8, -14, 2.6)),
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

/** The near side of one starting stall, drawn in a horse's box. Its gate has the runner's colour. */
export const stall = (): SVGElement =>
  picture('', '0 -100 116 100', [
    fill('shadow', 'M-8 4H128l-8 6H-16z'),
    fill('roof', 'M0-31H106v9H0z'),
    stroke('paint-shade', 1.6, 'M0-22 26-7 53-22 80-7 106-22'),
    stroke('paint', 3, 'M-2 5V-34M108 5V-34M-2-6H108'),
    stroke('paint', 4.6, 'M-2-33H108'),
    fill('silk', 'M110-12l14-5v-26l-14 5z'),
    stroke('paint', 2, 'M110-12l14-5v-26l-14 5z'),
  ]);
