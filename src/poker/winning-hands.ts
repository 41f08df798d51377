import type { CardList } from './cards.js';
import type { HandCategory } from './categories.js';
import { countBoards } from './count-boards.js';
import { parseDeal } from './deal-input.js';
import type { EquityOptions } from './equity.js';

export interface WinningHands {
  /** The number of ways to complete the board. Divide a count by this to get a probability. */
  readonly boards: number;
  /** For each category, the number of boards on which the best hand is of that category. */
  readonly counts: Record<HandCategory, number>;
}

/**
 * Counts what the best of two to ten hands will be, over every way to complete the board. A royal
 * flush counts as a straight flush.
 *
 * @example winningHands(['AcKd', 'QsJs'], 'Ah 3s 9d').counts['two-pair']
 * @throws {HedgeError} With the same codes as `equity`.
 */
export function winningHands(
  hands: CardList,
  board?: CardList | null,
  options?: EquityOptions | null,
): WinningHands {
  const { boards, categories } = countBoards(parseDeal(hands, board, options));
  return { boards, counts: categories };
}
