import type { AnyBet, Position } from '../game/table.js';
import type { GetStorage } from './tab-storage.js';

/** Animates each stage. The store waits for these promises, so they must always resolve. */
export interface Presenter {
  /** The store waits for this before it puts a new scene in the snapshot. */
  prepare(): Promise<void> | void;
  /** Resolves when the last round's cards have been cleared away. */
  gather(): Promise<void>;
  /**
   * Plays a stage. It calls `reveal` when the player has seen the cards, and resolves when all
   * motion has ended.
   */
  play(scene: Position, reveal: () => void): Promise<void>;
}

/** Everything that a store needs from the page. Tests in Node pass plain objects. */
export interface StoreHost {
  readonly presenter: Presenter;
  /** Returns the storage of this tab. */
  readonly getStorage: GetStorage;
  /** Returns the storage that all tabs share. */
  readonly getSharedStorage: GetStorage;
  /** Called for a valid bet, just before it is placed. Returning false cancels the bet. */
  approveBet(bet: AnyBet): boolean;
}
