import type { CardList } from './cards.js';
import { countBoards } from './count-boards.js';
import { parseDeal } from './deal-input.js';

export interface HandEquity {
  /** The number of boards on which the hand wins alone. */
  readonly wins: number;
  /** The number of boards on which the hand ties for the win. */
  readonly ties: number;
}

export interface Equity {
  /** The number of ways to complete the board. Divide `wins` by this to get a probability. */
  readonly boards: number;
  /** The counts for each hand, in the order in which the hands were given. */
  readonly hands: HandEquity[];
}

export interface EquityOptions {
  /** Cards that are known to be out of the deck, such as those of folded hands. */
  readonly dead?: CardList | null;
}

/**
 * Calculates exact odds for two to ten hands. It counts every way to complete the board, and
 * returns the number of those boards on which each hand wins or ties.
 *
 * @example equity(['AcKd', 'QsJs'], 'Ah 3s 9d', { dead: 'Qd 2c' })
 * @throws {HedgeError} With the code `bad-card`, `repeated-card`, `bad-hands`, `bad-board`,
 * `bad-value` or `too-large`.
 */
export function equity(
  hands: CardList,
  board?: CardList | null,
  options?: EquityOptions | null,
): Equity {
  const { boards, hands: counts } = countBoards(parseDeal(hands, board, options));
  return { boards, hands: counts.map(({ wins, ties }) => ({ wins, ties })) };
}

/**
 * Calculates each hand's expected share of the pot, as a percentage from 0 to 100. Tied hands split
 * the pot evenly, so the shares add up to 100.
 *
 * @example potShares('AcKd AhKs QsQd')
 * @throws {HedgeError} With the same codes as `equity`.
 */
export function potShares(
  hands: CardList,
  board?: CardList | null,
  options?: EquityOptions | null,
): number[] {
  const { boards, hands: counts } = countBoards(parseDeal(hands, board, options));
  return counts.map(({ pots }) => (100 * pots) / boards);
}
