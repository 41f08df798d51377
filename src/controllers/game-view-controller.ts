import type { PropertyValues, ReactiveController, ReactiveElement } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import { Consumer } from '../context/context.js';
import {
  gameContextKey,
  type GameLink,
  type Progress,
  type StageView,
} from '../context/game-context.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { ChangeObserver, SceneController } from './scene-controller.js';

/** Where a view's scene comes from. */
export interface SceneSources<Scene> {
  ofGame(game: GameSnapshot): Scene;
  /** Called only when an attribute has changed, so that a bad one is reported once. */
  ofAttributes(): Scene | undefined;
  /** Called before any view draws the game's next scene, when reading the layout costs least. */
  measure?(game: GameSnapshot): void;
}

/** Makes a view follow the game it is in, which waits for it; outside one, its own attributes. */
export class GameViewController<Scene> implements ReactiveController, StageView {
  readonly #host: ReactiveElement;
  readonly #scenes: SceneController<Scene>;
  readonly #sources: SceneSources<Scene>;
  readonly #consumer: Consumer<GameLink>;
  /** The game that waits for this view. */
  #joined: GameLink | undefined;
  /** Where the scene on show came from. `stale` is a game that may have played on out of sight. */
  #source: GameLink | 'attributes' | 'stale' = 'attributes';
  #progress: Progress = { seen: Promise.resolve(), settled: Promise.resolve() };
  #reveal: Promise<void> | undefined;

  constructor(host: ReactiveElement, scenes: SceneController<Scene>, sources: SceneSources<Scene>) {
    this.#host = host;
    this.#scenes = scenes;
    this.#sources = sources;
    this.#consumer = new Consumer(host, gameContextKey);
    scenes.observe = () => this.#observeChange();
    host.addController(this);
  }

  get game(): GameLink | undefined {
    return this.#consumer.value;
  }

  /** Call it from `willUpdate`. */
  read(changed: PropertyValues): void {
    const { game } = this;
    const source = game ?? 'attributes';
    // What it showed before it joined or left a game, or the page, is no earlier stage of what it shows now.
    const cut = source !== this.#source;
    if (this.#host.isConnected) this.#join(game);
    if (this.#host.isConnected || !game) this.#source = source;
    if (game) this.#scenes.show(this.#sources.ofGame(game.snapshot), changed, { cut });
    else {
      const scene = changed.size || cut ? this.#sources.ofAttributes() : undefined;
      this.#scenes.show(scene, changed, { cut });
    }
  }

  show(reveal?: Promise<void>): Progress {
    this.#reveal = reveal;
    this.#sources.measure?.(this.#joined!.snapshot);
    this.#host.requestUpdate();
    const updated = this.#host.updateComplete;
    return {
      seen: updated.then(() => this.#progress.seen),
      settled: updated.then(() => this.#progress.settled),
    };
  }

  hostConnected(): void {
    this.#join(this.game);
  }

  hostDisconnected(): void {
    this.#join(undefined);
    ifRemoved(this.#host, () => {
      if (this.#source !== 'attributes') this.#source = 'stale';
    });
  }

  #observeChange(): ChangeObserver {
    let markSeen: () => void;
    let markSettled: () => void;
    let reveal: Promise<void> | undefined;
    this.#progress = {
      seen: new Promise((resolve) => (markSeen = resolve)),
      settled: new Promise((resolve) => (markSettled = resolve)),
    };
    return {
      onCue: (name, skipped) => {
        if (name === 'reveal') {
          reveal = this.#reveal;
          markSeen();
        } else if (name !== 'cleared') this.game?.sound(name, skipped);
      },
      onEnd: (announce) => {
        const settle = (): void => {
          announce();
          markSettled();
        };
        markSeen();
        // A skipped sequence keeps the order of a played one: the reveal, then this view at rest.
        if (reveal) void reveal.then(settle);
        else settle();
      },
    };
  }

  #join(game: GameLink | undefined): void {
    if (game === this.#joined) return;
    this.#joined?.views.delete(this);
    this.#joined = game;
    game?.views.add(this);
  }
}
