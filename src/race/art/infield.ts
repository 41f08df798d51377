/* The strip between the stands and the course. It is nearer than the stands, so it moves faster. */

import { disc, fill, picture, repeat, scatter, stroke } from './drawing.js';

export const INFIELD_WIDTH = 2600;
export const INFIELD_HEIGHT = 44;

/** A hedgerow runs up to here. From here to the finish there are boards along the course. */
const BOARDS_START = 900;
const BOARD_WIDTH = 100;

/** The ground is at y = 0. */
export function infield(): SVGElement {
  const bush =
    (size: number) =>
    (x: number, y: number, random: () => number): string =>
      disc(x, y, size * (0.7 + random() * 0.5));
  const pairs = (INFIELD_WIDTH - BOARDS_START) / BOARD_WIDTH / 2;
  const boards = (offset: number, shape: string): string =>
    repeat(pairs, BOARDS_START + offset * BOARD_WIDTH, -3, 2 * BOARD_WIDTH, shape);
  const board = `h${BOARD_WIDTH - 1}v-24h${1 - BOARD_WIDTH}z`;
  const diamonds = `m26-17${'l5-4.5 5 4.5-5 4.5-5-4.5m12 0'.repeat(4)}`;
  const chevrons = `m30-21.5${'h6l5 4.5-5 4.5h-6l5-4.5-5-4.5m10 0'.repeat(4)}`;
  // There is no post near the finish, where it could be taken for the winning post.
  const posts = (shape: string): string => repeat(4, 330, 0, 420, shape);
  return picture('', `0 ${-INFIELD_HEIGHT} ${INFIELD_WIDTH} ${INFIELD_HEIGHT}`, [
    fill('hedge-dark', scatter(1, 110, [0, -9, BOARDS_START, 2], bush(8))),
    fill('hedge', scatter(2, 130, [0, -14, BOARDS_START, 5], bush(4.6))),
    fill('hedge-light', scatter(3, 150, [0, -17, BOARDS_START, 6], bush(1.9))),
    fill('turf-dark', `M0-3H${INFIELD_WIDTH}v3H0z`),
    // The boards are plain and dark, so that the horses in the far lanes stand out against them.
    fill('board', boards(0, board) + boards(1, board)),
    fill('shine', boards(0, diamonds) + boards(1, chevrons)),
    fill('gold', `M${BOARDS_START}-28H${INFIELD_WIDTH}v1.4H${BOARDS_START}z`),
    // The posts that mark the distance still to run.
    stroke('paint', 2.4, posts('v-32')),
    stroke('flop', 13, posts('m0-35h.1')),
    stroke('paint', 6, posts('m0-35h.1')),
  ]);
}
