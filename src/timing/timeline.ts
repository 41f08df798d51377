import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import { isInSimulatedDom } from '../browser/simulated-dom.js';
import { registerDurations } from './durations.js';
import { lengthOf, type Plan } from './plan.js';
import { motionInEffect, type Playback } from './playback.js';
import { Sequence, type SequenceListener } from './sequence.js';

/** A sequence, with the conditions that it was last set up for. */
interface Running {
  readonly sequence: Sequence;
  readonly document: Document;
  readonly reduced: boolean;
  paused: boolean;
}

/** Plays one element's plans at the pace of its context, and sees that each one ends. */
export class Timeline implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #playback: () => Playback;
  #running: Running | undefined;

  constructor(host: ReactiveControllerHost & Element, playback: () => Playback) {
    this.#host = host;
    this.#playback = playback;
    host.addController(this);
  }

  /** The sequence under way, which can be read, paused and sought. */
  get sequence(): Sequence | undefined {
    return this.#running?.sequence;
  }

  /** Whether a plan made now should cross-fade instead of moving. */
  get reduced(): boolean {
    return motionInEffect(this.#playback().motion) === 'reduced';
  }

  /** Whether motion that is only for show would be seen, and so is worth measuring for. */
  get movesFreely(): boolean {
    return this.#canShow() && !this.reduced;
  }

  /** Completes the running sequence, then plays this one from a time. Its end may come at once. */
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
      document.addEventListener('visibilitychange', this.#retime);
      this.#retime();
    }
    if (from) sequence.seek(from);
    if (!visible) sequence.finish();
  }

  finish(): void {
    this.sequence?.finish();
  }

  /** Drops the running sequence, with no cue or end told. */
  cancel(): void {
    this.#running?.sequence.cancel();
    this.#running?.document.removeEventListener('visibilitychange', this.#retime);
    this.#running = undefined;
  }

  hostConnected(): void {
    registerDurations(this.#host.ownerDocument);
    // Its animations run on the clock of the document that it has left.
    if (this.#running?.document !== this.#host.ownerDocument) this.finish();
  }

  /** The host updates whenever its pace changes. */
  hostUpdated(): void {
    this.#retime();
  }

  hostDisconnected(): void {
    ifRemoved(this.#host, () => this.finish());
  }

  /** A hidden tab gets no frames, nor in Firefox does an undisplayed frame, so sequences would stall. */
  #canShow(): boolean {
    const { motion, paused } = this.#playback();
    const { hidden, defaultView } = this.#host.ownerDocument;
    if (motion === 'none' || isInSimulatedDom(this.#host)) return false;
    return paused || (!hidden && !!defaultView?.innerWidth);
  }

  readonly #retime = (): void => {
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
