import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import { isInSimulatedDom } from '../browser/simulated-dom.js';
import { registerDurations } from './durations.js';
import { lengthOf, type Plan } from './plan.js';
import { motionInEffect, type Playback } from './playback.js';
import { Sequence, type SequenceListener } from './sequence.js';

/** What the timeline remembers while a sequence plays. */
interface Running {
  readonly sequence: Sequence;
  /** The document in which the sequence started. */
  readonly document: Document;
  /** True if the sequence was planned for reduced motion. */
  readonly reduced: boolean;
  /** True if the speed context has paused the sequence. */
  paused: boolean;
}

/** Plays one element's plans at the speed of its context, and makes sure that each one ends. */
export class Timeline implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #playback: () => Playback;
  #running: Running | undefined;

  constructor(host: ReactiveControllerHost & Element, playback: () => Playback) {
    this.#host = host;
    this.#playback = playback;
    host.addController(this);
  }

  /** The running sequence, which can be read, paused and moved to any time. */
  get sequence(): Sequence | undefined {
    return this.#running?.sequence;
  }

  /** True if a new plan should cross-fade instead of moving things. */
  get reduced(): boolean {
    return motionInEffect(this.#playback().motion) === 'reduced';
  }

  /**
   * True if animations can be shown and motion is not reduced. When it is false, callers can skip
   * decorative animations, and need not measure elements for them.
   */
  get movesFreely(): boolean {
    return this.#canShow() && !this.reduced;
  }

  /**
   * Finishes the running sequence, and plays this plan from a given time. If the plan cannot be
   * shown, as in a hidden tab, it ends before this method returns.
   */
  play(plan: Plan, listener: SequenceListener, from = 0): void {
    this.finish();
    const { ownerDocument: document, isConnected } = this.#host;
    const visible = isConnected && lengthOf(plan) > 0 && this.#canShow();
    const onEnd = (): void => {
      this.cancel();
      listener.onEnd();
    };
    const { playSpeed } = this.#playback().resolved;
    const sequence = new Sequence(this.#host, plan, { ...listener, onEnd }, { playSpeed, visible });
    this.#running = { sequence, document, reduced: visible && this.reduced, paused: false };
    if (visible) {
      document.addEventListener('visibilitychange', this.#applyPlayback);
      this.#applyPlayback();
    }
    if (from) sequence.seek(from);
    if (!visible) sequence.finish();
  }

  finish(): void {
    this.sequence?.finish();
  }

  /** Stops the running sequence without calling its listener. */
  cancel(): void {
    this.#running?.sequence.cancel();
    this.#running?.document.removeEventListener('visibilitychange', this.#applyPlayback);
    this.#running = undefined;
  }

  hostConnected(): void {
    registerDurations(this.#host.ownerDocument);
    // If the element has moved to another document, its animations still use the old document's
    // timeline.
    if (this.#running?.document !== this.#host.ownerDocument) this.finish();
  }

  /** The host updates whenever the speed context changes. */
  hostUpdated(): void {
    this.#applyPlayback();
  }

  hostDisconnected(): void {
    ifRemoved(this.#host, () => this.finish());
  }

  /**
   * Returns whether the browser can animate the host. A sequence would never end in a hidden tab,
   * which renders no frames. In Firefox, the same is true of an iframe with `display: none`.
   */
  #canShow(): boolean {
    const { motion, paused } = this.#playback();
    const { hidden, defaultView } = this.#host.ownerDocument;
    if (motion === 'none' || isInSimulatedDom(this.#host)) return false;
    return paused || (!hidden && !!defaultView?.innerWidth);
  }

  readonly #applyPlayback = (): void => {
    const running = this.#running;
    if (!running) return;
    const { sequence } = running;
    const { resolved, paused } = this.#playback();
    if (!this.#canShow() || (this.reduced && !running.reduced)) return sequence.finish();
    sequence.rate = resolved.gameSpeedScalar;
    if (paused === running.paused) return;
    running.paused = paused;
    if (paused) sequence.pause();
    else sequence.play();
  };
}
