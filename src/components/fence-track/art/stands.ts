import { fill, noise, picture, repeat, scatter, stroke } from './marks.js';
import { PANORAMA_VIEW } from './scenery.js';

// From left to right, as a round passes them: woods, an open terrace, marquees, a
// tented stand, and the grandstand by the finish. They lie right to left from the finish, so a
// tall scene, which draws them larger, loses only the first.

/** Where people are: left, width, the front row's heads, and how many rows. */
const TERRACES = [
  [470, 230, -13, 2],
  [770, 150, -11, 1],
  [972, 236, -15, 4],
  [1278, 400, -16, 4],
  [1296, 364, -64, 3],
] as const;
const ROW = 7.5;
const SEAT = 5.6;
const SHIRTS = ['paint', 'shirt-red', 'shirt-blue', 'shirt-gold', 'tree'];
/** Left and width. */
const WOODS = [
  [0, 460],
  [700, 70],
  [915, 45],
  [1215, 50],
  [1680, 30],
] as const;
const FLOODLIGHTS = [440, 945, 1243];

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}H${x}z`;

export function standBacks(): SVGElement {
  const trees = (spacing: number, y: number, height: number): string =>
    WOODS.map(([x, width]) => scatter(Math.round(width / spacing), [x, y, width, height])).join('');
  const lamps = (mark: string): string => FLOODLIGHTS.map((x) => `M${x} -104${mark}`).join('');
  return picture('', PANORAMA_VIEW, [
    stroke('far-tree', 26, trees(9, -32, 16)),
    stroke('tree', 16, trees(4.5, -20, 12)),
    stroke('glow', 44, lamps('h.1')),
    stroke('stand', 2, lamps('V0')),
    fill('lamp', lamps('m-10-5h20v10h-20')),
    fill('stand', box(466, -24, 238, 24) + box(968, -54, 244, 54) + box(1272, -50, 412, 50)),
    fill('stand', box(1290, -96, 376, 48)),
    fill('shade', box(968, -54, 244, 12) + box(1290, -96, 376, 12)),
    fill('paint', repeat(2, 768, 0, 80, 'v-24q26-6 37-26q11 20 37 26V0')),
    fill(
      'shirt-blue',
      repeat(2, 805, -50, 80, 'q-3 18-12 26h-12q18-8 24-26q6 18 24 26h-12q-9-8-12-26'),
    ),
    fill('stand', repeat(2, 776, 0, 80, 'v-20h58V0')),
  ]);
}

/** One of the crowd's two halves, which sit among each other. */
export function crowd(half: number): SVGElement {
  const shirts = SHIRTS.map(() => '');
  const heads = ['', ''];
  let arms = '';
  for (const [left, width, front, rows] of TERRACES) {
    for (let seat = half; seat < (width / SEAT) * rows; seat += 2) {
      const chance = noise(seat + left);
      if (chance < 0.08) continue;
      const x = left + (seat * SEAT) / rows + chance * 2;
      const at = `M${x.toFixed(1)} ${front - (Math.floor(noise(x) * 2 + (seat >> 1)) % rows) * ROW}`;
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
  const walls = box(464, -7, 242, 8) + box(966, -8, 248, 9) + box(1270, -9, 416, 10);
  const tents = `M956-53l16-11H1208l16 11${repeat(6, 970, -63, 40, 'q14-3 20-13q6 10 20 13')}`;
  const roof = 'M1266-92l10-12H1680l10 12zM1448-103v-12l30-15 30 15v12';
  const pennants =
    repeat(6, 990, -85, 40, 'l-10 3 10 3') + repeat(2, 1300, -124, 356, 'l-16 4 16 5');
  return picture('', PANORAMA_VIEW, [
    fill(
      'haze',
      box(466, -24, 238, 24) +
        box(968, -54, 244, 54) +
        box(1272, -50, 412, 50) +
        box(1290, -96, 376, 46),
    ),
    stroke('paint', 2, repeat(7, 970, -54, 40, 'V0') + repeat(7, 1292, -94, 62, 'V-56')),
    stroke(
      'paint',
      1,
      repeat(6, 990, -85, 40, 'v10') +
        repeat(2, 1300, -124, 356, 'v20') +
        repeat(5, 468, -46, 58, 'V0'),
    ),
    fill('paint', walls + tents + roof + box(1268, -58, 420, 13)),
    fill('lamp', repeat(20, 1280, -55, 20, 'h16v6h-16')),
    fill(
      'roof',
      'M1264-92h428v4h-428M1443-114l35-18 35 18h-7l-28-14-28 14' + box(1270, -3, 416, 4),
    ),
    stroke('roof', 1.4, 'M1478-119a7 7 0 1 0 .1 0m0 3v4h3'),
    fill(
      'shirt-red',
      repeat(17, 958, -53, 16, 'h8v3q-4 4-8 0') +
        pennants +
        repeat(15, 470, -45, 15.5, 'h7l-3.5 8'),
    ),
    fill('shirt-gold', repeat(15, 477.5, -45, 15.5, 'h7l-3.5 8')),
  ]);
}
