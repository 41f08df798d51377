import type { Outcome } from '../game/outcome.js';

/** A win is celebrated one step more for each of these multiples of the stake that it exceeds. */
const MULTIPLES = [1, 2, 5];

/** How much the player's win is celebrated, from 0 to 3. A return of the stake or less gets 0. */
export function celebrationSize(outcome: Partial<Outcome> | null | undefined): number {
  const { stakeMinor = 0, winMinor = 0 } = outcome ?? {};
  return MULTIPLES.filter((multiple) => winMinor > stakeMinor * multiple).length;
}
