import { createContext } from '@lit/context';
import type { Outcome } from '../game/outcome.js';
import type { Activity } from '../game/round-host.js';
import type { GameState, Position } from '../game/table.js';
import type { SoundCue } from '../sound/cues.js';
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

/** The chips, and what a player may do with them. */
export interface BettingLink {
  readonly chipsMinor: readonly number[];
  /** The chosen chip. */
  readonly chipMinor: number;
  /** Whether this stage has bets that can still be taken back. */
  readonly canUndo: boolean;
  readonly canRefill: boolean;
  chooseChip(chipMinor: number): void;
  /** Stakes the chosen chip. */
  back(hand: number): void;
  /** Refunds this stage's last `count` bets. */
  takeBack(count: number): void;
  refill(): void;
}

/** What the elements inside a game know of it, and may ask of it. */
export interface GameLink extends Source {
  /** What the player has been shown. */
  readonly state: GameState;
  /**
   * What the views are playing towards: ahead of `state` from a stage's start to its reveal. Its
   * stage is `idle`, with no hands, before the first deal and while the cards are gathered.
   */
  readonly scene: Position;
  /** How many hands are on the table, or will be at the next deal. */
  readonly seats: number;
  /** Who won and with which cards, from the river's reveal until the gather. */
  readonly outcome: Outcome | null;
  readonly activity: Activity;
  readonly disabled: boolean;
  /** False until a dealer has answered, when there is no balance to show. */
  readonly hasTable: boolean;
  readonly currency: string;
  /** Wins less stakes, over every round played here. */
  readonly netMinor: number;
  readonly betting: BettingLink;
  /** Unknown when the host's dealer sets the prices and the host gave none. */
  readonly rtp: number | null;
  readonly hostSetsHands: boolean;
  readonly views: Set<StageView>;

  /** Runs for a player, who is told of a failure on screen rather than by a rejection. */
  press(): void;
  /** A `skipped` cue is announced but not played, or a hidden tab would play them all at once. */
  sound(cue: SoundCue, skipped?: boolean): void;
}

/** The version changes with `GameLink`, so that a tag never meets another release's game. */
export const gameContextKey = createContext<GameLink, symbol>(Symbol.for('hedge-elements.game.2'));
