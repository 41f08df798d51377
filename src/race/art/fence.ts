/*
 * A steeplechase fence: a take-off board, an apron of birch, a guard rail, and a clipped hedge.
 *
 * The depth of the course is only known in CSS. So the fence is built from upright slices, which are
 * drawn as a horse would see them. The styles shear each slice until it reaches across the course.
 */

import { range } from '../../data/range.js';
import { svgElement } from '../../templates/svg-element.js';
import { SLANT, FENCE_WIDTH, HEDGE_WIDTH } from '../geometry.js';
import {
  disc,
  fill,
  moveTo,
  picture,
  rectangle,
  round,
  scatter,
  SQUARE_ENDS,
  stretched,
  stroke,
  type Area,
} from './drawing.js';

const HEIGHT = 40;
/** The hedge's face is this far behind the take-off board. */
const FACE = 18;

/** An upright slice, `x` units behind the take-off board. Its near end is at 0, and the ground too. */
const slice = (x: number, shapes: SVGElement[]): SVGElement =>
  svgElement('g', { transform: `translate(${x})` }, shapes);

/** Path data for a strip along the whole fence, between two heights. */
const strip = (low: number, high: number): string => rectangle(-SLANT, -high, SLANT, high - low);

const along = (low: number, high: number): Area => [-SLANT, -high, SLANT - 2, high - low];

/** Path data for pointed twigs that stand in an area. */
const twigs = (seed: number, count: number, area: Area, length: number, width = 2): string =>
  scatter(seed, count, area, (x, y, random) => {
    const tall = round(length * (0.6 + random() * 0.7));
    const lean = round(random() * 1.6 - 0.3);
    return `${moveTo(x, y)}l${lean} ${-tall} ${round(width - lean)} ${tall}z`;
  });

/** Path data for round clumps of leaves in an area. */
const leaves = (seed: number, count: number, area: Area, size: number): string =>
  scatter(seed, count, area, (x, y, random) => disc(x, y, size * (0.7 + random() * 0.6)));

/** The hedge is clipped level, so its top is a row of slices that catch the light. */
const hedge = (): SVGElement[] => [
  slice(HEDGE_WIDTH + 1, [
    fill('hedge-dark', strip(0, HEIGHT + 1) + leaves(8, 26, along(HEIGHT, HEIGHT + 1), 2.6)),
  ]),
  ...[HEDGE_WIDTH - 1, 29].map((x) =>
    slice(x, [
      fill('hedge-top', strip(0, HEIGHT) + leaves(x, 22, along(HEIGHT - 1, HEIGHT), 2.4)),
      fill('hedge-tip', leaves(x + 1, 34, along(HEIGHT - 9, HEIGHT), 1.3)),
    ]),
  ),
  slice(FACE + 5, [
    fill('hedge', strip(0, HEIGHT - 2) + leaves(1, 26, along(HEIGHT - 3, HEIGHT - 1), 2.2)),
    fill('hedge-light', leaves(2, 44, along(HEIGHT - 13, HEIGHT - 2), 1.2)),
  ]),
  slice(FACE - 1, [
    fill('hedge-dark', strip(0, 20) + leaves(3, 26, along(18, 22), 2.4)),
    fill('hedge', leaves(4, 30, along(12, 22), 1.2)),
  ]),
];

/** The birch that slopes up from the take-off board. */
const apron = (): SVGElement[] =>
  [9, 4].map((x) =>
    slice(x, [
      fill('birch-dark', strip(0, x + 5)),
      fill('birch', twigs(x, 34, along(0, 4), x + 6, 1.2)),
    ]),
  );

const guardRail = (): SVGElement =>
  slice(13, [fill('paint-shade', strip(14, 18)), fill('white', strip(16, 22))]);

const takeOffBoard = (): SVGElement =>
  slice(0, [fill('turn', strip(0, 10)), fill('shadow', strip(0, 3))]);

/** Path data for the outline of the hedge, as it is seen from the end of the fence. */
const hedgeEnd = (x: number): string =>
  `M${x + FACE - 4} 0l6 ${-HEIGHT}H${x + HEDGE_WIDTH + 1}l-1 ${HEIGHT}z`;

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
  const post = HEDGE_WIDTH - SLANT;
  return picture('far-end', '0 0 100 100', [
    stroke('steel', 2, `M${post} 0V${2 - FLAG_HEIGHT}`),
    fill('flop', `M${post + 1} ${2 - FLAG_HEIGHT}q5-2 10 0t10 0v13q-5 2-10 0t-10 0z`),
    ...wing(post, 56, 48, 0),
    fill('hedge-top', hedgeEnd(-SLANT)),
  ]);
}

/** The cut end of the hedge, and a low wing that turns towards the viewer, clear of the horses. */
const nearEnd = (): SVGElement[] => [
  fill('shadow', disc(18, 1, 27, 4)),
  fill('birch-dark', 'M0 0V-7L11-19 20-18 17 0z'),
  fill('hedge', hedgeEnd(0) + leaves(5, 10, [HEDGE_WIDTH - 2, -HEIGHT + 2, 2, 24], 2.6)),
  fill('hedge-dark', leaves(6, 20, [FACE, -26, 17, 20], 2)),
  fill('hedge-light', leaves(7, 16, [FACE + 3, -HEIGHT + 1, 15, 12], 1.5)),
  ...wing(HEDGE_WIDTH + 1, 46, 24, 0),
];

const drawFence = (): SVGElement[] => [
  stretched('stretched', `0 0 ${FENCE_WIDTH} 100`, [
    fill('shadow', `M${-SLANT - 13} 0h56l${SLANT} 100h-56z`),
  ]),
  farEnd(),
  picture('fence', '0 0 100 100', [
    ...hedge(),
    ...apron(),
    guardRail(),
    takeOffBoard(),
    ...nearEnd(),
  ]),
];

let drawing: SVGElement[] | undefined;

/** A fence has hundreds of twigs, so it is drawn once and copied. */
export const fence = (): Node[] => (drawing ??= drawFence()).map((part) => part.cloneNode(true));
