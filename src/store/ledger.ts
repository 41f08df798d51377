import { betRefusal } from '../game/bet-refusal.js';
import { continuesRound, EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { totalStakeMinor } from '../game/price.js';
import type { Bet, Hand, Position, Table } from '../game/table.js';
import type { Refusal, RefusalReason } from './notices.js';

const ROUNDS_KEPT = 10;

/** All that the page knows of one dealer's table. It is replaced, never changed. */
export interface Ledger {
  /** The dealer's last answer. */
  readonly table: Table;
  /** This stage's bets, press by press, which the dealer has yet to be sent. */
  readonly pending: readonly Bet[];
  /** Wins less stakes, apart from the round on the table. */
  readonly earlierNetMinor: number;
  /** The hands as they stood at the stage before, if the page saw it. */
  readonly earlierHands: readonly Hand[];
  /** The last rounds to finish here, newest first. */
  readonly pastRounds: readonly Table[];
}

/** A ledger, and any accepted bets that did not make it there. */
export interface LedgerChange {
  readonly ledger: Ledger;
  readonly dropped?: Refusal;
}

const roundNetMinor = ({ bets, winMinor }: Position): number => winMinor - totalStakeMinor(bets);

/** A dealer's first table. A round that was already over was not played here, so is not in Net. */
export const openLedger = (table: Table): Ledger => ({
  table,
  pending: [],
  earlierNetMinor: table.stage === 'river' ? 0 - roundNetMinor(table) : 0,
  earlierHands: [],
  pastRounds: [],
});

export const EMPTY_LEDGER = openLedger(EMPTY_TABLE);

/** The table as the player sees it, with the pending stakes taken. */
export const shownTable = ({ table, pending }: Ledger): Table => ({
  ...table,
  bets: [...table.bets, ...pending],
  balanceMinor: table.balanceMinor - totalStakeMinor(pending),
});

export const netMinorOf = ({ table, pending, earlierNetMinor }: Ledger): number =>
  (table.netMinor ?? earlierNetMinor + roundNetMinor(table)) - totalStakeMinor(pending);

/** How much of `bets` is not on the table, totalled by hand and stage. */
function missingMinor(bets: readonly Bet[], onTable: readonly Bet[]): number {
  const shortfalls = new Map<string, number>();
  const add = ({ stage, hand }: Bet, stakeMinor: number): void =>
    void shortfalls.set(stage + hand, (shortfalls.get(stage + hand) ?? 0) + stakeMinor);
  for (const bet of bets) add(bet, bet.stakeMinor);
  for (const bet of onTable) add(bet, -bet.stakeMinor);
  return [...shortfalls.values()].reduce((sum, short) => sum + Math.max(0, short), 0);
}

/** Pairs `after` with the unsettled bets of `before` that it does not hold. */
function withDropped(
  before: Ledger,
  after: Ledger,
  why: Pick<Refusal, 'reason' | 'isNewTable'>,
): LedgerChange {
  const unsettled = before.table.stage === 'river' ? [] : shownTable(before).bets;
  const kept = continuesRound(before.table, after.table) ? shownTable(after).bets : [];
  const droppedMinor = missingMinor(unsettled, kept);
  return {
    ledger: after,
    dropped: droppedMinor ? { ...why, table: after.table, droppedMinor } : undefined,
  };
}

/** Leaves a ledger for another wallet's. */
export const replaceLedger = (before: Ledger, after: Ledger): LedgerChange =>
  withDropped(before, after, { reason: 'moved-on', isNewTable: true });

/** Whether the dealer has forgotten the round, as a server does when it restarts. */
function hasGoneBack(from: Position, to: Position): boolean {
  if (continuesRound(from, to) || from.stage === 'idle') return false;
  if (to.stage === 'idle' || to.roundId === from.roundId) return true;
  return typeof to.roundId === 'number' && to.roundId < Number(from.roundId);
}

function earlierNetAt({ table: from, earlierNetMinor }: Ledger, to: Table): number {
  if (continuesRound(from, to)) return earlierNetMinor;
  const netMinor = earlierNetMinor + roundNetMinor(from);
  if (!hasGoneBack(from, to)) return netMinor;
  // It may have given stakes back or reset the wallet, and only its balance tells.
  return netMinor + to.balanceMinor - from.balanceMinor - roundNetMinor(to);
}

/** Places pending bets again on a table that has not moved, while price and limits allow. */
function keepPending(before: Ledger, table: Table): { ledger: Ledger; reason?: RefusalReason } {
  let ledger: Ledger = { ...before, table, pending: [] };
  let reason: RefusalReason | undefined;
  for (const bet of before.pending) {
    const { hand, stakeMinor, price } = bet;
    const isSamePrice = table.hands[hand]?.price === price;
    const refusal = isSamePrice ? betRefusal(shownTable(ledger), hand, stakeMinor) : 'moved-on';
    if (refusal) reason ??= refusal;
    else ledger = { ...ledger, pending: [...ledger.pending, bet] };
  }
  return { ledger, reason };
}

/** The ledger after any answer from its dealer, whose table is the truth. */
export function takeAnswer(before: Ledger, table: Table): LedgerChange {
  const from = before.table;
  if (table.currency !== from.currency) return replaceLedger(before, openLedger(table));
  if (isSamePosition(from, table)) {
    const { ledger, reason } = keepPending(before, table);
    return withDropped(before, ledger, { reason: reason ?? 'moved-on' });
  }
  const finished = table.stage === 'river' ? [table] : [];
  const ledger = {
    table,
    pending: [],
    earlierNetMinor: earlierNetAt(before, table),
    earlierHands: continuesRound(from, table) ? from.hands : [],
    pastRounds: [...finished, ...before.pastRounds].slice(0, ROUNDS_KEPT),
  };
  return withDropped(before, ledger, { reason: 'moved-on' });
}

/**
 * The ledger after a new dealer object's first answer. One with the same round, stage, cards and
 * balance is the last dealer again: React passes a fresh object at each render.
 */
export function takeFirstAnswer(before: Ledger, table: Table): LedgerChange {
  const from = before.table;
  const isSameDealer =
    from !== EMPTY_TABLE && isSamePosition(from, table) && from.balanceMinor === table.balanceMinor;
  return isSameDealer ? takeAnswer(before, table) : replaceLedger(before, openLedger(table));
}
