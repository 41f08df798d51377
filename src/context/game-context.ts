import { createContext } from '@lit/context';
import type { Point } from '../browser/measure.js';
import type { SoundCue } from '../sound/cues.js';
import type { RequestTarget } from '../store/requests.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { Listeners } from '../subscriptions/listeners.js';
import type { Source } from './context.js';
import type { GameStatus } from './game-status.js';

/** Text for a screen reader. The id changes each time, so that repeated text is read again. */
export interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** The store's snapshot, with the latest announcement in the game's language. */
export interface PieceSnapshot extends GameSnapshot {
  readonly announcement: Announcement;
}

/** A view's progress through the animation of a scene. */
export interface Progress {
  /** Resolves when the player has seen the cards. */
  readonly seen: Promise<void>;
  /** Resolves when the animation has ended. */
  readonly settled: Promise<void>;
}

/** A piece whose presence changes what the game does. */
export type LayoutPiece =
  | { readonly kind: 'message' }
  | { readonly kind: 'hand'; readonly index: number; readonly isInTable: boolean };

/**
 * The handlers that a game can call on its pieces. Each piece implements only the ones that it
 * needs.
 */
export interface PieceAnswers {
  /**
   * Starts to animate the snapshot's scene. `reveal` resolves when `state` has been updated to
   * match the scene.
   */
  showScene?(reveal?: Promise<void>): Progress;
  describeSelf?(): LayoutPiece;
  /** The element that shows this hand returns its own centre. */
  locateHand?(index: number): Point | undefined;
}

/** What a game shares with the elements inside it. Requests go up, and the snapshot comes down. */
export interface GameContext extends Source, RequestTarget {
  readonly snapshot: PieceSnapshot;
  /** The public part of the snapshot, which `watchGame` also gives to the page. */
  readonly status: GameStatus;
  /** True if the page has its own layout and `fit="contain"`. Views then fill their boxes. */
  readonly containsOwnLayout: boolean;
  /**
   * Holds one callback for each piece. To query its pieces, the game calls every callback with an
   * `ask` function. The callback must call `ask` with the handlers of its piece.
   */
  readonly questions: Listeners<[ask: (answers: PieceAnswers) => void]>;

  /** Makes the game ask its pieces to describe themselves again. */
  layoutChanged(): void;
  /** Returns the centre of a hand in the viewport, or `undefined` if no element shows that hand. */
  locateHand(index: number): Point | undefined;
  /**
   * Fires `hedge-sound`, and plays the sound. A `skipped` cue only fires the event. Otherwise a
   * hidden tab would play all of a stage's sounds at once.
   */
  playSound(cue: SoundCue, skipped?: boolean): void;
  /** Ends the hoofbeats and the crowd. A view calls this when its horses have stopped. */
  stopLastingSounds(): void;
}

/**
 * Increase the version whenever `GameContext` changes, and add the old key to `EARLIER_GAME_KEYS`
 * in `version-check.ts`. A tag then never joins a game that it does not understand.
 */
export const gameContextKey = createContext<GameContext, symbol>(
  Symbol.for('hedge-elements.game.3'),
);
