import { changeInSteps } from './end-task.js';
import { findMover } from './movers.js';
import { lengthOf, type Cue, type Plan } from './plan.js';

/**
 * If a sequence has not ended this long after it should have, the browser has stopped animating it.
 */
const OVERDUE_MS = 1000;

export interface SequenceListener {
  /** Called when playback passes a cue. `skipped` is true if that moment was never on screen. */
  onCue?(cue: Cue, skipped: boolean): void;
  /** Called when a seek changes which cues have been passed. */
  onSeek?(): void;
  onEnd(): void;
}

/**
 * Plays one plan as Web Animations that share a clock. All times in its API are plan times, before
 * Fast Play and game speed are applied.
 */
export class Sequence {
  /**
   * The factor by which every duration is multiplied: 1 normally, and 0.5 with Fast Play, which
   * plays twice as fast. It is fixed when the sequence starts.
   */
  readonly playSpeed: number;
  /** The plan's cues, in order. */
  cues: readonly Cue[] = [];
  /** The plan's duration in milliseconds. */
  length = 0;

  readonly #host: Element;
  readonly #listener: SequenceListener;
  #state: 'playing' | 'paused' | 'ended' = 'playing';
  #animations: Animation[] = [];
  /** An empty animation that lasts for the whole sequence. The current time is read from it. */
  #clock: Animation | undefined;
  /** How many cues have been passed. */
  #passed = 0;
  #rate = 1;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /**
   * Starts playing. If `visible` is false, nothing is animated and the caller must call `finish`.
   */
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
    this.#setTime(0);
  }

  get time(): number {
    const time = Number(this.#clock?.currentTime ?? 0) / this.playSpeed;
    return Math.min(Math.max(0, time), this.length);
  }

  get passedCues(): readonly Cue[] {
    return this.cues.slice(0, this.#passed);
  }

  /** Sets the game speed. The change applies from the current frame. */
  set rate(rate: number) {
    if (rate === this.#rate) return;
    this.#rate = rate;
    for (const animation of this.#animations) animation.playbackRate = rate;
    this.#restartWatchdog();
  }

  pause(): void {
    if (this.#state !== 'playing') return;
    this.#state = 'paused';
    this.#setTime(this.time);
  }

  play(): void {
    if (this.#state !== 'paused') return;
    this.#state = 'playing';
    const { time } = this;
    for (const animation of this.#animations) {
      // Calling `play` on an animation that has ended would rewind it.
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (Number(animation.currentTime) < end) animation.play();
      else if (!animation.onfinish) animation.finish();
    }
    this.#restartWatchdog();
    this.#passCuesUpTo(time, false);
  }

  /**
   * Jumps forwards or backwards to `time`. It does not call `onCue` for the cues that it jumps
   * over. A cue after `time` is reported when playback reaches it, even if it was reported before.
   */
  seek(time: number): void {
    if (this.#state === 'ended') return;
    this.#setTime(time);
    const passed = time > 0 ? this.cues.filter(({ at }) => at <= time).length : 0;
    if (passed === this.#passed) return;
    this.#passed = passed;
    this.#listener.onSeek?.();
  }

  /** Jumps forwards, and reports the cues on the way. The sequence ends if `time` is its length. */
  advance(time: number): void {
    this.#setTime(time);
    this.#passCuesUpTo(time, false);
  }

  /** Reports the remaining cues as skipped, and ends the sequence now. */
  finish(): void {
    this.#passCuesUpTo(Infinity, true);
  }

  /**
   * Switches to another plan at the current time. The two plans must be the same up to that time.
   */
  replace(plan: Plan): void {
    const { time } = this;
    this.#clear();
    this.#load(plan, true);
    this.#setTime(time);
  }

  /** Ends the sequence without calling the listener. */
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
    for (const at of new Set(this.cues.map((cue) => cue.at))) this.#addCueTimer(at);
    this.#clock = this.#addCueTimer(this.length);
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

  /**
   * Adds an empty animation that finishes at a cue, so that no script needs to run between cues.
   */
  #addCueTimer(at: number): Animation {
    const timer = this.#animate(this.#host, null, at);
    const passCues = (): void => {
      if (timer.playState === 'finished') this.#passCuesUpTo(at, false);
    };
    // A reveal changes every piece of the game, so its work is split into several short tasks.
    const isReveal = this.cues.some((cue) => cue.at === at && cue.name === 'reveal');
    timer.onfinish = isReveal ? () => changeInSteps(this.#host, passCues) : passCues;
    // If the page cancels all its animations, the game must still continue.
    timer.oncancel = () => this.finish();
    return timer;
  }

  #setTime(time: number): void {
    const scaledTime = Math.min(Math.max(0, time), this.length) * this.playSpeed;
    const startTime = this.#now() - scaledTime / this.#rate;
    for (const animation of this.#animations) {
      if (this.#state === 'playing') animation.startTime = startTime;
      else {
        animation.pause();
        animation.currentTime = scaledTime;
      }
    }
    this.#restartWatchdog();
  }

  /**
   * Returns the current time in milliseconds, from `performance.now()` in the host's window.
   * `document.timeline.currentTime` is not used, because it is out of date after a long task.
   */
  #now(): number {
    return (this.#host.ownerDocument.defaultView ?? globalThis).performance.now();
  }

  /**
   * Finishes an overdue sequence. Browsers stop animating a cross-origin frame that is out of view,
   * and fire no event when they do.
   */
  #restartWatchdog(): void {
    const clock = this.#clock;
    clearTimeout(this.#watchdog);
    if (this.#state !== 'playing' || !clock) return;
    const realTime = (time: number): number => (time * this.playSpeed) / this.#rate;
    const check = (): void => {
      if (clock.startTime === null) return;
      if (this.#now() - Number(clock.startTime) < realTime(this.length)) this.#restartWatchdog();
      else this.finish();
    };
    this.#watchdog = setTimeout(check, realTime(this.length - this.time) + OVERDUE_MS);
  }

  /**
   * Calls `onCue` for each cue up to `time` that has not been passed, and ends the sequence if
   * `time` reaches its length. The order comes from the sorted list of cues. After a long frame,
   * the timers finish in the order of their creation, which may not be the order of their times.
   */
  #passCuesUpTo(time: number, skipped: boolean): void {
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
      animation.onfinish = null;
      animation.oncancel = null;
      animation.cancel();
    }
    this.#clock = undefined;
  }
}
