import { allBets, isCashedOut } from './bets.js';
import { DEFAULT_CURRENCY } from './money.js';
import type { Position, Table } from './table.js';

/** The placeholder table that the game uses until a dealer has returned one. */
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
 * Whether `to` is the same round as `from`, at the same stage or a later one. The cards are
 * compared as well as the id, because a dealer that restarts may use an id again.
 */
export const continuesRound = (from: Position, to: Position): boolean =>
  from.roundId === to.roundId &&
  holeCardsOf(from) === holeCardsOf(to) &&
  from.board.every((card, index) => card === to.board[index]);

/** Whether both are the same stage of the same round. Their bets and balances can differ. */
export const isSamePosition = (a: Position, b: Position): boolean =>
  a.stage === b.stage && continuesRound(a, b);

/** Whether the player has a bet whose result is not known yet. */
export const hasUndecidedBet = (position: Position): boolean =>
  position.stage !== 'river' && !allBets(position).every(isCashedOut);
