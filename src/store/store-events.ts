import type { HedgeError } from '../errors/hedge-error.js';
import { allBets, toBetLists } from '../game/bets.js';
import { continuesRound } from '../game/position.js';
import type { AnyBet, Bet, GameState, RoundId, SideBet, Stage, Table } from '../game/table.js';
import type { Ledger, LedgerChange } from './ledger.js';
import type { Fault, Refusal } from './notices.js';
import type { LocalOptionName } from './options.js';

/** The bets of one stage, after the dealer has taken them. */
export interface BetsPlacedDetail {
  readonly roundId: RoundId;
  /** The stage at which the player placed the bets. */
  readonly stage: Stage;
  /** The bets on hands, as the dealer has recorded them. */
  readonly bets: readonly Bet[];
  readonly sideBets: readonly SideBet[];
}

/** Something that happened in a game. Subscribers get events together with the new snapshot. */
export type StoreEvent =
  | { readonly type: 'revealed' | 'refilled' }
  | { readonly type: 'state-changed'; readonly state: GameState }
  | { readonly type: 'bet-placed'; readonly bet: AnyBet }
  | { readonly type: 'cashed-out'; readonly amountMinor: number; readonly currency: string }
  | { readonly type: 'bets-taken'; readonly taken: BetsPlacedDetail }
  | { readonly type: 'bets-returned'; readonly stakeMinor: number }
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'stage-ended'; readonly table: Table }
  | { readonly type: 'failed'; readonly fault: Fault; readonly error: HedgeError }
  | {
      readonly type: 'bad-option';
      readonly name: LocalOptionName | 'chips';
      readonly error: HedgeError;
    };

/** Returns a `refused` event for a refusal, or an empty list if there was none. */
export const refusalEvents = (refusal: Refusal | undefined): StoreEvent[] =>
  refusal ? [{ type: 'refused', refusal }] : [];

/**
 * Returns a `bets-taken` event if this page sent bets and the dealer's next table has bets of that
 * stage. `before` is the ledger from which the bets were sent.
 */
export function betsTakenEvents(before: Ledger, table: Table): StoreEvent[] {
  const { roundId, stage } = before.table;
  if (!before.pending.length || !continuesRound(before.table, table)) return [];
  // The page gets copies, so that it cannot change the game's own bets.
  const bets = allBets(table)
    .filter((bet) => bet.stage === stage)
    .map((bet) => ({ ...bet }));
  return bets.length
    ? [{ type: 'bets-taken', taken: { roundId, stage, ...toBetLists(bets) } }]
    : [];
}

/** Returns a `cashed-out` event if the change shows that the dealer has paid the accepted offer. */
export const cashOutEvents = ({ paidOfferMinor, ledger }: LedgerChange): StoreEvent[] =>
  paidOfferMinor
    ? [{ type: 'cashed-out', amountMinor: paidOfferMinor, currency: ledger.table.currency }]
    : [];
