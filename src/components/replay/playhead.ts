import type { ReactiveController, ReactiveElement } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import { isInSimulatedDom } from '../../browser/simulated-dom.js';
import type { Street } from '../../history/hand-record.js';
import type { Move } from '../../timing/plan.js';
import type { Playback } from '../../timing/playback.js';
import { Timeline } from '../../timing/timeline.js';
import type { Moment, Schedule, Segment } from './schedule.js';

export interface PlayheadOptions {
  readonly playback: () => Playback;
  /** Whether nobody could see it play just now. */
  readonly isOutOfSight: () => boolean;
  readonly onStageEnd: (stage: Street) => void;
}

/**
 * Keeps a replay's time. The host draws the segment at that time, and the timeline plays it or
 * holds it on a frame. Every seek, play and pause starts the segment afresh from the time alone,
 * so no picture can depend on the way there.
 */
export class Playhead implements ReactiveController {
  readonly timeline: Timeline;
  paused = true;

  readonly #host: ReactiveElement;
  readonly #options: PlayheadOptions;
  #schedule: Schedule | undefined;
  #segment: Segment | undefined;
  /** Authored milliseconds, as of the last time that they were noted. */
  #time = 0;
  /** The conditions under which the sequence was started. */
  #startedUnder: string | undefined;

  constructor(host: ReactiveElement, options: PlayheadOptions) {
    this.#host = host;
    this.#options = options;
    // Before the timeline, which would finish a sequence that this must only hold.
    host.addController(this);
    this.timeline = new Timeline(host, () => {
      const { resolved, motion } = options.playback();
      return { resolved, motion, paused: this.#isHeld };
    });
  }

  get schedule(): Schedule | undefined {
    return this.#schedule;
  }

  get time(): number {
    const { sequence } = this.timeline;
    if (!sequence || !this.#segment || this.paused) return this.#time;
    // Until the next frame, an animation that has just started can seem to be before its start.
    return Math.max(this.#time, this.#segment.start + sequence.time);
  }

  get moment(): Moment | undefined {
    const { time } = this;
    // At the very start of a step that is not under way, the rest before it still shows.
    const segment = this.#isHeld ? this.#schedule?.segmentAt(time) : this.#segment;
    if (!segment) return undefined;
    return { segment, shown: segment.from && time < segment.reveal ? segment.from : segment.to };
  }

  /** Whether a step can be shown part of the way through. */
  get canAnimate(): boolean {
    return this.#options.playback().motion !== 'none' && !isInSimulatedDom(this.#host);
  }

  /** A new hand starts paused at 0, but a play or seek that was waiting for a hand applies to it. */
  load(schedule: Schedule | undefined): void {
    const time = this.#schedule ? 0 : this.#time;
    if (this.#schedule) this.paused = true;
    this.#schedule = schedule;
    this.seek(time);
  }

  seek(time: number): void {
    const clamped = Math.min(Math.max(0, time), this.#schedule?.length ?? Infinity);
    this.#show(this.#schedule?.segmentAt(clamped), clamped);
  }

  play(): void {
    if (!this.paused) return;
    this.paused = false;
    // As a media element does, it starts again from the end.
    if (this.#time >= (this.#schedule?.length ?? Infinity)) this.seek(0);
    else this.#show(this.#segment, this.#time);
  }

  pause(): void {
    if (this.paused) return;
    const { time } = this;
    this.paused = true;
    this.#show(this.#segment, time);
  }

  hostUpdate(): void {
    if (this.#startedUnder !== undefined && this.#startedUnder !== this.#conditions) this.#stop();
  }

  hostUpdated(): void {
    const [segment, schedule] = [this.#segment, this.#schedule];
    if (!segment || !schedule || this.#startedUnder !== undefined || !this.#host.isConnected)
      return;
    this.#startedUnder = this.#conditions;
    const isMidStep = !!segment.from && segment === this.moment?.segment && this.canAnimate;
    if (this.#isHeld && !isMidStep) return;

    const { start, end, reveal } = segment;
    const { reduced } = this.timeline;
    const thumb = reduced ? [] : [thumbMove(segment, schedule.length)];
    const plan = {
      moves: [...schedule.movesOf(segment, reduced), ...thumb],
      // The second gives a rest its length.
      cues: [reveal, end].map((at) => ({ at: at - start, name: 'reveal' as const })),
    };
    const onCue = (): void => this.#host.requestUpdate();
    this.timeline.play(plan, { onCue, onEnd: () => this.#leave(segment) }, this.#time - start);
  }

  hostDisconnected(): void {
    this.#stop();
    ifRemoved(this.#host, () => this.pause());
  }

  get #isHeld(): boolean {
    const { playback, isOutOfSight } = this.#options;
    return this.paused || playback().paused || (this.canAnimate && isOutOfSight());
  }

  get #conditions(): string {
    return String([this.#isHeld, this.canAnimate, this.timeline.reduced]);
  }

  #stop(): void {
    this.#time = this.time;
    this.timeline.cancel();
    this.#startedUnder = undefined;
  }

  #show(segment: Segment | undefined, time: number): void {
    this.#stop();
    this.#segment = segment;
    this.#time = time;
    this.#host.requestUpdate();
  }

  #leave(segment: Segment): void {
    // A page that cancels its animations ends a held sequence too.
    if (this.#isHeld) return this.#show(segment, this.#time);
    const { segments } = this.#schedule!;
    const next = segments[segments.indexOf(segment) + 1];
    if (!next) this.paused = true;
    this.#show(next ?? segment, segment.end);
    if (segment.endsStage) this.#options.onStageEnd(segment.to.stage);
  }
}

/** The scrubber's thumb moves with the race, and so needs no script per frame. */
function thumbMove({ start, end }: Segment, length: number): Move {
  const keyframes = [start, end].map((time) => ({
    transform: `translateX(${(100 * time) / length}%)`,
  }));
  return { target: 'thumb', keyframes, duration: end - start };
}
