import type { HedgeError } from '../errors/hedge-error.js';
import type { Bet, GameState, Table } from '../game/table.js';
import type { Fault, Refusal } from './notices.js';
import type { LocalOptionName } from './options.js';

/** Something that happened in a game. Subscribers get events together with the new snapshot. */
export type StoreEvent =
  | { readonly type: 'revealed' | 'refilled' }
  | { readonly type: 'state-changed'; readonly state: GameState }
  | { readonly type: 'bet-placed'; readonly bet: Bet }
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
