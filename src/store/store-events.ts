import type { HedgeError } from '../errors/hedge-error.js';
import type { Bet, GameState, Table } from '../game/table.js';
import type { Fault, Refusal } from './notices.js';
import type { LocalOptionName } from './options.js';

/** What a store tells its subscribers. The snapshot is already up to date for each. */
export type StoreEvent =
  | { readonly type: 'changed' | 'revealed' | 'refilled' }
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
