import type { HedgeError } from '../errors/hedge-error.js';
import type { Position, Table } from '../game/table.js';
import type { Ledger } from './ledger.js';
import type { Fault, Refusal } from './notices.js';

/** Whoever shows the scene. The round waits for it, so it must always resolve. */
export interface Presenter {
  /** Awaited before each new scene: a gather, or a stage. */
  prepare(): Promise<void> | void;
  /** Resolves when the last round's cards have been cleared away. */
  gather(): Promise<void>;
  /** Plays a stage, calls `reveal` once its cards have been seen, and resolves at rest. */
  play(scene: Position, reveal: () => void): Promise<void>;
}

/** What a round needs to know as it goes. */
export interface RoundRules {
  handCount(): number;
  /** Until the next deal may start; `null` if it may not start at all. */
  msUntilDeal(): number | null;
  /** False once nobody is watching, so that no wait is kept up. */
  isOnPage(): boolean;
}

export type RoundEvent =
  | { readonly type: 'changed' }
  | { readonly type: 'dealt' }
  | { readonly type: 'revealed' }
  /** What a reload must find. In mid-stage it is ahead of what is shown. */
  | { readonly type: 'committed'; readonly ledger: Ledger }
  | { readonly type: 'stage-ended'; readonly table: Table }
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly fault: Fault; readonly error: HedgeError };
