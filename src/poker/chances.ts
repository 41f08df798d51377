import type { CardList } from './cards.js';
import { type HandEquity, equity } from './equity.js';

/** A hand's chances to win alone and to tie, as unrounded percentages from 0 to 100. */
export interface Chance {
  readonly percentWin: number;
  readonly percentDraw: number;
}

export const toChance = ({ wins, ties }: HandEquity, boards: number): Chance => ({
  percentWin: (100 * wins) / boards,
  percentDraw: (100 * ties) / boards,
});

/** Calculates each hand's exact chances as percentages. */
export function chances(hands: CardList, board?: CardList | null): Chance[] {
  const counted = equity(hands, board);
  return counted.hands.map((hand) => toChance(hand, counted.boards));
}
