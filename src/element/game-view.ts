import type { PropertyValues } from 'lit';
import { GameLanguage } from '../i18n/game-language.js';
import type { SoundCue } from '../sound/cues.js';
import type { Cue } from '../timing/plan.js';
import { AnimatedElement } from './animated-element.js';
import { Consumer } from '../controllers/context.js';
import {
  gameContextKey,
  type GameLink,
  type StageView,
  type Progress,
} from '../controllers/game-context.js';

/** A view that follows the game it is in, which waits for it; outside one, its own attributes. */
export abstract class GameView<Scene> extends AnimatedElement<Scene> {
  /** @internal */
  protected readonly words = new GameLanguage(this);

  readonly #game = new Consumer(this, gameContextKey);
  readonly #view: StageView = {
    show: (reveal) => {
      this.#reveal = reveal;
      this.requestUpdate();
      this.flush();
      return this.#progress;
    },
  };
  #joined: GameLink | undefined;
  #followed: GameLink | undefined;
  #isNewOwner = false;
  #wasAway = false;
  #progress: Progress = { seen: Promise.resolve(), settled: Promise.resolve() };
  #reveal: Promise<void> | undefined;
  #wasSeenEarly = false;
  #resolveSeen: (() => void) | undefined;
  #resolveSettled: (() => void) | undefined;

  /** @internal */
  protected get game(): GameLink | undefined {
    return this.#game.value;
  }

  /** @internal */
  protected abstract sceneOfGame(game: GameLink): Scene;

  /**
   * Called only when an attribute has changed, so that a bad one is reported once.
   * @internal
   */
  protected abstract sceneOfAttributes(): Scene | undefined;

  /**
   * Tells the game, from a cue, that the cards have been seen. Otherwise the sequence's end does.
   * @internal
   */
  protected markSeen(): void {
    this.#wasSeenEarly = true;
    this.#resolveSeen?.();
  }

  /** @internal */
  protected soundAt(at: number, cue: SoundCue): Cue {
    return { at, run: (skipped) => this.game?.sound(cue, skipped) };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#join(this.game);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#join(undefined);
    queueMicrotask(() => (this.#wasAway ||= !this.isConnected));
  }

  /** @internal */
  protected override readScene(changed: PropertyValues): Scene | undefined {
    const { game } = this;
    if (this.isConnected) this.#join(game);
    this.#isNewOwner = game !== this.#followed || (!!game && this.#wasAway);
    if (this.isConnected) this.#wasAway = false;
    this.#followed = game;
    if (game) return this.sceneOfGame(game);
    return changed.size || this.#isNewOwner ? this.sceneOfAttributes() : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // What it showed before it joined or left a game, or the page, is no earlier stage of what it shows now.
    if (this.#isNewOwner) this.leaving = undefined;
  }

  /** @internal */
  protected override changeStarted(): void {
    this.#wasSeenEarly = false;
    this.#progress = {
      seen: new Promise((resolve) => (this.#resolveSeen = resolve)),
      settled: new Promise((resolve) => (this.#resolveSettled = resolve)),
    };
  }

  /** @internal */
  protected override changeEnded(announce: () => void): void {
    const resolveSettled = this.#resolveSettled;
    const settle = (): void => {
      announce();
      resolveSettled?.();
    };
    this.#resolveSeen?.();
    // A skipped sequence keeps the order of a played one: the reveal, then this view at rest.
    if (this.#wasSeenEarly && this.#reveal) void this.#reveal.then(settle);
    else settle();
  }

  #join(game: GameLink | undefined): void {
    this.#joined?.views.delete(this.#view);
    this.#joined = game;
    game?.views.add(this.#view);
  }
}
