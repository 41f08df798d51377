/* The spectators. */

import { fill, moveTo, randomFrom, stroke } from './drawing.js';

/** A block of people in rows. `foot` is the y of the front row's feet. */
export interface Terrace {
  readonly left: number;
  readonly width: number;
  readonly foot: number;
  readonly rows: number;
  /** The share of the places that are taken, from 0 to 1. */
  readonly fullness: number;
}

export const ROW_HEIGHT = 8.5;
const PLACE_WIDTH = 7;

// Muted colours are listed more than once, so that the crowd does not compete with the jockeys.
const COATS = ['navy', 'navy', 'tweed', 'tweed', 'cream', 'cream', 'berry', 'teal', 'mustard'];
const FACES = ['fair', 'fair', 'olive', 'brown'];
const HATS = ['navy', 'navy', 'tweed', 'tweed', 'cream', 'berry'];

// Each shape is drawn from the centre of a head.
const SHOULDERS = 'm-3 9v-4.6q0-2.8 3-2.8t3 2.8v4.6z';
const RAISED_ARM = 'm1.8 3l1.6-6.4 1.3.3-1.4 7z';
const HAIR = 'm-2 0q-.2-2.4 2-2.4t2 2.4q-1.6-1.6-4 0';
const BRIMMED_HAT = 'm-3.4-.7l1.6-.7.4-1.9h2.8l.4 1.9 1.6.7z';

/**
 * Draws everyone whose place has the given parity. The crowd is drawn in two such halves, which
 * jump in turn when there is a winner.
 */
export function crowd(terraces: readonly Terrace[], half: number): SVGElement[] {
  const random = randomFrom(half + 11);
  const coats = new Map<string, string>();
  const faces = new Map<string, string>();
  const hats = new Map<string, string>();
  const add = (paths: Map<string, string>, paints: readonly string[], shape: string): void => {
    const paint = `crowd-${paints[Math.floor(random() * paints.length)]}`;
    paths.set(paint, (paths.get(paint) ?? '') + shape);
  };

  for (const { left, width, foot, rows, fullness } of terraces) {
    for (let row = 0; row < rows; row++) {
      const first = PLACE_WIDTH * (half + 0.6 + (row % 2) / 2);
      for (let x = first; x < width - 3; x += 2 * PLACE_WIDTH) {
        if (random() > fullness) continue;
        const head = moveTo(
          left + x + random() * 2 - 1,
          foot - 9 - row * ROW_HEIGHT + random() * 2,
        );
        add(coats, COATS, head + SHOULDERS + (random() < 0.16 ? head + RAISED_ARM : ''));
        add(faces, FACES, `${head}h.1`);
        add(hats, HATS, head + (random() < 0.25 ? BRIMMED_HAT : HAIR));
      }
    }
  }
  return [
    ...[...coats].map(([paint, path]) => fill(paint, path)),
    ...[...faces].map(([paint, path]) => stroke(paint, 3.7, path)),
    ...[...hats].map(([paint, path]) => fill(paint, path)),
  ];
}
