import { range } from '../../data/range.js';
import type { Move, Plan } from '../../timing/plan.js';
import { chipFlight } from '../chip-rack/chip-flight.js';

export const FLYING_CHIPS = range(5);
const COUNT_STEPS = 12;

/** Returns the amounts that the count-up shows, starting with the balance before the win. */
export const sumsUpTo = (balanceMinor: number, winMinor: number): number[] =>
  range(COUNT_STEPS).map((step) => balanceMinor - Math.ceil(winMinor * (1 - step / COUNT_STEPS)));

/** A move that holds an element at one opacity. */
const holdOpacity = (target: string, opacity: number, duration: number): Move => ({
  target,
  keyframes: [{ opacity }, { opacity }],
  duration,
});

/** Chips fly in from the winning hand, which is `offset` away. The balance counts up as they land. */
export function planWinnings(offset: { x: number; y: number } | undefined, length: number): Plan {
  const flights = FLYING_CHIPS.flatMap((chip) =>
    offset ? chipFlight(`chip-${chip}`, offset, 'home', length * 0.4, length * 0.08 * chip) : [],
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
    moves: [
      ...flights,
      count,
      holdOpacity('count', 1, counted),
      holdOpacity('balance', 0, counted),
    ],
  };
}
