import { fill, noise, picture, repeat, scatter, stroke } from './marks.js';
import { PANORAMA_VIEW } from './scenery.js';

// From left to right, as a round passes them: woods, an open terrace, a tented stand, and the
// grandstand by the finish. A tall scene draws them larger, and loses only the first.

/** Where people are: left, width, the foot of the front row, and how many rows. */
const TERRACES = [
  [620, 240, -8, 2],
  [970, 240, -8, 5],
  [1270, 420, -8, 5],
  [1290, 372, -58, 4],
] as const;
const ROW = 7.5;
const SEAT = 5.6;
const SHIRTS = ['paint', 'flop', 'river', 'gold', 'tree'];
/** A stand's inside, which is a little higher than its back row. */
const INSIDES = TERRACES.map(
  ([left, width, foot, rows]) => `M${left} ${foot}h${width}v${-rows * ROW - 8}H${left}`,
).join('');

export function standBacks(): SVGElement {
  const lamps = (mark: string): string => repeat(3, 580, -104, 330, mark);
  return picture('', PANORAMA_VIEW, [
    stroke('far-tree', 26, scatter(140, [0, -32, 1700, 16])),
    stroke('tree', 16, scatter(340, [0, -20, 1700, 12])),
    stroke('glow', 44, lamps('h.1')),
    stroke('stand', 2, lamps('V0')),
    fill('lamp', lamps('m-10-5h20v10h-20')),
    fill('stand', INSIDES),
  ]);
}

/** One of the crowd's two halves, which sit among each other. */
export function crowd(half: number): SVGElement {
  const shirts = SHIRTS.map(() => '');
  const heads = ['', ''];
  let arms = '';
  for (const [left, width, foot, rows] of TERRACES) {
    for (let seat = half; seat < (width / SEAT) * rows; seat += 2) {
      const chance = noise(seat + left);
      const x = left + (seat * SEAT) / rows + chance * 2;
      const at = `M${x.toFixed(1)} ${foot - 7 - (Math.floor(noise(x) * 2 + (seat >> 1)) % rows) * ROW}`;
      shirts[Math.floor(chance * 97) % SHIRTS.length] += `${at}m0 4h.1`;
      heads[+(chance > 0.7)] += `${at}h.1`;
      if (chance > 0.4) arms += `${at}m-2 2-1.5-6m5.5 6 1.5-6`;
    }
  }
  return picture('', PANORAMA_VIEW, [
    ...SHIRTS.map((paint, shirt) => stroke(paint, 5.4, shirts[shirt]!)),
    stroke('skin', 3.2, heads[0]!),
    stroke('tan', 3.2, heads[1]!),
    stroke('skin', 1.3, arms, { class: 'arms' }),
  ]);
}

export function standFronts(): SVGElement {
  const walls = TERRACES.map(
    ([left, width, foot]) => `M${left - 4} ${foot}h${width + 8}v9H${left - 4}`,
  );
  const tents = `M956-53l16-11H1208l16 11${repeat(6, 970, -63, 40, 'q14-3 20-13q6 10 20 13')}`;
  const roof = 'M1266-92l10-12H1680l10 12zM1448-103v-12l30-15 30 15v12M1266-58h428v9h-428';
  const poles = repeat(6, 990, -85, 40, 'v10') + repeat(7, 620, -45, 40, 'V0');
  const bunting = repeat(17, 958, -53, 16, 'h8v3q-4 4-8 0') + repeat(20, 622, -45, 12, 'h8l-4 8');
  return picture('', PANORAMA_VIEW, [
    fill('haze', INSIDES),
    stroke('paint', 1.6, poles + repeat(7, 970, -53, 40, 'V0') + repeat(7, 1290, -92, 62, 'V0')),
    fill('paint', walls.join('') + tents + roof),
    stroke('roof', 3, 'M1266-92h424M1445-114l33-16 33 16M1478-118a5 5 0 1 0 .1 0'),
    fill('flop', bunting + repeat(6, 990, -85, 40, 'l-10 3 10 3')),
  ]);
}
