import { createContext } from '@lit/context';
import type { RoundEndDetail } from '../events/events.js';
import type { GameState, Table } from '../game/table.js';
import type { Activity } from '../store/activity.js';
import type { Source } from './context.js';

/** The value that `watchGame` passes to its listener. It is frozen, and a change makes a new one. */
export interface GameStatus {
  /** The `<hedge-game>` element. Call its methods to act for the player. */
  readonly game: HTMLElementTagNameMap['hedge-game'];
  /** The round, the bets and the balance, as the player has seen them so far. */
  readonly state: GameState;
  /**
   * `ready` waits for the player, and `playing` plays a stage. `pausing` waits for
   * `min-round-duration`, and `waiting` for the dealer. `failed` lasts until a retry succeeds.
   */
  readonly activity: Activity;
  /** False until the dealer has loaded. Until then the balance, currency and limits are unknown. */
  readonly isLoaded: boolean;
  /** The chips to offer, smallest first. */
  readonly chipsMinor: readonly number[];
  /** The chosen chip. Pressing a hand bets this amount. */
  readonly chipMinor: number;
  /** The chips that the limits and the balance allow now. The player may still choose the others. */
  readonly availableChipsMinor: readonly number[];
  /** The smallest total that the player can stake on one hand at one stage. */
  readonly minBetMinor: number;
  /** The largest total that the player can stake on one hand at one stage. */
  readonly maxBetMinor: number;
  /** The total of this round's stakes, including side bets. */
  readonly stakeMinor: number;
  /** The player's wins minus their stakes, over all rounds. */
  readonly netMinor: number;
  /** Whether `pressRun()` would do anything now. */
  readonly canRun: boolean;
  /** Whether the game takes bets and side bets now. A price of 0 still closes that one bet. */
  readonly canBet: boolean;
  /** Whether `cashOut()` would accept the offer in `state.cashOutMinor` now. */
  readonly canCashOut: boolean;
  /** Whether there is a bet that `undoBet()` or `cancelBets()` would refund. */
  readonly canUndo: boolean;
  /** Whether the play money has run out, so that `refill()` would add more. */
  readonly canRefill: boolean;
  /** While `activity` is `pausing`, the `Date.now()` time of the deal. Otherwise it is `null`. */
  readonly nextDealAt: number | null;
  /** How the round ended. It is `null` until the river is revealed, and again in the next round. */
  readonly result: RoundEndDetail | null;
  /** The final tables of the last ten rounds, newest first. */
  readonly pastRounds: readonly Table[];
  /** The text for a Run button in the game's language, such as "Deal" or "New round". */
  readonly runLabel: string;
  /** The prompt, result or refusal in the game's language. It is empty when there is none. */
  readonly message: string;
}

export interface StatusSource extends Source {
  /** The object is replaced only when one of its fields or the game's language changes. */
  readonly status: GameStatus;
}

/**
 * Unlike the game context, this key has no version. The status is public, so it only ever gains
 * fields, and `watchGame` works with a game of any later release.
 */
export const statusContextKey = createContext<StatusSource, symbol>(
  Symbol.for('hedge-elements.status'),
);
