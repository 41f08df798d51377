// Sums over the bets of one round.

import { allBets, betListsFor } from './bets.js';
import { totalStakeMinor } from './price.js';
import type { AnyBet, Position } from './table.js';

/** The total of the round's stakes, on hands and on side bets. */
export const roundStakeMinor = (position: Position): number => totalStakeMinor(allBets(position));

/** What the round has paid so far. Before the river, only a cash out pays. */
export const roundPaidMinor = ({ stage, winMinor, cashedOutMinor = 0 }: Position): number =>
  stage === 'river' ? winMinor : cashedOutMinor;

export const roundNetMinor = (position: Position): number =>
  roundPaidMinor(position) - roundStakeMinor(position);

/** Adds bets to a table, and takes their stakes from its balance. */
export const withBets = <Given extends Position>(table: Given, bets: readonly AnyBet[]): Given => ({
  ...table,
  ...betListsFor(table, [...allBets(table), ...bets]),
  balanceMinor: table.balanceMinor - totalStakeMinor(bets),
});

/** Marks every bet on a hand as cashed out, and adds the amount to the balance. */
export const withCashOut = <Given extends Position>(table: Given, amountMinor: number): Given => ({
  ...table,
  bets: table.bets.map((bet) => ({ ...bet, cashedOut: true })),
  balanceMinor: table.balanceMinor + amountMinor,
  cashOutMinor: 0,
  cashedOutMinor: (table.cashedOutMinor ?? 0) + amountMinor,
});
