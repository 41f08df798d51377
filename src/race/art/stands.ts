/*
 * The buildings beside the course. From left to right, as a round passes them, there are woods,
 * marquees, a tented stand and the grandstand. The horizon is at y = 0, and y is negative above it.
 */

import { range } from '../../data/range.js';
import { crowd, ROW_HEIGHT, type Terrace } from './crowd.js';
import { disc, fill, moveTo, picture, rectangle, repeat, scatter, stroke } from './drawing.js';
import { trees } from './landscape.js';

export const STANDS_WIDTH = 2400;
/** This x of the drawing is opposite the finish line at the end of a round. */
export const STANDS_FINISH = 1800;
const VIEW = `0 -150 ${STANDS_WIDTH} 150`;

const LAWN: Terrace = { left: 930, width: 290, foot: 0, rows: 2, fullness: 0.6 };
const TENTED: Terrace = { left: 1250, width: 240, foot: -9, rows: 4, fullness: 0.88 };
const LOWER_TIER: Terrace = { left: 1550, width: 720, foot: -9, rows: 5, fullness: 0.96 };
const UPPER_TIER: Terrace = { left: 1570, width: 680, foot: -70, rows: 3, fullness: 0.92 };
const SEATED = [TENTED, LOWER_TIER, UPPER_TIER];

const FLOODLIGHTS = [420, 880, 1228, 1520, 2300];
const LAMP_HEIGHT = 138;

/** The inside of a stand, which reaches a little higher than its back row. */
const insideOf = ({ left, width, foot, rows }: Terrace): string =>
  rectangle(left, foot - rows * ROW_HEIGHT - 12, width, rows * ROW_HEIGHT + 12);

const stepsOf = ({ left, width, foot, rows }: Terrace): string =>
  range(rows)
    .map((row) => rectangle(left, foot - (row + 1) * ROW_HEIGHT, width, 1.6))
    .join('');

function marquees(): SVGElement[] {
  const at = (shape: string): string => repeat(4, 950, 0, 68, shape);
  return [
    fill('paint', at('v-24q20-6 30-26q10 20 30 26v24z')),
    fill('paint-shade', at('v-24q20-6 30-26q-2 16-12 26h42v3h-50v21z')),
    fill('stand', at('m20 0v-12q10-12 20 0v12z')),
    stroke('paint-shade', 1, at('m30-50v-11')),
    fill('accent', at('m30-61l10 2.5-10 3z')),
  ];
}

function floodlights(): SVGElement[] {
  const at = (shapeAt: (x: number) => string): string => FLOODLIGHTS.map(shapeAt).join('');
  const glow = (radius: number): SVGElement =>
    fill(
      'lamp-glow',
      at((x) => disc(x, -LAMP_HEIGHT, radius * 1.25, radius)),
    );
  const bulbs = (x: number): string =>
    [-3.5, 3.5].map((y) => repeat(4, x - 10.5, y - LAMP_HEIGHT, 7, 'h.1')).join('');
  return [
    fill(
      'lamp-glow',
      at((x) => `M${x - 14} ${-LAMP_HEIGHT}h28l110 ${LAMP_HEIGHT}h-248z`),
    ),
    ...[52, 44, 37, 31, 26, 22, 19].map(glow),
    fill(
      'steel',
      at(
        (x) =>
          `M${x - 2.4} 0l1.4 ${-LAMP_HEIGHT}h2l1.4 ${LAMP_HEIGHT}z` +
          rectangle(x - 15, -LAMP_HEIGHT - 8, 30, 16),
      ),
    ),
    stroke('lamp', 5.2, at(bulbs)),
  ];
}

/** All that is behind the crowd. */
export const standBacks = (): SVGElement =>
  picture('', VIEW, [
    ...trees(0, 1560),
    ...marquees(),
    fill('stand', SEATED.map(insideOf).join('')),
    fill('stand-step', SEATED.map(stepsOf).join('')),
  ]);

export const standCrowd = (half: number): SVGElement =>
  picture('', VIEW, crowd([LAWN, ...SEATED], half));

