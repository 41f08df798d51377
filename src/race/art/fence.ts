/*
 * A steeplechase fence: a take-off board, an apron of spruce, a guard rail, and a wall of birch.
 *
 * The depth of the course is only known in CSS. So the fence is built from upright slices, which are
 * drawn as a horse would see them. The styles shear each slice until it reaches across the course.
 */

import { range } from '../../data/range.js';
import { svgElement } from '../../templates/svg-element.js';
import { FENCE_SLANT, FENCE_WIDTH, HEDGE_WIDTH } from '../geometry.js';
import {
  disc,
  fill,
  moveTo,
  picture,
  rectangle,
  repeat,
  round,
  scatter,
  SQUARE_ENDS,
  stretched,
  stroke,
  type Area,
} from './drawing.js';

const HEIGHT = 38;
/** The birch starts this far behind the take-off board. */
const BIRCH = 20;

/** An upright slice, `x` units behind the take-off board. Its near end is at 0, and the ground too. */
const slice = (x: number, shapes: SVGElement[]): SVGElement =>
  svgElement('g', { transform: `translate(${x})` }, shapes);

/** Path data for a strip along the whole fence, between two heights. */
const strip = (low: number, high: number): string =>
  rectangle(-FENCE_SLANT, -high, FENCE_SLANT, high - low);

const along = (low: number, high: number): Area => [
  -FENCE_SLANT,
  -high,
  FENCE_SLANT - 2,
  high - low,
];

/** Path data for pointed twigs that stand in an area. */
const twigs = (seed: number, count: number, area: Area, length: number, width = 2): string =>
  scatter(seed, count, area, (x, y, random) => {
    const tall = round(length * (0.6 + random() * 0.7));
    const lean = round(random() * 1.6 - 0.3);
    return `${moveTo(x, y)}l${lean} ${-tall} ${round(width - lean)} ${tall}z`;
  });

/** The birch is clipped level, so its top is a row of slices that catch the light. */
const birch = (): SVGElement[] => [
  ...[HEDGE_WIDTH, 30].map((x) =>
    slice(x, [
      fill('birch-top', strip(0, HEIGHT) + twigs(x, 44, along(HEIGHT - 1, HEIGHT), 4)),
      fill('birch-tip', twigs(x + 1, 50, along(HEIGHT - 9, HEIGHT), 3.4, 1.6)),
      fill('birch', twigs(x + 2, 30, along(HEIGHT - 12, HEIGHT - 3), 3.4, 1.2)),
    ]),
  ),
  slice(BIRCH + 4, [
    fill('birch-dark', strip(0, HEIGHT - 1) + twigs(1, 56, along(HEIGHT - 2, HEIGHT - 1), 4)),
    fill('birch', twigs(2, 44, along(12, 19), 17, 1.3)),
    fill('birch-top', twigs(3, 26, along(20, 26), 10, 0.8)),
  ]),
];

/** One row of the spruce that slopes up from the take-off board. */
const spruce = (x: number, height: number): SVGElement =>
  slice(x, [
    fill('hedge', strip(0, height) + twigs(x, 34, along(height - 1, height), 5, 3)),
    fill('hedge-dark', twigs(x + 1, 30, along(height - 12, height - 5), 6, 2)),
    fill('hedge-light', twigs(x + 2, 40, along(height - 6, height), 5, 2)),
  ]);

const guardRail = (): SVGElement =>
  slice(12, [
    fill('board-shade', strip(12, 17)),
    fill('paint-shade', strip(15, 19)),
    fill('white', strip(17, 22)),
  ]);

const takeOffBoard = (): SVGElement =>
  slice(0, [
    fill('turn', strip(0, 9)),
    fill('white', repeat(4, 10 - FENCE_SLANT, 0, FENCE_SLANT / 4, 'h5v-9h-5z')),
    fill('shadow', strip(0, 3)),
  ]);

/** Path data for the outline of the birch, as it is seen from the end of the fence. */
const birchEnd = (x: number): string =>
  `M${x + BIRCH - 5} 0l7 ${-HEIGHT}H${x + HEDGE_WIDTH + 1}l-1 ${HEIGHT}z`;

/** A white wing that guides the horses in. It slopes down from its post, and its foot drops by `flare`. */
function wing(post: number, length: number, height: number, flare: number): SVGElement[] {
  const slats = Math.round(length / 7);
  const edgeAt = (slat: number): [x: number, top: number, foot: number] => {
    const share = slat / slats;
    const foot = round(flare * share);
    return [round(post - length * share), round(foot - height * (1 - 0.55 * share)), foot];
  };
  const [x, top, foot] = edgeAt(slats);
  const outline = `M${post} 0V${-height}L${x} ${top}V${foot}z`;
  const uprights = range(slats)
    .map(edgeAt)
    .map(([x, top, foot]) => `M${x} ${top}V${foot}`);
  return [
    fill('paint', outline),
    stroke('paint-shade', 1.3, uprights.join('') + `M${post} ${3 - height}L${x} ${top + 3}`),
    stroke('board', 4, `M${post} -2L${x} ${foot - 2}`, SQUARE_ENDS),
    stroke('turn', 3.6, `M${post} ${-height}L${x} ${top}`),
    stroke('white', 3.4, `M${post} 0V${-height - 3}M${x} ${top - 3}V${foot}`),
  ];
}

/** The height of the flag's pole. */
export const FLAG_HEIGHT = 78;

function farEnd(): SVGElement {
  const post = HEDGE_WIDTH - FENCE_SLANT;
  return picture('far-end', '0 0 100 100', [
    stroke('steel', 2, `M${post} 0V${2 - FLAG_HEIGHT}`),
    fill('flop', `M${post + 1} ${2 - FLAG_HEIGHT}q5-2 10 0t10 0v13q-5 2-10 0t-10 0z`),
    ...wing(post, 72, 52, 0),
    fill('birch-top', birchEnd(-FENCE_SLANT)),
  ]);
}

/** The cut end of the birch, and a low wing that turns towards the viewer, clear of the horses. */
const nearEnd = (): SVGElement[] => [
  fill('shadow', disc(18, 1, 27, 4)),
  fill('birch-dark', birchEnd(0)),
  fill('birch', twigs(4, 14, [BIRCH, -18, 15, 14], 19, 1.4)),
  fill('birch-tip', twigs(5, 9, [BIRCH + 2, -HEIGHT + 1, 13, 2], 4, 1.6)),
  fill('hedge-dark', `M0 0V-7L13-19 20-18 17 0z`),
  ...wing(HEDGE_WIDTH, 62, 27, 4),
];

const drawFence = (): SVGElement[] => [
  stretched('stretched', `0 0 ${FENCE_WIDTH} 100`, [
    fill('shadow', `M${-FENCE_SLANT - 13} 0h56l${FENCE_SLANT} 100h-56z`),
  ]),
  farEnd(),
  picture('fence', '0 0 100 100', [
    ...birch(),
    spruce(15, 19),
    spruce(9, 14),
    spruce(4, 9),
    guardRail(),
    takeOffBoard(),
    ...nearEnd(),
  ]),
];

let drawing: SVGElement[] | undefined;

/** A fence has hundreds of twigs, so it is drawn once and copied. */
export const fence = (): Node[] => (drawing ??= drawFence()).map((part) => part.cloneNode(true));
