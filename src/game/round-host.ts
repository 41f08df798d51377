import type { HedgeError } from '../parse/hedge-error.js';
import type { Ledger } from './ledger.js';
import type { Dealer, Position } from './table.js';

/**
 * `waiting` is for a dealer that is slow or not yet given, and `pausing` for the least time between
 * deals. `failed` lasts until a retry succeeds.
 */
export type Activity = 'ready' | 'playing' | 'pausing' | 'waiting' | 'failed';

/** A request that is waiting for a retry. */
export interface Failure {
  readonly request: 'load' | 'advance';
  readonly error: HedgeError;
}

export interface Seat {
  /** With none, the round waits. */
  readonly dealer?: Dealer;
  readonly ledger: Ledger;
  /** Whether the ledger already holds the dealer's table. */
  readonly isLoaded?: boolean;
}

/** Chooses a dealer, given the ledger that it might carry on from. */
export type Seating = (ledger: Ledger) => Seat;

/** Whoever shows a round. */
export interface RoundHost {
  handCount(): number;
  minRoundMs(): number;
  isDisabled(): boolean;
  changed(): void;
  /** What a reload must find. During a stage it is ahead of what is shown. */
  save(ledger: Ledger): void;
  /** Clears the cards away. */
  gather(): Promise<void>;
  /** Plays the scene, calling `reveal` once its cards have been seen. */
  play(reveal: () => void): Promise<void>;
  revealed(): void;
  ended(position: Position): void;
  /** Bets not yet sent were dropped, as their price or the limits have changed. */
  returned(stakeMinor: number): void;
  failed(error: HedgeError): void;
}
