import { createContext } from '@lit/context';
import type { SoundCue } from '../sound/cues.js';
import type { GameStore } from '../store/game-store.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { Source } from './context.js';

/** How far a view has got with what it was last given. */
export interface Progress {
  /** The player has seen the cards. */
  readonly seen: Promise<void>;
  readonly settled: Promise<void>;
}

/** A view that the game waits for. */
export interface StageView {
  /** Draws the game's scene now. `reveal` resolves once the game has shown its state. */
  show(reveal?: Promise<void>): Progress;
}

/** Something for a screen reader. The id tells the same words twice from the same words once. */
export interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** Something of the layout that the game, or another piece, needs to know is there. */
export type Piece =
  | { readonly kind: 'message' }
  | { readonly kind: 'hand'; readonly index: number; readonly isInTable: boolean };

/** What the elements inside a game know of it, and may ask of it. */
export interface GameLink extends Source {
  readonly snapshot: GameSnapshot;
  readonly store: Pick<GameStore, 'undoBet' | 'cancelBets' | 'chooseChip' | 'refill'>;
  readonly announcement: Announcement;
  /** The ids in the game's `hide-settings`. */
  readonly hiddenSettings: readonly string[];
  /** The views that a stage waits for. */
  readonly views: Set<StageView>;
  readonly pieces: ReadonlyMap<Element, Piece>;

  /** `undefined` takes the element off the list. */
  setPiece(element: Element, piece: Piece | undefined): void;
  /** Runs for a player, who is told of a failure on screen rather than by a rejection. */
  press(): void;
  /** Stakes the chip in hand. */
  back(hand: number): void;
  /** A `skipped` cue is announced but not played, or a hidden tab would play them all at once. */
  sound(cue: SoundCue, skipped?: boolean): void;
}

/** The version changes with `GameLink`, so that a tag never meets another release's game. */
export const gameContextKey = createContext<GameLink, symbol>(Symbol.for('hedge-elements.game.2'));
