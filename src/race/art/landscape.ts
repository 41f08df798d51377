/* What lies behind the stands: the sky's clouds and stars, the hills, and the trees. */

import { range } from '../../data/range.js';
import { disc, fill, moveTo, picture, randomFrom, round, scatter, stroke } from './drawing.js';

export const HILLS_WIDTH = 1300;

/** A heap of round puffs on a flat base. */
function cloud(x: number, y: number, size: number): string {
  const puffs = [
    [-30, 7],
    [-16, 12],
    [2, 17],
    [20, 11],
    [34, 6],
  ] as const;
  const base = disc(x + 2 * size, y - 3 * size, 46 * size, 4.5 * size);
  return (
    base +
    puffs.map(([at, radius]) => disc(x + at * size, y - radius * size, radius * size)).join('')
  );
}

/** The clouds of the day and the stars of the night. They are too far away for the camera to move. */
export function sky(): SVGElement {
  const clouds = [
    [70, -172, 1],
    [255, -140, 0.6],
    [400, -205, 1.25],
    [610, -165, 0.8],
    [170, -262, 0.9],
    [560, -300, 1.1],
  ] as const;
  const star = (x: number, y: number): string => `${moveTo(x, y)}h.1`;
  return picture('sky', '0 -400 680 400', [
    stroke('star', 1.3, scatter(1, 70, [0, -400, 680, 310], star)),
    stroke('star', 2.2, scatter(2, 14, [0, -400, 680, 280], star)),
    fill('cloud-shade', clouds.map(([x, y, size]) => cloud(x, y, size)).join('')),
    fill('cloud', clouds.map(([x, y, size]) => cloud(x + 2, y - 3 * size, size * 0.92)).join('')),
  ]);
}

/** A line of rolling hills across the whole width. */
function ridge(seed: number, height: number, swell: number, step: number): string {
  const random = randomFrom(seed);
  const tops = range(HILLS_WIDTH / step + 1).map(
    (index) => -height - swell * (index % 2 ? random() : -random() / 2),
  );
  const curves = tops.map(
    (y, index) => `S${(index - 0.45) * step} ${round(y)} ${index * step} ${round(y)}`,
  );
  return `M${-step} 2V${-height}${curves.join('')}V2z`;
}

/** Two ranges of hills, with woods and a church. The horizon is at y = 0. */
export function hills(): SVGElement {
  const copse = (x: number, y: number, random: () => number): string =>
    disc(x, y, 5 + random() * 7, 4 + random() * 4);
  const church = 'M250-38v-22h7l4-30 4 30h0v8h22l6 7v7z';
  return picture('', `0 -150 ${HILLS_WIDTH} 150`, [
    fill('far-hill', ridge(3, 74, 30, 190)),
    fill('hill', ridge(8, 48, 18, 140)),
    fill('far-tree', church + scatter(3, 170, [0, -36, HILLS_WIDTH, 9], copse)),
    fill('far-tree', `M0-30H${HILLS_WIDTH}V2H0z`),
  ]);
}

/** Oaks and poplars along a stretch of the horizon, lit from the upper right. */
export function trees(left: number, width: number): SVGElement[] {
  const random = randomFrom(left + 5);
  const paths = { trunk: '', dark: '', middle: '', light: '' };
  for (let x = left; x < left + width; x += 26 + random() * 36) {
    const isPoplar = random() < 0.22;
    const across = isPoplar ? 9 : 19 + random() * 11;
    const up = isPoplar ? 34 + random() * 8 : across * 0.9;
    const middle = -up - 10;
    paths.trunk += `${moveTo(x - 2.5, 1)}l1.5 -22h2l1.5 22z`;
    paths.dark += disc(x, middle, across * 0.85, up * 0.9);
    for (const clump of range(9)) {
      const angle = (clump / 9) * 2 * Math.PI + random();
      const clumpX = x + Math.cos(angle) * across * 0.66;
      const clumpY = middle + Math.sin(angle) * up * 0.66;
      const radius = across * (0.34 + random() * 0.16);
      paths.dark += disc(clumpX, clumpY, radius);
      if (Math.sin(angle) < 0.6) paths.middle += disc(clumpX + 1, clumpY - 1.6, radius * 0.78);
      if (Math.sin(angle + 0.7) < -0.3) paths.light += disc(clumpX + 2, clumpY - 3, radius * 0.48);
    }
  }
  return [
    fill('tree-dark', paths.trunk + paths.dark),
    fill('tree', paths.middle),
    fill('tree-light', paths.light),
  ];
}
