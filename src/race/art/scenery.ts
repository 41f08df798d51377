import { range } from '../../data/range.js';
import { dirtDepth, FAR_MARGIN, GROUND_REPEAT } from '../geometry.js';
import { fill, picture, repeat, scatter, stretched, stroke, type Area } from './marks.js';

/** A scene's width, and as much again as a roll can uncover. */
const REPEATS = 6;
const GROUND_WIDTH = REPEATS * GROUND_REPEAT;

/** A scatter within one repeat of the ground, and the same in every other. */
const strewn = (count: number, [x, ...rest]: Area, mark?: string): string =>
  range(REPEATS + 1)
    .map((index) => scatter(count, [x + (index - 1) * GROUND_REPEAT, ...rest], mark))
    .join('');

/** One mark so many times in each repeat. */
const spaced = (count: number, y: number, mark: string): string =>
  repeat(count * REPEATS + 1, 0, y, GROUND_REPEAT / count, mark);

export function ground(lanes: number): SVGElement[] {
  const pitch = 40;
  const depth = dirtDepth(lanes) * pitch;
  const dirt: Area = [0, 6, GROUND_REPEAT, depth - 10];
  // Each lane is a harrowed strip, with its horse's hooves a little nearer than its middle.
  const edges = range(lanes).map((lane) => (FAR_MARGIN + lane - 0.62) * pitch);
  const strips = edges.map((y, lane) => (lane % 2 ? `M0 ${y}h${GROUND_WIDTH}v${pitch}H0` : ''));
  return [
    stretched('dirt', `0 0 ${GROUND_WIDTH} ${depth}`, [
      fill('furrow', `${strips.join('')}M0 0h${GROUND_WIDTH}v6H0`),
      stroke('shine', 1, edges.map((y) => `M0 ${y}h${GROUND_WIDTH}`).join('')),
      stroke('furrow', 1.5, strewn(lanes * 5, dirt, 'h36')),
      stroke('furrow', 1.6, strewn(lanes * 6, dirt, 'h2')),
    ]),
    picture('rail', `0 -20 ${GROUND_WIDTH} 30`, [
      stroke('paint', 2.2, spaced(3, -1, 'v-8q0-4 3-5')),
      stroke('shade', 3, `M0-12.5H${GROUND_WIDTH}`),
      stroke('paint', 3.2, `M0-14.5H${GROUND_WIDTH}`),
    ]),
    picture('verge', `0 -10 ${GROUND_WIDTH} 125`, [
      fill('grass', `M0 0H${GROUND_WIDTH}v115H0`),
      fill('mown', spaced(1, 0, 'h85l20 115h-85')),
    ]),
  ];
}
