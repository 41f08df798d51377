import type { HedgeError } from '../errors/hedge-error.js';
import { isSignedOutError } from '../errors/signed-out-error.js';
import type { BetRefusal } from '../game/bet-refusal.js';
import { isSamePosition } from '../game/position.js';
import type { Outcome } from '../game/outcome.js';
import type { Table } from '../game/table.js';
import type { StoreEvent } from './store-events.js';

/** Why a bet or a cash out was refused, or was accepted and then not placed after all. */
export type RefusalReason =
  | BetRefusal
  | 'busy'
  | 'frozen'
  | 'disabled'
  | 'dealer'
  | 'moved-on'
  | 'no-offer'
  | 'offer-changed';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The table at the time of the refusal. The message uses its stage, limits and currency. */
  readonly table: Table;
  /** The total of the stakes that the game had accepted but that are not on the table. */
  readonly droppedMinor?: number;
  /** True if those stakes came from a different wallet. Their amount must not be shown. */
  readonly isNewTable?: boolean;
  /** True if the reason is about a side bet, and not about a bet on a hand. */
  readonly isSideBet?: boolean;
  /** The dealer's own message for the player. */
  readonly dealerMessage?: string;
}

/**
 * Why an `advance` request failed. `no-answer` is a timeout or a network failure. `dealer-error` is
 * anything else, such as an exception, an HTTP error status or an invalid table.
 */
export type AdvanceFault = 'no-answer' | 'dealer-error';

export type Fault = 'bad-save' | 'bad-proof' | 'load-failed' | AdvanceFault;

/**
 * A refusal, an error or the amount of a cash out, which is shown in place of the usual prompt. It
 * is data and not text, so that it can be translated again if the language changes.
 */
export type Notice =
  | ({ readonly kind: 'refusal' } & Refusal)
  | { readonly kind: 'cashed-out'; readonly amountMinor: number; readonly currency: string }
  | { readonly kind: 'signed-out'; readonly dealerMessage: string }
  | { readonly kind: Fault };

/**
 * Returns the notice for a failure. If the player has been signed out, the notice has the server's
 * own message.
 */
export const faultNotice = (fault: Fault, { cause }: HedgeError): Notice =>
  isSignedOutError(cause)
    ? { kind: 'signed-out', dealerMessage: cause.signedOutMessage }
    : { kind: fault };

/**
 * Returns the notice to show after an event. A failed load or advance usually sets no notice here,
 * because the snapshot makes that notice from the phase.
 */
export function noticeAfter(notice: Notice | null, event: StoreEvent): Notice | null {
  if (event.type === 'refused') return { kind: 'refusal', ...event.refusal };
  if (event.type === 'failed') {
    const next = faultNotice(event.fault, event.error);
    if (['bad-save', 'bad-proof', 'signed-out'].includes(next.kind)) return next;
    return notice?.kind === 'signed-out' ? null : notice;
  }
  if (event.type === 'cashed-out') {
    return { kind: 'cashed-out', amountMinor: event.amountMinor, currency: event.currency };
  }
  // A reveal clears the notice, unless the notice is the amount of a cash out. The stage after a
  // cash out can be too quick for the player to read that amount.
  return event.type === 'revealed' && notice?.kind !== 'cashed-out' ? null : notice;
}

const TERMS = ['balanceMinor', 'minBetMinor', 'maxBetMinor', 'maxWinMinor'] as const;

/** Whether a bet that one table refuses might be allowed on the other, such as after a deposit. */
export const hasNewTerms = (before: Table, after: Table): boolean =>
  !isSamePosition(before, after) || TERMS.some((field) => before[field] !== after[field]);

/** Returns the notice if it is the refusal of a bet that was tried after the round's result. */
export const refusalAfterResult = (game: {
  readonly notice: Notice | null;
  readonly outcome: Outcome | null;
}): Notice | null =>
  game.outcome && game.notice?.kind === 'refusal' && ['closed', 'busy'].includes(game.notice.reason)
    ? game.notice
    : null;
