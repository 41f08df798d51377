import { selectionRefusal } from '../game/bet-refusal.js';
import { allBets, currentPrice, isCashedOut, isSideBet, selectionKey } from '../game/bets.js';
import { continuesRound, EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { totalStakeMinor } from '../game/price.js';
import { roundNetMinor, withBets, withCashOut } from '../game/round-money.js';
import type { AnyBet, Hand, Position, Table } from '../game/table.js';
import type { Refusal } from './notices.js';

const ROUNDS_KEPT = 10;

/** Everything that the page knows about one dealer's table. A change makes a new ledger. */
export interface Ledger {
  /** The last table that the dealer returned. */
  readonly table: Table;
  /**
   * This stage's bets, which have not been sent to the dealer yet. Each chip that the player places
   * is a separate bet.
   */
  readonly pending: readonly AnyBet[];
  /** The offer in a request that the dealer has not answered, or 0. A retry sends it again. */
  readonly acceptedOfferMinor: number;
  /** Wins minus stakes in all rounds before the current one. */
  readonly earlierNetMinor: number;
  /** The hands at the previous stage, if the page saw that stage. */
  readonly previousStageHands: readonly Hand[];
  /** The last rounds that finished on this page, newest first. */
  readonly pastRounds: readonly Table[];
}

/**
 * The result of updating a ledger. An update can remove bets that the player had placed, for
 * example when a price has changed. `dropped` then holds the reason and the amount.
 */
export interface LedgerChange {
  readonly ledger: Ledger;
  readonly dropped?: Refusal;
  /** The offer that the player accepted, if the new table shows that the dealer has paid it. */
  readonly paidOfferMinor?: number;
}

/** Why bets were dropped. */
type Cause = Omit<Refusal, 'table' | 'droppedMinor'>;

/**
 * Makes a ledger from a dealer's first table. A round that was already over was not played on this
 * page, so it does not count towards the figure shown as "Net".
 */
export const openLedger = (table: Table): Ledger => ({
  table,
  pending: [],
  acceptedOfferMinor: 0,
  earlierNetMinor: table.stage === 'river' ? 0 - roundNetMinor(table) : 0,
  previousStageHands: [],
  pastRounds: [],
});

export const EMPTY_LEDGER = openLedger(EMPTY_TABLE);

/**
 * Returns the table as the player sees it: the pending bets are on it, and their stakes are
 * deducted.
 */
export const shownTable = ({ table, pending }: Ledger): Table => withBets(table, pending);

/** Shows a cash out as paid, while the next stage's cards are still hidden from the player. */
export function withPaidCashOut(ledger: Ledger, amountMinor: number): Ledger {
  const { netMinor } = ledger.table;
  const table = {
    ...withCashOut(ledger.table, amountMinor),
    ...(netMinor !== undefined && { netMinor: netMinor + amountMinor }),
  };
  return { ...ledger, table, acceptedOfferMinor: 0 };
}

export const netMinorOf = ({ table, pending, earlierNetMinor }: Ledger): number =>
  (table.netMinor ?? earlierNetMinor + roundNetMinor(table)) - totalStakeMinor(pending);

/** Returns how much of `bets` is missing from `onTable`. It compares totals by selection and stage. */
function missingMinor(bets: readonly AnyBet[], onTable: readonly AnyBet[]): number {
  const shortfalls = new Map<string, number>();
  const add = (bet: AnyBet, stakeMinor: number): void => {
    const key = `${bet.stage} ${selectionKey(bet)}`;
    shortfalls.set(key, (shortfalls.get(key) ?? 0) + stakeMinor);
  };
  for (const bet of bets) add(bet, bet.stakeMinor);
  for (const bet of onTable) add(bet, -bet.stakeMinor);
  return [...shortfalls.values()].reduce((sum, short) => sum + Math.max(0, short), 0);
}

/**
 * Builds the change from `before` to `after`. It sets `dropped` if `before` has a bet that is still
 * waiting for its result, and `after` does not have that bet.
 */
function changeWithDroppedBets(before: Ledger, after: Ledger, why: Cause): LedgerChange {
  const placed = before.table.stage === 'river' ? [] : allBets(shownTable(before));
  const undecided = placed.filter((bet) => !isCashedOut(bet));
  const kept = continuesRound(before.table, after.table) ? allBets(shownTable(after)) : [];
  const droppedMinor = missingMinor(undecided, kept);
  return {
    ledger: after,
    dropped: droppedMinor ? { ...why, table: after.table, droppedMinor } : undefined,
  };
}

/**
 * Starts a new ledger, because the dealer or the currency has changed. All undecided bets are
 * reported as dropped.
 */
export const replaceLedger = (before: Ledger, after: Ledger): LedgerChange =>
  changeWithDroppedBets(before, after, { reason: 'moved-on', isNewTable: true });

/** Returns true if the dealer has no record of the round, for example after a server restart. */
function hasForgottenRound(from: Position, to: Position): boolean {
  if (continuesRound(from, to) || from.stage === 'idle') return false;
  if (to.stage === 'idle' || to.roundId === from.roundId) return true;
  return typeof to.roundId === 'number' && to.roundId < Number(from.roundId);
}

/** Returns wins minus stakes in all rounds before the round of `to`. */
function netOfRoundsBefore({ table: from, earlierNetMinor }: Ledger, to: Table): number {
  if (continuesRound(from, to)) return earlierNetMinor;
  const netMinor = earlierNetMinor + roundNetMinor(from);
  if (!hasForgottenRound(from, to)) return netMinor;
  // The dealer may have refunded the stakes or reset the wallet. The game cannot know which. So
  // we treat any rise in the balance as a win, and any fall as a loss.
  return netMinor + to.balanceMinor - from.balanceMinor - roundNetMinor(to);
}

/**
 * Places the pending bets again on a table at the same stage. A bet is dropped if its price has
 * changed or the limits no longer allow it.
 */
function keepPending(before: Ledger, table: Table): LedgerChange {
  let ledger: Ledger = { ...before, table, pending: [] };
  let cause: Cause | undefined;
  for (const bet of before.pending) {
    const isSamePrice = currentPrice(table, bet) === bet.price;
    const reason = isSamePrice
      ? selectionRefusal(shownTable(ledger), bet, bet.stakeMinor)
      : 'moved-on';
    if (reason) cause ??= { reason, isSideBet: isSideBet(bet) };
    else ledger = { ...ledger, pending: [...ledger.pending, bet] };
  }
  return changeWithDroppedBets(before, ledger, cause ?? { reason: 'moved-on' });
}

function moveOn(before: Ledger, table: Table): LedgerChange {
  const finished = table.stage === 'river' ? [table] : [];
  const ledger = {
    table,
    pending: [],
    acceptedOfferMinor: 0,
    earlierNetMinor: netOfRoundsBefore(before, table),
    previousStageHands: continuesRound(before.table, table) ? before.table.hands : [],
    pastRounds: [...finished, ...before.pastRounds].slice(0, ROUNDS_KEPT),
  };
  return changeWithDroppedBets(before, ledger, { reason: 'moved-on' });
}

/**
 * Finds out from the new table whether the accepted offer was paid, is still open or is no longer
 * available.
 */
function followCashOut(before: Ledger, change: LedgerChange): LedgerChange {
  const { table: from, acceptedOfferMinor: amountMinor } = before;
  const { table } = change.ledger;
  if (isSamePosition(from, table) && table.cashOutMinor === amountMinor) return change;
  const ledger = { ...change.ledger, acceptedOfferMinor: 0 };
  const isSameRound = continuesRound(from, table);
  const paidMinor = (table.cashedOutMinor ?? 0) - (from.cashedOutMinor ?? 0);
  if (!isSameRound || paidMinor !== amountMinor) {
    // If the round is the same and nothing was paid, the offer has changed. Otherwise another tab has
    // played in the meantime, and we cannot tell whether the dealer paid this offer.
    const reason = isSameRound && !paidMinor ? 'offer-changed' : 'moved-on';
    return { ledger, dropped: change.dropped ?? { reason, table } };
  }
  return { ...change, ledger, paidOfferMinor: amountMinor };
}

/**
 * Updates the ledger with a table from its dealer. Where the two differ, the dealer's table is
 * used.
 */
export function applyAnswer(before: Ledger, table: Table): LedgerChange {
  const from = before.table;
  if (table.currency !== from.currency) return replaceLedger(before, openLedger(table));
  const change = isSamePosition(from, table) ? keepPending(before, table) : moveOn(before, table);
  return before.acceptedOfferMinor ? followCashOut(before, change) : change;
}

/**
 * Updates the ledger with the first table from a new dealer object. If the round, stage, cards and
 * balance are unchanged, the new object is treated as the same dealer. This matters because a React
 * page may pass a new object at each render.
 */
export function applyFirstAnswer(before: Ledger, table: Table): LedgerChange {
  const from = before.table;
  const isSameDealer =
    from !== EMPTY_TABLE && isSamePosition(from, table) && from.balanceMinor === table.balanceMinor;
  return isSameDealer ? applyAnswer(before, table) : replaceLedger(before, openLedger(table));
}
