import type { PropertyValues, ReactiveController, ReactiveElement } from 'lit';
import { isSameJson } from '../data/same-json.js';
import { emit } from '../events/events.js';
import { quote } from '../input/text.js';
import { moversRendered } from '../timing/movers.js';
import type { Cue, CueName, Plan } from '../timing/plan.js';
import type { Timeline } from '../timing/timeline.js';

/** How an element moves between its scenes, which are plain JSON. */
export interface SceneOptions<Scene> {
  /** The neutral placeholder. */
  readonly initial: Scene;
  /** The way to a scene that has just been rendered; `undefined` cuts. */
  plan(from: Scene, to: Scene): Plan | undefined;
  /**
   * What a new scene does to a sequence under way: `replace` its plan at the same moment, or
   * `follow` it within the same change. Otherwise the sequence is completed first.
   */
  merge?(next: Scene): 'replace' | 'follow' | undefined;
  /** Told of each cue once and in order, even when the sequence is cut short. */
  onCue?(name: CueName, scene: Scene): void;
}

/** Follows each change from its start to its `hedge-settled`. */
export interface ChangeObserver {
  onCue(name: CueName, skipped: boolean): void;
  /** Must call `announce`, now or later. */
  onEnd(announce: () => void): void;
}

/**
 * resting → starting (the new scene is being rendered) → playing → ending (its last picture is
 * being rendered) → resting. A new scene in any phase completes the change, and starts another.
 */
type Phase = 'resting' | 'starting' | 'playing' | 'ending';

interface Change<Scene> {
  readonly observer: ChangeObserver | undefined;
  /** None for a cut. */
  from: Scene | undefined;
  /** A scene that waits for the sequence to end. */
  next?: Scene;
  /** How many of the sequence's cues have been told. A seek back does not tell them again. */
  told: number;
}

/**
 * Takes an element from one scene to the next. Styles hold where things end up, so a skipped
 * sequence leaves the same picture. Events wait in one queue for the update that draws them.
 */
export class SceneController<Scene> implements ReactiveController {
  /** What is drawn, or being played towards. */
  scene: Scene;
  /** Gives each change an observer as it starts. */
  observe: (() => ChangeObserver) | undefined;

  readonly #host: ReactiveElement;
  readonly #timeline: Timeline;
  readonly #options: SceneOptions<Scene>;
  readonly #events: (() => void)[] = [];
  #phase: Phase = 'resting';
  #change: Change<Scene> = { observer: undefined, from: undefined, told: 0 };
  #moversRendered: Promise<unknown> | undefined;

  constructor(host: ReactiveElement & { timeline: Timeline }, options: SceneOptions<Scene>) {
    this.#host = host;
    this.#timeline = host.timeline;
    this.#options = options;
    this.scene = options.initial;
    host.addController(this);
  }

  /** The scene being left, until its sequence ends: for drawing what is on its way out. */
  get leaving(): Scene | undefined {
    return this.#change.from;
  }

  /** Whether the sequence's time is beyond a cue. The host updates when this changes. */
  hasPassed(name: CueName): boolean {
    return !!this.#timeline.sequence?.passedCues.some((cue) => cue.name === name);
  }

  /** Resolves when the update just made has had its effect: true if that needs another update. */
  async needsUpdate(): Promise<boolean> {
    await this.#moversRendered;
    return this.#phase === 'starting' || this.#phase === 'ending';
  }

  /** Call it from `willUpdate`, with the scene that the inputs describe. `undefined` keeps the last. */
  show(scene: Scene | undefined, changed: PropertyValues, { cut = false } = {}): void {
    const host = this.#host;
    const latest = this.#change.next ?? this.scene;
    const next = scene === undefined ? latest : scene;
    const isMoving = this.#phase === 'starting' || this.#phase === 'playing';
    if (host.hasUpdated && isSameJson(next, latest)) {
      // A change that draws nothing new is still a change, and a host may be waiting on it.
      const isChange = [...changed].some(
        ([name, old]) => quote(old) !== quote(Reflect.get(host, name)),
      );
      if (isChange && scene !== undefined && !isMoving) this.#start(next, false);
      return;
    }
    const merge = this.#phase === 'playing' && !cut && this.#options.merge?.(next);
    if (merge === 'follow') this.#change.next = next;
    else if (merge === 'replace') [this.scene, this.#phase] = [next, 'starting'];
    else this.#start(next, host.hasUpdated && !cut);
  }

  hostUpdated(): void {
    const [phase, change] = [this.#phase, this.#change];
    const proceed = (): void => {
      if (this.#phase !== phase || this.#change !== change || this.#host.isUpdatePending) return;
      if (phase === 'starting') this.#play();
      else this.#rest();
    };
    if (phase === 'starting' || phase === 'ending') {
      // A plan may end at once, and Lit warns of an update that is asked for from inside another.
      const afterUpdate = change.from === undefined ? undefined : Promise.resolve();
      this.#moversRendered = (moversRendered(this.#host) ?? afterUpdate)?.then(proceed);
      if (!this.#moversRendered) proceed();
    }
    this.#tell();
  }

  #start(scene: Scene, animates: boolean): void {
    this.#timeline.finish();
    if (this.#phase !== 'resting') this.#rest();
    const from = animates ? this.scene : undefined;
    this.#change = { observer: this.observe?.(), from, told: 0 };
    this.scene = scene;
    this.#phase = 'starting';
  }

  #play(): void {
    const { leaving, scene } = this;
    const planned = leaving === undefined ? undefined : this.#options.plan(leaving, scene);
    const plan = planned ?? { moves: [] };
    this.#phase = 'playing';
    if (this.#timeline.sequence) return this.#timeline.sequence.replace(plan);
    let cues: readonly Cue[] = [];
    this.#timeline.play(plan, {
      onCue: (cue, skipped) => {
        cues = this.#timeline.sequence?.cues ?? cues;
        this.#tellCues(cues.slice(0, cues.indexOf(cue) + 1), skipped);
      },
      onSeek: () => {
        cues = this.#timeline.sequence?.cues ?? cues;
        this.#host.requestUpdate();
      },
      onEnd: () => {
        this.#tellCues(cues, true);
        this.#end();
      },
    });
  }

  /** Tells those of `cues` that have not been told, which includes any that a seek went past. */
  #tellCues(cues: readonly Cue[], skipped: boolean): void {
    const [change, scene] = [this.#change, this.scene];
    for (const { name } of cues.slice(change.told)) {
      change.told++;
      if (name === 'reveal' || name === 'cleared') this.#host.requestUpdate();
      this.#tell(() => {
        change.observer?.onCue(name, skipped);
        this.#options.onCue?.(name, scene);
      });
    }
  }

  #end(): void {
    const { observer, from, next } = this.#change;
    if (from === undefined) return this.#rest();
    this.#change = { observer, from: next === undefined ? undefined : this.scene, told: 0 };
    this.#phase = next === undefined ? 'ending' : 'starting';
    if (next !== undefined) this.scene = next;
    this.#host.requestUpdate();
  }

  #rest(): void {
    const { observer } = this.#change;
    const announce = (): void => void emit(this.#host, 'hedge-settled', null);
    this.#phase = 'resting';
    this.#tell(() => (observer ? observer.onEnd(announce) : announce()));
  }

  /** What a listener set in the middle of an update would be lost, so events wait for its end. */
  #tell(...events: (() => void)[]): void {
    this.#events.push(...events);
    while (!this.#host.isUpdatePending && this.#events.length) this.#events.shift()?.();
  }
}
