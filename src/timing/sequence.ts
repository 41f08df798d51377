import { drawAfterFrame } from './end-task.js';
import { findMover } from './movers.js';
import { lengthOf, type Cue, type Plan } from './plan.js';

/** How long after its end a sequence is taken to be getting no frames. */
const OVERDUE_MS = 1000;

export interface SequenceListener {
  /** Playing has passed a cue. `skipped` is true when its moment was never on screen. */
  onCue?(cue: Cue, skipped: boolean): void;
  /** A seek has changed which cues lie behind. */
  onSeek?(): void;
  onEnd(): void;
}

/** One plan as Web Animations on one clock. Times in and out are authored milliseconds. */
export class Sequence {
  /** What Fast Play multiplied the plan's times by, as it started. */
  readonly playSpeed: number;
  /** The plan's cues, in order. */
  cues: readonly Cue[] = [];
  length = 0;

  readonly #host: Element;
  readonly #listener: SequenceListener;
  #state: 'playing' | 'paused' | 'ended' = 'playing';
  #animations: Animation[] = [];
  /** The animation that marks the end. It outlasts the others, so it tells the time. */
  #clock: Animation | undefined;
  /** How many cues lie behind. */
  #passed = 0;
  #rate = 1;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Starts playing. One that is not `visible` animates nothing, and is only there to be finished. */
  constructor(
    host: Element,
    plan: Plan,
    listener: SequenceListener,
    { playSpeed = 1, visible = true } = {},
  ) {
    this.#host = host;
    this.#listener = listener;
    this.playSpeed = playSpeed;
    this.#load(plan, visible);
    this.#show(0);
  }

  get time(): number {
    const time = Number(this.#clock?.currentTime ?? 0) / this.playSpeed;
    return Math.min(Math.max(0, time), this.length);
  }

  get passedCues(): readonly Cue[] {
    return this.cues.slice(0, this.#passed);
  }

  /** Game speed. A change applies from the frame now showing. */
  set rate(rate: number) {
    if (rate === this.#rate) return;
    this.#rate = rate;
    for (const animation of this.#animations) animation.playbackRate = rate;
    this.#watch();
  }

  pause(): void {
    if (this.#state !== 'playing') return;
    this.#state = 'paused';
    this.#show(this.time);
  }

  play(): void {
    if (this.#state !== 'paused') return;
    this.#state = 'playing';
    const { time } = this;
    for (const animation of this.#animations) {
      // Playing one that is over would rewind it.
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (Number(animation.currentTime) < end) animation.play();
      else if (!animation.onfinish) animation.finish();
    }
    this.#watch();
    this.#pass(time, false);
  }

  /** Shows a moment, earlier or later. No cue is told, and those after it will be when played. */
  seek(time: number): void {
    if (this.#state === 'ended') return;
    this.#show(time);
    const passed = time > 0 ? this.cues.filter(({ at }) => at <= time).length : 0;
    if (passed === this.#passed) return;
    this.#passed = passed;
    this.#listener.onSeek?.();
  }

  /** Goes on to a moment as playing would, telling the cues on the way. At `length` it ends. */
  advance(time: number): void {
    this.#show(time);
    this.#pass(time, false);
  }

  /** Tells the cues that are left, as skipped, and ends now. */
  finish(): void {
    this.#pass(Infinity, true);
  }

  /** Swaps in another whole plan at the same moment. The two must agree on all that lies behind. */
  replace(plan: Plan): void {
    const { time } = this;
    this.#clear();
    this.#load(plan, true);
    this.#show(time);
  }

  /** Ends with nothing told. */
  cancel(): void {
    this.#state = 'ended';
    this.#clear();
  }

  #load(plan: Plan, visible: boolean): void {
    this.cues = [...(plan.cues ?? [])].sort((a, b) => a.at - b.at);
    this.length = lengthOf(plan);
    if (!visible) return;
    for (const { target, keyframes, at = 0, duration, fill = 'backwards', ...rest } of plan.moves) {
      const mover = findMover(this.#host, target);
      const timing = { ...rest, fill, duration: duration * this.playSpeed };
      if (mover) this.#animate(mover, keyframes, at, timing);
    }
    for (const at of new Set(this.cues.map((cue) => cue.at))) this.#mark(at);
    this.#clock = this.#mark(this.length);
  }

  #animate(
    target: Element,
    keyframes: Keyframe[] | null,
    at: number,
    timing?: EffectTiming,
  ): Animation {
    const animation = target.animate(keyframes, { ...timing, delay: at * this.playSpeed });
    animation.playbackRate = this.#rate;
    this.#animations.push(animation);
    return animation;
  }

  /** An empty animation, so that no script need run between cues. */
  #mark(at: number): Animation {
    const mark = this.#animate(this.#host, null, at);
    const pass = (): void => {
      if (mark.playState === 'finished') this.#pass(at, false);
    };
    const isReveal = this.cues.some((cue) => cue.at === at && cue.name === 'reveal');
    mark.onfinish = isReveal ? () => drawAfterFrame(this.#host, pass) : pass;
    // A page that cancels its animations must not strand the game.
    mark.oncancel = () => this.finish();
    return mark;
  }

  #show(time: number): void {
    const ownTime = Math.min(Math.max(0, time), this.length) * this.playSpeed;
    const startTime = this.#now() - ownTime / this.#rate;
    for (const animation of this.#animations) {
      if (this.#state === 'playing') animation.startTime = startTime;
      else {
        animation.pause();
        animation.currentTime = ownTime;
      }
    }
    this.#watch();
  }

  /** Not the document's timeline, whose time is stale after a long task. */
  #now(): number {
    return (this.#host.ownerDocument.defaultView ?? globalThis).performance.now();
  }

  /** Browsers stop animating a cross-origin frame that is out of sight, and give it no event. */
  #watch(): void {
    const clock = this.#clock;
    clearTimeout(this.#watchdog);
    if (this.#state !== 'playing' || !clock) return;
    const realTime = (time: number): number => (time * this.playSpeed) / this.#rate;
    const check = (): void => {
      if (clock.startTime === null) return;
      if (this.#now() - Number(clock.startTime) < realTime(this.length)) this.#watch();
      else this.finish();
    };
    this.#watchdog = setTimeout(check, realTime(this.length - this.time) + OVERDUE_MS);
  }

  /** Walks one sorted list, because after a long frame marks finish in the order they were made. */
  #pass(time: number, skipped: boolean): void {
    while (this.#state !== 'ended') {
      const cue = this.cues[this.#passed];
      if (cue && cue.at <= time) {
        this.#passed++;
        this.#listener.onCue?.(cue, skipped);
      } else if (time < this.length) return;
      else {
        this.cancel();
        this.#listener.onEnd();
      }
    }
  }

  #clear(): void {
    clearTimeout(this.#watchdog);
    for (const animation of this.#animations.splice(0)) {
      animation.onfinish = animation.oncancel = null;
      animation.cancel();
    }
    this.#clock = undefined;
  }
}
