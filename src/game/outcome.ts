import { bestHand } from '../poker/best-hand.js';
import { totalStakeMinor } from './price.js';
import type { Position } from './table.js';

/** How a round ended. */
export interface Outcome {
  /** The indexes of the winning hands. */
  readonly winners: readonly number[];
  /** Every card that is among the best five of any winner. */
  readonly cards: readonly string[];
  readonly stakeMinor: number;
  readonly winMinor: number;
  /** Whether the round paid more than was staked. The game celebrates only in that case. */
  readonly isProfit: boolean;
}

/** Returns how the round ended, or `null` before the river. */
export function outcomeOf({ stage, hands, board, bets, winMinor }: Position): Outcome | null {
  if (stage !== 'river') return null;
  const winners = hands.flatMap(({ status }, index) => (status === 'winner' ? [index] : []));
  if (!winners.length) return null;
  const stakeMinor = totalStakeMinor(bets);
  const cards = winners.flatMap((hand) => bestHand([...board, ...hands[hand]!.cards]).cards);
  return { winners, cards, stakeMinor, winMinor, isProfit: winMinor > stakeMinor };
}
