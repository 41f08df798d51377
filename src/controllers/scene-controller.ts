import type { PropertyValues, ReactiveController, ReactiveElement } from 'lit';
import { isSameJson } from '../data/same-json.js';
import { emit } from '../events/events.js';
import { quote } from '../input/text.js';
import { moversRendered } from '../timing/movers.js';
import type { Cue, CueName, Plan } from '../timing/plan.js';
import type { Timeline } from '../timing/timeline.js';

/** Describes how an element animates between its scenes. A scene is plain JSON data. */
export interface SceneOptions<Scene> {
  /** The scene to show before the element has any input. */
  readonly initial: Scene;
  /** Returns the animation to a scene that has just been rendered, or `undefined` for none. */
  plan(from: Scene, to: Scene): Plan | undefined;
  /**
   * Called when a new scene arrives while a sequence is playing. With `replace`, the sequence
   * continues from its current time with a plan for the new scene. With `follow`, the sequence
   * plays to its end, and then the new scene is animated. Both continue the current change. With
   * `undefined`, the sequence is finished at once and a new change starts.
   */
  merge?(next: Scene): 'replace' | 'follow' | undefined;
  /** Called once for each cue, in order, even if the sequence is finished early. */
  onCue?(name: CueName, scene: Scene): void;
}

/** Observes one change of scene, from its start until `hedge-settled`. */
export interface ChangeObserver {
  onCue(name: CueName, skipped: boolean): void;
  /** This must call `fireSettled`, now or later. */
  onEnd(fireSettled: () => void): void;
}

/**
 * A change goes through these phases in order. In `starting`, the new scene is being rendered. In
 * `ending`, the element is rendered again without the old scene. A new scene completes the current
 * change and starts another, unless `merge` adds the scene to a change that is `playing`.
 */
type Phase = 'resting' | 'starting' | 'playing' | 'ending';

interface Change<Scene> {
  readonly observer: ChangeObserver | undefined;
  /** The previous scene. It is `undefined` if the change is not animated. */
  from: Scene | undefined;
  /** A scene that waits for the sequence to end. */
  next?: Scene;
  /** How many cues have been reported. After a seek backwards, they are not reported again. */
  reportedCues: number;
}

/**
 * Animates an element from one scene to the next. The element's styles describe the end state, so a
 * skipped animation has the same result on screen.
 */
export class SceneController<Scene> implements ReactiveController {
  /** The scene that is shown, or that the element is animating towards. */
  scene: Scene;
  /** Called at the start of each change, to create the observer for that change. */
  createObserver: (() => ChangeObserver) | undefined;

  readonly #host: ReactiveElement;
  readonly #timeline: Timeline;
  readonly #options: SceneOptions<Scene>;
  readonly #callbacksAfterUpdate: (() => void)[] = [];
  #phase: Phase = 'resting';
  #change: Change<Scene> = { observer: undefined, from: undefined, reportedCues: 0 };
  #moversRendered: Promise<unknown> | undefined;

  constructor(host: ReactiveElement & { timeline: Timeline }, options: SceneOptions<Scene>) {
    this.#host = host;
    this.#timeline = host.timeline;
    this.#options = options;
    this.scene = options.initial;
    host.addController(this);
  }

  /**
   * The previous scene, until its sequence ends. Use it to render things that the new scene no
   * longer has.
   */
  get leaving(): Scene | undefined {
    return this.#change.from;
  }

  /**
   * Returns true if the sequence has passed a cue. The host renders again when `reveal` or
   * `cleared` is passed, and when a seek crosses any cue.
   */
  hasPassed(name: CueName): boolean {
    return !!this.#timeline.sequence?.passedCues.some((cue) => cue.name === name);
  }

  /** Waits for the last update to take effect. Resolves to true if another update is needed. */
  async needsUpdate(): Promise<boolean> {
    await this.#moversRendered;
    return this.#phase === 'starting' || this.#phase === 'ending';
  }

