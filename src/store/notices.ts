import type { BetRefusal } from '../game/bet-refusal.js';
import type { Table } from '../game/table.js';

/** Why a bet was refused, or was accepted and then not placed after all. */
export type RefusalReason = BetRefusal | 'busy' | 'frozen' | 'disabled' | 'dealer' | 'moved-on';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The table that refused, for its stage, limits and currency. */
  readonly table: Table;
  /** The stakes that had been accepted and are not on the table. */
  readonly droppedMinor?: number;
  /** They were another wallet's, whose amounts must not be shown. */
  readonly isNewTable?: boolean;
  /** The dealer's own words, written for the player. */
  readonly dealerMessage?: string;
}

export type Fault = 'bad-save' | 'load-failed' | 'advance-failed';

/** What the player must be told before anything else. It is data, so that it follows the language. */
export type Notice = ({ readonly kind: 'refusal' } & Refusal) | { readonly kind: Fault };
