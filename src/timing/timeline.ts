import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { registerDurations } from './durations.js';
import type { Playback } from './playback.js';
import { lengthOf, type Plan } from './plan.js';
import { Sequence } from './sequence.js';

/** Plays one element's plans at the pace of its context, and sees that each one ends. */
export class Timeline implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #playback: () => Playback;
  #sequence: Sequence | undefined;
  #startedReduced = false;

  constructor(host: ReactiveControllerHost & Element, playback: () => Playback) {
    this.#host = host;
    this.#playback = playback;
    host.addController(this);
  }

  get playing(): boolean {
    return this.#sequence !== undefined;
  }

  /** Whether a plan made now should cross-fade instead of moving. */
  get reduced(): boolean {
    const { motion } = this.#playback();
    return (
      motion === 'reduced' ||
      (motion === 'auto' && matchMedia('(prefers-reduced-motion: reduce)').matches)
    );
  }

  /** Completes the running sequence, then plays this one. `onEnd` always follows, maybe at once. */
  play(plan: Plan, onEnd: () => void): void {
    this.finish();
    const sequence = new Sequence(this.#host, this.#playback().resolved.playSpeed, () => {
      this.#sequence = undefined;
      document.removeEventListener('visibilitychange', this.#retime);
      onEnd();
    });
    this.#sequence = sequence;
    this.#startedReduced = this.reduced;
    const visible = this.#host.isConnected && !this.#cannotShow() && lengthOf(plan) > 0;
    sequence.add(plan, visible);
    if (!visible) return sequence.finish();
    document.addEventListener('visibilitychange', this.#retime);
    this.#retime();
  }

  /**
   * Adds to the running sequence, on its clock; a later move overrides an earlier one. Only for what
   * could not be known at the start: a whole plan keeps running while the page is blocked.
   */
  extend(plan: Plan): void {
    this.#sequence?.add(plan);
  }

  finish(): void {
    this.#sequence?.finish();
  }

  hostConnected(): void {
    registerDurations();
  }

  /** The host updates whenever its pace changes. */
  hostUpdated(): void {
    this.#retime();
  }

  hostDisconnected(): void {
    // An element that is only being moved is back before this runs, and carries on.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.finish();
    });
  }

  /** A hidden tab gets no frames, nor in Firefox does an undisplayed frame, so sequences would stall. */
  #cannotShow(): boolean {
    const { motion, paused } = this.#playback();
    return motion === 'none' || ((document.hidden || !innerWidth) && !paused);
  }

  readonly #retime = (): void => {
    if (!this.#sequence) return;
    const { resolved, paused } = this.#playback();
    if (this.#cannotShow() || (this.reduced && !this.#startedReduced)) this.finish();
    else this.#sequence.retime(resolved.gameSpeedScalar, paused);
  };
}
