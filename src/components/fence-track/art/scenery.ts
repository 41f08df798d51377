import type { SVGTemplateResult } from 'lit';
import { DIRT_TOP, dirtDepth, laneDepth, type Scenery } from '../geometry.js';
import { fill, noise, repeat, scatter, stroke } from './marks.js';

const cloud = (x: number, y: number): string => `M${x} ${y}q2-9 14-8q5-13 20-9q9 1 12 9q15-3 19 8z`;

const hills = (): SVGTemplateResult[] => [
  fill('cloud', cloud(40, 36) + cloud(78, 42) + cloud(300, 26) + cloud(560, 40) + cloud(596, 32)),
  fill('far-hill', 'M0 68Q60 68 120 54T250 60T400 58T540 60T684 68V112H0'),
  fill('hill', 'M0 80Q80 80 150 74T330 80T520 72T684 80V112H0'),
];

const trees = (x: number, width: number): SVGTemplateResult[] => [
  stroke('far-tree', 22, scatter(width / 10, [x, 80, width, 16])),
  stroke('tree', 14, scatter(width / 5, [x - 4, 90, width + 8, 12])),
];

const SHIRTS = ['paint', 'flop', 'river', 'turn', 'tree'];

/** Four tiers of seats, shared out among the colours of shirt. */
function crowd(): SVGTemplateResult[] {
  const seats = SHIRTS.map(() => '');
  for (let seat = 0; seat < 160; seat++) {
    const [tier, x] = [seat % 4, 322 + seat * 1.48 + noise(seat) * 2];
    seats[Math.floor(noise(x) * SHIRTS.length)] += `M${x} ${70 + tier * 7.5}h.1`;
  }
  return [
    ...SHIRTS.map((paint, shirt) => stroke(paint, 5, seats[shirt]!.replaceAll('h', 'm0 4h'))),
    stroke('skin', 3, seats.join('')),
  ];
}

const stand = (): SVGTemplateResult[] => [
  ...trees(16, 260),
  ...trees(600, 60),
  fill('stand', 'M318 56H562V106H318'),
  fill('shade', 'M318 56H562V68H318'),
  ...crowd(),
  fill('haze', 'M318 56H562V106H318'),
  stroke('paint', 2, repeat(7, 320, 56, 40, 'v48')),
  fill(
    'paint',
    `M316 98H564V106H316M306 57L322 46H558L574 57${repeat(6, 320, 47, 40, 'q14-3 20-12q6 9 20 12')}`,
  ),
  fill('flop', repeat(17, 308, 57, 16, 'h8v3q-4 4-8 0') + repeat(6, 340, 27, 40, 'l-9 3 9 3')),
  stroke('paint', 1, repeat(6, 340, 27, 40, 'v10')),
  fill('infield', 'M0 104H684V124H0'),
];

function ground(lanes: number): SVGTemplateResult[] {
  const depth = dirtDepth(lanes);
  const verge = DIRT_TOP + depth;
  const everyOtherLane = Array.from({ length: lanes }, (_, lane) =>
    lane % 2 ? `M0 ${DIRT_TOP + laneDepth(lane) - 13.5}h680v27H0` : '',
  );
  return [
    fill('dirt', `M0 ${DIRT_TOP}h684v${depth}H0`),
    fill('furrow', `${everyOtherLane.join('')}M0 ${DIRT_TOP}h680v5H0`),
    stroke('furrow', 1.6, scatter(lanes * 16, [0, DIRT_TOP + 6, 640, depth - 10], 'h38')),
    stroke('shine', 1.2, scatter(lanes * 14, [0, DIRT_TOP + 6, 655, depth - 10], 'h22')),
    stroke('shade', 1.6, scatter(lanes * 20, [0, DIRT_TOP + 6, 675, depth - 10], 'h2')),
    fill('infield', repeat(68, 0, DIRT_TOP - 1, 10, 'h10v1q-5 4-10 0')),
    stroke('shade', 3, 'M0 108.5H680'),
    stroke('paint', 2.4, repeat(10, 30, DIRT_TOP - 1, 68, 'v-10q0-4 3-5')),
    stroke('paint', 3.4, 'M0 106H680'),
    fill(
      'turf',
      `M0 ${verge}h684v80H0${repeat(40, 0, verge + 1, 17, 'l1-5 3 3 2-5 3 5 3-3 2 3 3-2v4')}`,
    ),
    fill('mown', repeat(5, 0, verge, 136, 'h68l25 80h-68')),
    stroke('blade', 1.2, scatter(46, [4, verge + 10, 668, 66], 'l-2-4m4 4v-6m2 6 2-4')),
    stroke('paint', 2.2, scatter(17, [4, verge + 8, 668, 66])),
  ];
}

/** One scene's width of each layer. Solid ground runs a little over, to hide the seam. */
export const SCENERY: Record<Scenery, (lanes: number) => SVGTemplateResult[]> = {
  hills,
  stand,
  ground,
};