  /**
   * Shows a scene, or keeps the last one if given `undefined`. With `skipAnimation`, the scene
   * appears at once. Call this from `willUpdate`.
   */
  show(scene: Scene | undefined, changed: PropertyValues, { skipAnimation = false } = {}): void {
    const host = this.#host;
    const latest = this.#change.next ?? this.scene;
    const next = scene === undefined ? latest : scene;
    const isMoving = this.#phase === 'starting' || this.#phase === 'playing';
    if (host.hasUpdated && isSameJson(next, latest)) {
      // A property can change while the scene stays the same. Fire `hedge-settled` in that case
      // too, because the page may be waiting for the event.
      const hasPropertyChanged = [...changed].some(
        ([name, old]) => quote(old) !== quote(Reflect.get(host, name)),
      );
      if (hasPropertyChanged && scene !== undefined && !isMoving) this.#start(next, false);
      return;
    }
    const merge = this.#phase === 'playing' && !skipAnimation && this.#options.merge?.(next);
    if (merge === 'follow') this.#change.next = next;
    else if (merge === 'replace') {
      this.scene = next;
      this.#phase = 'starting';
    } else this.#start(next, host.hasUpdated && !skipAnimation);
  }

  hostUpdated(): void {
    const phase = this.#phase;
    const change = this.#change;
    const proceed = (): void => {
      if (this.#phase !== phase || this.#change !== change || this.#host.isUpdatePending) return;
      if (phase === 'starting') this.#play();
      else this.#rest();
    };
    if (phase === 'starting' || phase === 'ending') {
      // A plan may end at once and request an update. Lit warns if that happens inside an update.
      const afterUpdate = change.from === undefined ? undefined : Promise.resolve();
      this.#moversRendered = (moversRendered(this.#host) ?? afterUpdate)?.then(proceed);
      if (!this.#moversRendered) proceed();
    }
    this.#runAfterUpdate();
  }

  #start(scene: Scene, animates: boolean): void {
    this.#timeline.finish();
    if (this.#phase !== 'resting') this.#rest();
    const from = animates ? this.scene : undefined;
    this.#change = { observer: this.createObserver?.(), from, reportedCues: 0 };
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
        this.#reportCues(cues.slice(0, cues.indexOf(cue) + 1), skipped);
      },
      onSeek: () => {
        cues = this.#timeline.sequence?.cues ?? cues;
        this.#host.requestUpdate();
      },
      onEnd: () => {
        this.#reportCues(cues, true);
        this.#end();
      },
    });
  }

  /** Reports the cues that have not been reported yet, including any that a seek jumped over. */
  #reportCues(cues: readonly Cue[], skipped: boolean): void {
    const change = this.#change;
    const { scene } = this;
    for (const { name } of cues.slice(change.reportedCues)) {
      change.reportedCues++;
      if (name === 'reveal' || name === 'cleared') this.#host.requestUpdate();
      this.#runAfterUpdate(() => {
        change.observer?.onCue(name, skipped);
        this.#options.onCue?.(name, scene);
      });
    }
  }

  #end(): void {
    const { observer, from, next } = this.#change;
    if (from === undefined) return this.#rest();
    this.#change = { observer, from: next === undefined ? undefined : this.scene, reportedCues: 0 };
    this.#phase = next === undefined ? 'ending' : 'starting';
    if (next !== undefined) this.scene = next;
    this.#host.requestUpdate();
  }

  #rest(): void {
    const { observer } = this.#change;
    const fireSettled = (): void => {
      emit(this.#host, 'hedge-settled', null);
    };
    this.#phase = 'resting';
    this.#runAfterUpdate(() => (observer ? observer.onEnd(fireSettled) : fireSettled()));
  }

  /**
   * Runs callbacks once the host has no pending update. The callbacks fire events, and the page's
   * listeners must see the updated DOM. Also, Lit would not render a property that a listener set
   * in the middle of an update.
   */
  #runAfterUpdate(...callbacks: (() => void)[]): void {
    this.#callbacksAfterUpdate.push(...callbacks);
    while (!this.#host.isUpdatePending && this.#callbacksAfterUpdate.length)
      this.#callbacksAfterUpdate.shift()?.();
  }
}
