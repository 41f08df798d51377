import { SUIT_SHAPES } from './glyphs.js';

const CORNERS = ['67 52', '133 52'];
const WAIST = ['67 140', '133 140'];
const TWO_ROWS = [...CORNERS, '67 111', '133 111'];
const CENTRE = '100 140';

/** For each rank: the pips that both halves have, then those that only the upright half has. */
const LAYOUTS: Record<string, [both: string[], upright?: string[]]> = {
  2: [['100 52']],
  3: [['100 52'], [CENTRE]],
  4: [CORNERS],
  5: [CORNERS, [CENTRE]],
  6: [CORNERS, WAIST],
  7: [CORNERS, [...WAIST, '100 96']],
  8: [[...CORNERS, '100 96'], WAIST],
  9: [TWO_ROWS, [CENTRE]],
  T: [[...TWO_ROWS, '100 81']],
};

/** Path data for the pips of one half of a number card. */
export function pipPath(rank: string, suit: string, isUpright: boolean): string {
  const [both = [], upright = []] = LAYOUTS[rank] ?? [];
  const centres = isUpright ? [...both, ...upright] : both;
  return centres.map((centre) => `M${centre}${SUIT_SHAPES[suit]}`).join('');
}
