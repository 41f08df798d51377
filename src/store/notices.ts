import type { BetRefusal } from '../game/bet-refusal.js';
import type { Table } from '../game/table.js';
import type { StoreEvent } from './store-events.js';

/** Why a bet was refused, or was accepted and then not placed after all. */
export type RefusalReason = BetRefusal | 'busy' | 'frozen' | 'disabled' | 'dealer' | 'moved-on';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The table at the time of the refusal. The message uses its stage, limits and currency. */
  readonly table: Table;
  /** The total of the stakes that the game had accepted but that are not on the table. */
  readonly droppedMinor?: number;
  /** True if those stakes came from a different wallet. Their amount must not be shown. */
  readonly isNewTable?: boolean;
  /** The dealer's own message for the player. */
  readonly dealerMessage?: string;
}

/**
 * Why an `advance` request failed. `no-answer` is a timeout or a network failure. `dealer-error` is
 * anything else, such as an exception, an HTTP error status or an invalid table.
 */
export type AdvanceFault = 'no-answer' | 'dealer-error';

export type Fault = 'bad-save' | 'load-failed' | AdvanceFault;

/**
 * A refusal or an error that is shown in place of the usual prompt. It is data and not text, so
 * that it can be translated again if the language changes.
 */
export type Notice = ({ readonly kind: 'refusal' } & Refusal) | { readonly kind: Fault };

/** Returns the notice to show after an event. The notice of a dealer's failure comes from the phase. */
export function noticeAfter(notice: Notice | null, event: StoreEvent): Notice | null {
  if (event.type === 'refused') return { kind: 'refusal', ...event.refusal };
  if (event.type === 'failed' && event.fault === 'bad-save') return { kind: 'bad-save' };
  return event.type === 'revealed' ? null : notice;
}
