import { betRefusal } from '../game/bet-refusal.js';
import { continuesRound, EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { totalStakeMinor } from '../game/price.js';
import type { Bet, Hand, Position, Table } from '../game/table.js';
import type { Refusal, RefusalReason } from './notices.js';

const ROUNDS_KEPT = 10;

/** Everything that the page knows about one dealer's table. A change makes a new ledger. */
export interface Ledger {
  /** The last table that the dealer returned. */
  readonly table: Table;
  /**
   * This stage's bets, which have not been sent to the dealer yet. Each chip that the player places
   * is a separate bet.
   */
  readonly pending: readonly Bet[];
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
}

const roundNetMinor = ({ bets, winMinor }: Position): number => winMinor - totalStakeMinor(bets);

/**
 * Makes a ledger from a dealer's first table. A round that was already over was not played on this
 * page, so it does not count towards the figure shown as "Net".
 */
export const openLedger = (table: Table): Ledger => ({
  table,
  pending: [],
  earlierNetMinor: table.stage === 'river' ? 0 - roundNetMinor(table) : 0,
  previousStageHands: [],
  pastRounds: [],
});

export const EMPTY_LEDGER = openLedger(EMPTY_TABLE);

/**
 * Returns the table as the player sees it: the pending bets are on it, and their stakes are
 * deducted.
 */
export const shownTable = ({ table, pending }: Ledger): Table => ({
  ...table,
  bets: [...table.bets, ...pending],
  balanceMinor: table.balanceMinor - totalStakeMinor(pending),
});

export const netMinorOf = ({ table, pending, earlierNetMinor }: Ledger): number =>
  (table.netMinor ?? earlierNetMinor + roundNetMinor(table)) - totalStakeMinor(pending);

/** Returns how much of `bets` is missing from `onTable`. It compares totals by hand and stage. */
function missingMinor(bets: readonly Bet[], onTable: readonly Bet[]): number {
  const shortfalls = new Map<string, number>();
  const add = ({ stage, hand }: Bet, stakeMinor: number): void => {
    const key = `${stage} ${hand}`;
    shortfalls.set(key, (shortfalls.get(key) ?? 0) + stakeMinor);
  };
  for (const bet of bets) add(bet, bet.stakeMinor);
  for (const bet of onTable) add(bet, -bet.stakeMinor);
  return [...shortfalls.values()].reduce((sum, short) => sum + Math.max(0, short), 0);
}

/**
 * Builds the change from `before` to `after`. It sets `dropped` if an undecided bet in `before` is
 * missing from `after`.
 */
function changeWithDroppedBets(
  before: Ledger,
  after: Ledger,
  why: Pick<Refusal, 'reason' | 'isNewTable'>,
): LedgerChange {
  const undecided = before.table.stage === 'river' ? [] : shownTable(before).bets;
  const kept = continuesRound(before.table, after.table) ? shownTable(after).bets : [];
  const droppedMinor = missingMinor(undecided, kept);
  return {
    ledger: after,
    dropped: droppedMinor ? { ...why, table: after.table, droppedMinor } : undefined,
  };
}

/** Switches to the ledger of a different wallet. All undecided bets are reported as dropped. */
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
  // The dealer may have refunded the stakes or reset the wallet. The game cannot know which, so it
  // adds the change in the balance.
  return netMinor + to.balanceMinor - from.balanceMinor - roundNetMinor(to);
}

/**
 * Places the pending bets again on a table at the same stage. A bet is dropped if its price has
 * changed or the limits no longer allow it.
 */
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

/**
 * Updates the ledger with a table from its dealer. Where the two differ, the dealer's table is
 * used.
 */
export function applyAnswer(before: Ledger, table: Table): LedgerChange {
  const from = before.table;
  if (table.currency !== from.currency) return replaceLedger(before, openLedger(table));
  if (isSamePosition(from, table)) {
    const { ledger, reason } = keepPending(before, table);
    return changeWithDroppedBets(before, ledger, { reason: reason ?? 'moved-on' });
  }
  const finished = table.stage === 'river' ? [table] : [];
  const ledger = {
    table,
    pending: [],
    earlierNetMinor: netOfRoundsBefore(before, table),
    previousStageHands: continuesRound(from, table) ? from.hands : [],
    pastRounds: [...finished, ...before.pastRounds].slice(0, ROUNDS_KEPT),
  };
  return changeWithDroppedBets(before, ledger, { reason: 'moved-on' });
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
