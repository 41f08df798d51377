import { DEFAULT_CURRENCY } from './money.js';
import type { Position, Table } from './table.js';

/** Stands in until a dealer has answered. */
export const EMPTY_TABLE: Table = {
  roundId: 0,
  stage: 'idle',
  board: [],
  hands: [],
  bets: [],
  balanceMinor: 0,
  winMinor: 0,
  currency: DEFAULT_CURRENCY,
  minBetMinor: 0,
  maxBetMinor: 0,
};

const holeCardsOf = ({ hands }: Position): string => hands.map(({ cards }) => cards).join();

/**
 * Whether `to` is `from`'s round, at that stage or a later one. The cards count too, since a dealer
 * that restarts may use a round's id again.
 */
export const continuesRound = (from: Position, to: Position): boolean =>
  from.roundId === to.roundId &&
  holeCardsOf(from) === holeCardsOf(to) &&
  from.board.every((card, index) => card === to.board[index]);

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.stage === b.stage && continuesRound(a, b);

export const hasStakeRiding = ({ stage, bets }: Position): boolean =>
  stage !== 'river' && bets.length > 0;
