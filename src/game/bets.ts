// This file knows how the kinds of bet differ. The code for limits, payouts, Undo, saves and the
// bet slip treats them all alike, through these functions.

import { bestHand } from '../poker/best-hand.js';
import type { HandCategory } from '../poker/categories.js';
import type { AnyBet, Bet, Position, Selection, SideBet } from './table.js';

/** Whether a bet or a selection is on a category, and not on a hand. */
export const isSideBet = <Given extends Selection>(
  selection: Given,
): selection is Extract<Given, { category: unknown }> => 'category' in selection;

/** Copies only the field that says what a bet is on. */
export const selectionOf = (bet: Selection): Selection =>
  isSideBet(bet) ? { category: bet.category } : { hand: bet.hand };

/** Returns text that is equal for two bets only if they are on the same thing. */
export const selectionKey = (bet: Selection): string =>
  isSideBet(bet) ? `category ${bet.category}` : `hand ${bet.hand}`;

export const isSameSelection = (a: Selection, b: Selection): boolean =>
  selectionKey(a) === selectionKey(b);

export const isCashedOut = (bet: AnyBet): boolean => !isSideBet(bet) && bet.cashedOut === true;

/** Returns the bets on hands from earlier stages that have not been cashed out. */
export const heldBets = ({ bets, stage }: Position): Bet[] =>
  bets.filter((bet) => bet.stage !== stage && !bet.cashedOut);

/** The fields in which a table, a request or an event lists bets. */
export type BetLists = Pick<Position, 'bets' | 'sideBets'>;

export const allBets = ({ bets, sideBets = [] }: BetLists): AnyBet[] => [...bets, ...sideBets];

/** Sorts bets into the list for their kind. */
export const toBetLists = (bets: readonly AnyBet[]): { bets: Bet[]; sideBets: SideBet[] } => ({
  bets: bets.filter((bet): bet is Bet => !isSideBet(bet)),
  sideBets: bets.filter(isSideBet),
});

/** Like `toBetLists`, but it omits `sideBets` if that list is empty and `table` has no such field. */
export function betListsFor(table: BetLists, bets: readonly AnyBet[]): BetLists {
  const lists = toBetLists(bets);
  return table.sideBets || lists.sideBets.length ? lists : { bets: lists.bets };
}

/** Returns a selection's price at this stage. It is 0 if betting on it is closed. */
export function currentPrice({ hands, sideOdds }: Position, selection: Selection): number {
  const odds = isSideBet(selection)
    ? sideOdds?.find(({ category }) => category === selection.category)
    : hands[selection.hand];
  return odds?.price ?? 0;
}

/** Returns the category of the winning hand, or `undefined` before the river. */
export function winningCategory({ hands, board }: Position): HandCategory | undefined {
  const winner = hands.find(({ status }) => status === 'winner');
  const category = winner && bestHand([...board, ...winner.cards]).category;
  return category === 'royal-flush' ? 'straight-flush' : category;
}

/** A selection has `won` only at the river, and has `lost` as soon as no card can make it win. */
export function resultOf(position: Position, selection: Selection): 'open' | 'won' | 'lost' {
  if (!isSideBet(selection)) {
    const { status } = position.hands[selection.hand]!;
    if (status === 'winner') return 'won';
    return status === 'dead' ? 'lost' : 'open';
  }
  const { category } = selection;
  if (position.stage === 'river') return category === winningCategory(position) ? 'won' : 'lost';
  const odds = position.sideOdds?.find((entry) => entry.category === category);
  return odds?.percent === 0 ? 'lost' : 'open';
}
