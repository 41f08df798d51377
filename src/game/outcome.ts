import { bestHand } from '../poker/best-hand.js';
import type { HandCategory } from '../poker/categories.js';
import { winningCategory } from './bets.js';
import { roundStakeMinor } from './round-money.js';
import type { Position } from './table.js';

/** How a round ended. */
export interface Outcome {
  /** The indexes of the winning hands. */
  readonly winners: readonly number[];
  /** Every card that is among the best five of any winner. */
  readonly cards: readonly string[];
  /** What the winners hold. It decides the side bets. */
  readonly category: HandCategory;
  /** The total staked on hands and on side bets. */
  readonly stakeMinor: number;
  readonly winMinor: number;
  /** Whether the round paid more than was staked. The game celebrates only in that case. */
  readonly isProfit: boolean;
}

/** Returns how the round ended, or `null` before the river. */
export function outcomeOf(position: Position): Outcome | null {
  const { stage, hands, board, winMinor } = position;
  if (stage !== 'river') return null;
  const winners = hands.flatMap(({ status }, index) => (status === 'winner' ? [index] : []));
  if (!winners.length) return null;
  const stakeMinor = roundStakeMinor(position);
  const category = winningCategory(position)!;
  const cards = winners.flatMap((hand) => bestHand([...board, ...hands[hand]!.cards]).cards);
  return { winners, cards, category, stakeMinor, winMinor, isProfit: winMinor > stakeMinor };
}
