import { bestHand, type BestHand } from '../poker/best-hand.js';
import { totalStakeMinor } from './price.js';
import type { Position } from './table.js';

/** How a round ended. */
export interface Outcome {
  /** The indexes of the winning hands. */
  readonly winners: readonly number[];
  /** The first winner's best five. Any others tie with it, and so share its name. */
  readonly best: BestHand;
  /** Every card in any winner's best five. */
  readonly cards: readonly string[];
  readonly stakeMinor: number;
  readonly winMinor: number;
  /** Only a return above the stakes is cause for celebration. */
  readonly isProfit: boolean;
}

/** `null` before the river. */
export function outcomeOf({ stage, hands, board, bets, winMinor }: Position): Outcome | null {
  if (stage !== 'river') return null;
  const winners = hands.flatMap(({ status }, index) => (status === 'winner' ? [index] : []));
  const bests = hands
    .filter(({ status }) => status === 'winner')
    .map(({ cards }) => bestHand([...board, ...cards]));
  const [best] = bests;
  if (!best) return null;
  const stakeMinor = totalStakeMinor(bets);
  const cards = bests.flatMap((five) => five.cards);
  return { winners, best, cards, stakeMinor, winMinor, isProfit: winMinor > stakeMinor };
}