function tentedStand(): SVGElement[] {
  const { left } = TENTED;
  return [
    stroke('paint-shade', 1.8, repeat(6, left, -56, 48, 'V0')),
    fill('paint', repeat(5, left, -56, 48, 'm-6 0q22-6 30-27q8 21 30 27z')),
    fill('paint-shade', repeat(5, left, -56, 48, 'm2 0q16-8 22-27q-1 18-6 27z')),
    fill('paint', repeat(21, left - 6, -56.5, 12, 'h12v3q-6 6-12 0z')),
    fill('accent', repeat(11, left - 6, -56.5, 24, 'h12v3q-6 6-12 0z')),
    stroke('paint-shade', 1, repeat(5, left + 24, -83, 48, 'v-10')),
    fill('gold', repeat(5, left + 24, -93, 48, 'l9 2.4-9 2.8z')),
  ];
}

function grandstand(): SVGElement[] {
  const { left, width } = LOWER_TIER;
  const clock = STANDS_FINISH - 130;
  const flags = (offset: number): string =>
    repeat(5, left + 200 + offset, -143, 120, 'q4-2 7 0t7 0v7q-4 2-7 0t-7 0z');
  return [
    fill('paint-shade', repeat(10, left - 1.5, -62, width / 9, 'h3v62h-3z')),
    fill('paint-shade', repeat(10, left + 18, -108, (width - 40) / 9, 'm-6 0h16l-7 7v31h-2v-31z')),
    // The balcony, with panels in the host's accent colour and swags of bunting.
    fill('paint', rectangle(left - 6, -72, width + 12, 11)),
    fill('accent', repeat(18, left + 4, -69.5, 40, 'h32v5.5h-32z')),
    fill('gold', repeat(36, left + 2, -61, 20, 'q8 7 16 0q-8 3-16 0')),
    // The roof.
    fill('roof', `M${left} -111l26-15h${width - 52}l26 15z`),
    fill('shine', repeat(34, left + 22, -111, 20, 'l5-15h2l-5 15z')),
    fill('paint', rectangle(left - 8, -112, width + 16, 4.5)),
    fill('paint', repeat(92, left - 8, -108, 8, 'h8l-4 4z')),
    stroke('paint-shade', 1.1, repeat(9, left + 200, -126, 60, 'v-17')),
    fill('accent', flags(0)),
    fill('gold', flags(60)),
    // The clock tower.
    fill('paint', `M${clock - 15} -112v-23h30v23z`),
    fill('roof', `M${clock - 19} -134q14-5 19-17q5 12 19 17z`),
    fill('roof', disc(clock, -123, 8.6)),
    fill('lamp', disc(clock, -123, 7.2)),
    stroke('roof', 1.2, `M${clock} -128.5v5.5l3.6 2`),
  ];
}

/** Large flags that the crowd waves. They break up the rows of heads. */
function crowdFlags(): SVGElement[] {
  const at = (shape: string, first: number): string =>
    repeat(4, LOWER_TIER.left + first, -24, 172, shape);
  const cloth = 'm5-24q5-3 10 0t10 0l-2 12q-5 3-10 0t-10 0z';
  return [
    stroke('paint-shade', 1, at('l5-24', 24) + at('l5-24', 104)),
    fill('accent', at(cloth, 24)),
    fill('paint-shade', at(cloth, 104)),
  ];
}

/** All that is in front of the crowd. */
export function standFronts(): SVGElement {
  const walls = [TENTED, LOWER_TIER].map(({ left, width }) =>
    rectangle(left - 4, -10, width + 8, 11),
  );
  const shadows = SEATED.map(({ left, width, foot, rows }) =>
    rectangle(left, foot - rows * ROW_HEIGHT - 12, width, 17),
  );
  return picture('', VIEW, [
    // The shade pushes the crowd into the distance, so that the horses stand out against it.
    fill('stand-shade', SEATED.map(insideOf).join('')),
    fill('under-roof', shadows.join('')),
    ...crowdFlags(),
    ...tentedStand(),
    ...grandstand(),
    fill('paint-shade', walls.join('')),
    ...floodlights(),
  ]);
}

/** The flashes of the spectators' cameras. Each layer has its own scatter of them. */
export function flashes(layer: number): SVGElement {
  const { left, width } = LOWER_TIER;
  const burst = (x: number, y: number): string =>
    `${moveTo(x, y - 8)}q.8 7.2 8 8q-7.2.8-8 8q-.8-7.2-8-8q7.2-.8 8-8`;
  return picture('', VIEW, [
    fill('white', scatter(layer + 21, 26, [left, -50, width, 36], burst)),
    fill('white', scatter(layer + 31, 14, [left, -96, width, 18], burst)),
  ]);
}
