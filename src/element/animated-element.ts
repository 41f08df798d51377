import type { PropertyValues } from 'lit';
import { quote } from '../parse/text.js';
import type { Plan } from '../timing/plan.js';
import { Timeline } from '../timing/timeline.js';
import { emit } from './events.js';
import { HedgeElement } from './hedge-element.js';

/**
 * An element that draws a scene, then animates the difference from the last one. Scenes are plain
 * JSON, and styles hold where things end up, so a skipped sequence leaves the same picture.
 */
export abstract class AnimatedElement<Scene> extends HedgeElement {
  /** @internal */
  protected readonly timeline = new Timeline(this, () => this.speedContext);
  /**
   * What is drawn. It starts as the neutral placeholder.
   * @internal
   */
  protected abstract scene: Scene;
  /**
   * The scene being left, until its sequence ends: for drawing what is on its way out.
   * @internal
   */
  protected leaving: Scene | undefined;

  #isNewScene = false;
  #isRendering = false;
  #isSettling = false;
  /** Inputs changed since the scene was last read, with what they were. */
  #changed: PropertyValues = new Map();
  #owesSettled = false;

  /**
   * The scene that the inputs now describe; `undefined` keeps the last one.
   * @internal
   */
  protected abstract readScene(changed: PropertyValues): Scene | undefined;

  /**
   * The way from `from` to the scene just rendered; `undefined` cuts.
   * @internal
   */
  protected abstract plan(from: Scene): Plan | undefined;

  /**
   * Offers a new scene to the running sequence. True takes it in, with no new sequence.
   * @internal
   */
  protected absorb?(next: Scene): boolean;

  /** @internal */
  protected changeStarted?(): void;

  /** @internal */
  protected changeEnded(announce: () => void): void {
    announce();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const inputs = (this.#changed = new Map([...changed, ...this.#changed]));
    if (this.#isSettling) return;
    this.#changed = new Map();
    const read = this.readScene(inputs);
    const next = read === undefined ? this.scene : read;
    if (this.hasUpdated && JSON.stringify(next) === JSON.stringify(this.scene)) {
      // A change that draws nothing new is still a change, and a host may be waiting on it.
      const isChange = [...inputs].some(
        ([name, old]) => quote(old) !== quote(Reflect.get(this, name)),
      );
      this.#owesSettled = isChange && read !== undefined && !this.timeline.playing;
      return;
    }
    if (!(this.timeline.playing && this.absorb?.(next))) {
      this.#isRendering = true;
      this.timeline.finish();
      this.#isRendering = false;
      this.leaving = this.hasUpdated ? this.scene : undefined;
      this.#isNewScene = true;
      this.changeStarted?.();
    }
    this.scene = next;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.#isNewScene || this.#owesSettled) {
      this.#isNewScene = this.#owesSettled = false;
      const plan = this.leaving && this.isConnected ? this.plan(this.leaving) : undefined;
      this.timeline.play(plan ?? { moves: [] }, () => this.#settle());
    }
    super.updated(changed);
  }

  #settle(): void {
    const isNextWaiting = this.isUpdatePending;
    if (this.leaving) this.requestUpdate();
    this.leaving = undefined;
    const announce = (): void => void emit(this, 'hedge-settled', null);
    // A listener must not run in the middle of rendering the scene that cut this one short.
    if (this.#isRendering) return this.changeEnded(() => queueMicrotask(announce));
    // This scene's last picture is drawn and announced before the next is looked at.
    this.#isSettling = true;
    this.flush();
    this.#isSettling = false;
    if (isNextWaiting) queueMicrotask(() => this.requestUpdate());
    this.changeEnded(announce);
  }
}
