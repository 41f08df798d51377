import { range } from '../../data/range.js';
import type { Move, Plan } from '../../timing/plan.js';
import { chipFlight } from './chip-flight.js';

export const FLYING_CHIPS = range(5);
const COUNT_STEPS = 12;

/** The balances on the way up to this one, from before the win. */
export const sumsUpTo = (balanceMinor: number, winMinor: number): number[] =>
  range(COUNT_STEPS).map((step) => balanceMinor - Math.ceil(winMinor * (1 - step / COUNT_STEPS)));

const shownFor = (target: string, opacity: number, duration: number): Move => ({
  target,
  keyframes: [{ opacity }, { opacity }],
  duration,
});

/** Chips fly in from the winning hand, `offset` away, and the balance counts up as they land. */
export function planWinnings(offset: { x: number; y: number } | undefined, length: number): Plan {
  const flights = FLYING_CHIPS.flatMap((chip) =>
    offset ? chipFlight(`chip-${chip}`, offset, length * 0.4, length * 0.08 * chip) : [],
  );
  const counted = length * 0.8;
  const count = {
    target: 'sums',
    keyframes: [{ transform: 'translateY(0)' }, { transform: 'translateY(-100%)' }],
    easing: `steps(${COUNT_STEPS})`,
    at: length * 0.3,
    duration: counted - length * 0.3,
  };
  return {
    moves: [...flights, count, shownFor('count', 1, counted), shownFor('balance', 0, counted)],
  };
}
