import { fill, noise, picture, repeat, scatter, stroke } from './marks.js';

/** It is drawn upwards from the horizon. */
const PANORAMA_VIEW = '0 -140 1700 140';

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
  return picture('', PANORAMA_VIEW, [
    fill('mist', repeat(8, 60, -104, 190, 'q2-9 14-8q5-13 20-9q9 1 12 9q15-3 19 8')),
    fill('hill', 'M0 1V-60q100-20 200 0' + 't200 0'.repeat(8) + 'V1'),
    stroke('far-tree', 26, scatter(140, [0, -32, 1700, 16])),
    stroke('tree', 16, scatter(340, [0, -20, 1700, 12])),
    fill('stand', INSIDES),
  ]);
}

/** One of the crowd's two halves, which sit among each other. */
export function crowd(half: number): SVGElement {
  const shirts = SHIRTS.map(() => '');
  const heads = ['', ''];
  for (const [left, width, foot, rows] of TERRACES) {
    for (let seat = half; seat < (width / SEAT) * rows; seat += 2) {
      const chance = noise(seat + left);
      const x = left + (seat * SEAT) / rows + chance * 2;
      const at = `M${x.toFixed(1)} ${foot - 7 - (Math.floor(noise(x) * 2 + (seat >> 1)) % rows) * ROW}`;
      shirts[Math.floor(chance * 97) % SHIRTS.length] += `${at}m0 4h.1`;
      heads[+(chance > 0.7)] += `${at}h.1`;
    }
  }
  return picture('', PANORAMA_VIEW, [
    ...SHIRTS.map((paint, shirt) => stroke(paint, 5.4, shirts[shirt]!)),
    stroke('skin', 3.2, heads[0]!),
    stroke('tan', 3.2, heads[1]!),
  ]);
}

export function standFronts(): SVGElement {
  const walls = TERRACES.map(
    ([left, width, foot]) => `M${left - 4} ${foot}h${width + 8}v9H${left - 4}`,
  );
  const roof = 'M1266-92l10-12H1680l10 12zM1266-58h428v9h-428';
  const tents = `M956-53l16-11H1208l16 11${repeat(6, 970, -63, 40, 'q14-3 20-13q6 10 20 13')}`;
  return picture('', PANORAMA_VIEW, [
    fill('haze', INSIDES),
    stroke('paint', 2, repeat(7, 970, -53, 40, 'V0') + repeat(7, 1290, -92, 62, 'V0')),
    fill('paint', walls.join('') + roof + tents),
    fill('flop', repeat(17, 958, -53, 16, 'h8v3q-4 4-8 0')),
    stroke('roof', 3, 'M1266-92h424'),
  ]);
}
