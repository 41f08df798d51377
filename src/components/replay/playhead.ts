import type { ReactiveController, ReactiveElement } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import { isInSimulatedDom } from '../../browser/simulated-dom.js';
import type { Street } from '../../history/hand-record.js';
import type { Move } from '../../timing/plan.js';
import type { Playback } from '../../timing/playback.js';
import { Timeline } from '../../timing/timeline.js';
import { shownAt, type PlayheadState, type Schedule, type Segment } from './schedule.js';

export interface PlayheadOptions {
  readonly playback: () => Playback;
  /** Whether the replay is scrolled out of view, or is in a hidden tab. */
  readonly isOutOfView: () => boolean;
  /** The stage at which a hand opens. */
  readonly start: () => Street;
  readonly onStageEnd: (stage: Street) => void;
  /** Called when playback reaches the last moment before a player decides. */
  readonly onDecision: (stage: Street, player: number) => void;
}

/**
 * Keeps the current time of a replay, and plays, pauses and seeks it.
 *
 * The host element renders the segment at the current time. The timeline then plays that segment,
 * or holds it on one frame. Every seek, play and pause restarts the segment, using only the current
 * time. So the picture at a given time is always the same, however the viewer got there.
 */
export class Playhead implements ReactiveController {
  readonly timeline: Timeline;
  paused = true;

  readonly #host: ReactiveElement;
  readonly #options: PlayheadOptions;
  #schedule: Schedule | undefined;
  #segment: Segment | undefined;
  /** The time in milliseconds at normal speed when the segment last started or stopped. */
  #time = 0;
  /** A time that the page asked for while there was no hand. */
  #requestedTime: number | undefined;
  /**
   * The value of `#conditions` when the running sequence started. If the value changes, the
   * sequence restarts.
   */
  #startedUnder: string | undefined;

  constructor(host: ReactiveElement, options: PlayheadOptions) {
    this.#host = host;
    this.#options = options;
    // This controller must be added before the timeline. When the element is removed, the timeline
    // would skip to the end of its sequence, and this has to record the time first.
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
    // A new animation can report a time before its start until the next frame is drawn.
    return Math.max(this.#time, this.#segment.start + sequence.time);
  }

  /** The time at which the hand opens. */
  get startTime(): number {
    return this.#schedule?.startOf(this.#options.start()) ?? 0;
  }

  get current(): PlayheadState | undefined {
    const { time } = this;
    // A replay that is held at the very start of a step still shows the rest segment before that
    // step.
    const segment = this.#isHeld ? this.#schedule?.segmentAt(time) : this.#segment;
    if (!segment) return undefined;
    // With no animation, a stage's cards do not come into the picture before the reveal.
    const shown = shownAt(this.canAnimate ? segment : { ...segment, dealing: undefined }, time);
    return { segment, shown };
  }

  /** Whether steps are animated. If not, the replay jumps from one snapshot to the next. */
  get canAnimate(): boolean {
    return this.#options.playback().motion !== 'none' && !isInSimulatedDom(this.#host);
  }

  /**
   * Loads a hand. If it replaces another hand, it starts paused. If it is the first, any play
   * or seek that was requested while the replay was empty now takes effect.
   */
  load(schedule: Schedule | undefined): void {
    const time = this.#requestedTime;
    if (this.#schedule) this.paused = true;
    this.#schedule = schedule;
    this.seek(time ?? this.startTime);
    this.#requestedTime = schedule ? undefined : time;
  }

  seek(time: number): void {
    if (!this.#schedule) this.#requestedTime = time;
    const clamped = Math.min(Math.max(0, time), this.#schedule?.length ?? Infinity);
    this.#show(this.#schedule?.segmentAt(clamped), clamped);
  }

  play(): void {
    if (!this.paused) return;
    this.paused = false;
    // Like a video, a replay that has reached its end plays again from the start.
    const length = this.#schedule?.length ?? Infinity;
    if (this.#time >= length) this.seek(this.startTime < length ? this.startTime : 0);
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
    const isMidStep = !!segment.from && segment === this.current?.segment && this.canAnimate;
    if (this.#isHeld && !isMidStep) return;

    const { start, end, reveal, dealing } = segment;
    const { reduced } = this.timeline;
    const thumb = reduced ? [] : [thumbMove(segment, schedule.length)];
    const plan = {
      moves: [...schedule.movesOf(segment, reduced), ...thumb],
      // The cue at `end` keeps the sequence running during a rest, which may have no animations.
      cues: [dealing?.start ?? reveal, reveal, end].map((at) => ({
        at: at - start,
        name: 'reveal' as const,
      })),
    };
    const onCue = (): void => this.#host.requestUpdate();
    this.timeline.play(
      plan,
      { onCue, onEnd: () => this.#onSegmentEnd(segment) },
      this.#time - start,
    );
  }

  hostDisconnected(): void {
    this.#stop();
    ifRemoved(this.#host, () => this.pause());
  }

  /** Whether playback is stopped: the replay or its provider is paused, or nobody can see it. */
  get #isHeld(): boolean {
    const { playback, isOutOfView } = this.#options;
    return this.paused || playback().paused || (this.canAnimate && isOutOfView());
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

  #onSegmentEnd(segment: Segment): void {
    // A held sequence also ends if the page cancels its animations. Show the same time again.
    if (this.#isHeld) return this.#show(segment, this.#time);
    const { segments } = this.#schedule!;
    const next = segments[segments.indexOf(segment) + 1];
    if (!next) this.paused = true;
    this.#show(next ?? segment, segment.end);
    const { stage, toAct } = segment.to;
    if (segment.endsStage) this.#options.onStageEnd(stage);
    else if (!segment.from && toAct !== undefined) this.#options.onDecision(stage, toAct);
  }
}

/** Animates the scrubber's thumb along with the race, so that no script runs on each frame. */
function thumbMove({ start, end }: Segment, length: number): Move {
  const keyframes = [start, end].map((time) => ({
    transform: `translateX(${(100 * time) / length}%)`,
  }));
  return { target: 'thumb', keyframes, duration: end - start };
}
