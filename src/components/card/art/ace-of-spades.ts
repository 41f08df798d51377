import { range } from '../../../data/range.js';
import { shape, suitAt } from './shape.js';

/** The engraving inside the spade, in the spade's own units. */
const SCROLLWORK =
  'M0-14C3-8 14-2 14 5c0 6-9 7-10 1c0-4 5-4 5-1M0-14C-3-8-14-2-14 5c0 6 9 7 10 1c0-4-5-4-5-1M0-7l3 5-3 6-3-6z';

const WREATH_RADIUS = 66;
const LEAF_PAIRS = 8;

/** Two leaves on the left half of the wreath, at an angle in radians from its lowest point. */
function leafPair(angle: number): string {
  const point = (ahead: number, outward: number): string => {
    const radius = WREATH_RADIUS + outward;
    const turn = angle + ahead / WREATH_RADIUS;
    return `${(100 - radius * Math.sin(turn)).toFixed(1)} ${(140 + radius * Math.cos(turn)).toFixed(1)}`;
  };
  const leaf = (side: number): string =>
    `M${point(0, 0)}Q${point(4, 10 * side)} ${point(18, 9 * side)}Q${point(13, 0)} ${point(0, 0)}`;
  return leaf(1) + leaf(-1);
}

/** The centre of the ace of spades: an engraved spade in a winner's laurel wreath. */
export function aceOfSpades(): SVGElement[] {
  const branch = range(LEAF_PAIRS)
    .map((pair) => leafPair(0.04 + pair * 0.26))
    .join('');
  return [
    shape('laurel', branch),
    shape('laurel', branch, 'matrix(-1 0 0 1 200 0)'),
    suitAt('s', 100, 134, 2.6),
    shape('scrollwork', SCROLLWORK, 'translate(100 133) scale(2.6)'),
  ];
}
