import type { PropertyValues, ReactiveController, ReactiveElement } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import { GameConsumer } from '../context/game-consumer.js';
import type { GameContext, Progress } from '../context/game-context.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { ChangeObserver, SceneController } from './scene-controller.js';

/** The functions that make a view's scene from a game, or from the view's attributes. */
export interface SceneSources<Scene> {
  ofGame(game: GameSnapshot): Scene;
  /** Called only after an attribute has changed, so that an invalid one is reported once. */
  ofAttributes(): Scene | undefined;
  /** Called before any view renders the game's next scene, when reading the layout is cheapest. */
  measure?(game: GameSnapshot): void;
}

/**
 * Inside a game, makes a view show the game's scene and report its progress, so that the game can
 * wait for it. Outside a game, makes the view's scene from its attributes.
 */
export class GameViewController<Scene> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #scenes: SceneController<Scene>;
  readonly #sources: SceneSources<Scene>;
  readonly #consumer: GameConsumer;
  /**
   * Where the current scene came from. `stale` means that the view has been off the page, so it may
   * have missed some stages of its game.
   */
  #source: GameContext | 'attributes' | 'stale' = 'attributes';
  #progress: Progress = { seen: Promise.resolve(), settled: Promise.resolve() };
  #reveal: Promise<void> | undefined;

  constructor(host: ReactiveElement, scenes: SceneController<Scene>, sources: SceneSources<Scene>) {
    this.#host = host;
    this.#scenes = scenes;
    this.#sources = sources;
    this.#consumer = new GameConsumer(host, () => ({ showScene: (reveal) => this.#show(reveal) }));
    scenes.createObserver = () => this.#observeChange();
    host.addController(this);
  }

  get game(): GameContext | undefined {
    return this.#consumer.value;
  }

  /** Calculates the scene and passes it to the scene controller. Call this from `willUpdate`. */
  read(changed: PropertyValues): void {
    const { game } = this;
    const source = game ?? 'attributes';
    // After the view joins or leaves a game, its old scene is unrelated to the new one, so do not
    // animate between them.
    const skipAnimation = source !== this.#source;
    if (this.#host.isConnected || !game) this.#source = source;
    if (game) this.#scenes.show(this.#sources.ofGame(game.snapshot), changed, { skipAnimation });
    else {
      const scene = changed.size || skipAnimation ? this.#sources.ofAttributes() : undefined;
      this.#scenes.show(scene, changed, { skipAnimation });
    }
  }

  /**
   * Makes the view fill its box while it is in a page's own layout with `fit="contain"`. A view
   * that has `containedViewStyles` calls this from `willUpdate`.
   */
  fillBoxIfContained(): void {
    const host = this.#host;
    const isFilling = host.getAttribute('data-fill') === 'contain';
    if (isFilling === !!this.game?.containsOwnLayout) return;
    if (isFilling) host.removeAttribute('data-fill');
    else host.setAttribute('data-fill', 'contain');
  }

  hostDisconnected(): void {
    ifRemoved(this.#host, () => {
      if (this.#source !== 'attributes') this.#source = 'stale';
    });
  }

  #show(reveal?: Promise<void>): Progress {
    this.#reveal = reveal;
    if (this.game) this.#sources.measure?.(this.game.snapshot);
    this.#host.requestUpdate();
    const updated = this.#host.updateComplete;
    return {
      seen: updated.then(() => this.#progress.seen),
      settled: updated.then(() => this.#progress.settled),
    };
  }

  #observeChange(): ChangeObserver {
    let resolveSeen: () => void;
    let resolveSettled: () => void;
    let reveal: Promise<void> | undefined;
    // Remember the game, because the view may have been removed from it when the horses stop.
    let gallopingIn: GameContext | undefined;
    this.#progress = {
      seen: new Promise((resolve) => (resolveSeen = resolve)),
      settled: new Promise((resolve) => (resolveSettled = resolve)),
    };
    return {
      onCue: (name, skipped) => {
        if (name === 'gallop') gallopingIn = this.game;
        if (name === 'reveal') {
          reveal = this.#reveal;
          resolveSeen();
        } else if (name !== 'cleared') this.game?.playSound(name, skipped);
      },
      onEnd: (fireSettled) => {
        gallopingIn?.stopLastingSounds();
        const settle = (): void => {
          fireSettled();
          resolveSettled();
        };
        resolveSeen();
        // A skipped sequence keeps the same order as a played one: first the reveal, then
        // `hedge-settled`.
        if (reveal) void reveal.then(settle);
        else settle();
      },
    };
  }
}
