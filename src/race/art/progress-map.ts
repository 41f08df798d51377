import { fill, picture, stroke } from './drawing.js';

/** A horseshoe for the start, a fence each for the flop and the turn, and a flag for the finish. */
const ICONS = [
  'M3 4q-2.5 3-1.5 6q1.5 3.5 4.5 3.5t4.5-3.5q1-3-1.5-6',
  'M19 13.5V4M28 13.5V4M19 6.5h9M19 10h9',
  'M36 13.5V4M45 13.5V4M36 6.5h9M36 10h9',
  'M53 13.5V3h8v6h-8',
];
const CHEQUERS = 'M53 3h4v3h-4zM57 6h4v3h-4z';

/** An icon for each stage of a round. The first `reached` of them are gold. */
export const progressMap = (reached: number): SVGElement =>
  picture('progress-map', '0 0 62 16', [
    stroke('paint-shade', 2.2, ICONS.slice(reached).join('')),
    stroke('gold', 2.6, ICONS.slice(0, reached).join('')),
    fill(reached === ICONS.length ? 'gold' : 'paint-shade', CHEQUERS),
  ]);
