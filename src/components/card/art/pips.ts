import { SUIT_SHAPES } from './glyphs.js';

/**
 * Pips are the suit signs in the middle of a number card. Their centres are on a grid of 220 by
 * 308. This transform fits that grid to the card.
 */
export const PIP_GRID = 'scale(.909)';

const CORNERS = ['74 54', '146 54'];
const WAIST = ['74 154', '146 154'];
const TWO_ROWS = [...CORNERS, '74 121', '146 121'];
const CENTRE = '110 154';

/** Each rank lists the pips that both halves have, and then those that only the upright half has. */
const LAYOUTS: Record<string, [both: string[], upright?: string[]]> = {
  2: [['110 54']],
  3: [['110 54'], [CENTRE]],
  4: [CORNERS],
  5: [CORNERS, [CENTRE]],
  6: [CORNERS, WAIST],
  7: [CORNERS, [...WAIST, '110 104']],
  8: [[...CORNERS, '110 104'], WAIST],
  9: [TWO_ROWS, [CENTRE]],
  T: [[...TWO_ROWS, '110 87']],
};

/** Returns the path data for the pips of one half of a number card. */
export function pipPath(rank: string, suit: string, isUpright: boolean): string {
  const [both = [], upright = []] = LAYOUTS[rank] ?? [];
  const centres = isUpright ? [...both, ...upright] : both;
  return centres.map((centre) => `M${centre}${SUIT_SHAPES[suit]}`).join('');
}
