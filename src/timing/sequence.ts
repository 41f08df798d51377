import { lengthOf, type Cue, type Plan } from './plan.js';

const timeOf = (animation: Animation): number => Number(animation.currentTime);

/** How long after its end a sequence is taken to be getting no frames. */
const OVERDUE_MS = 1000;

/** One playing of a plan: Web Animations on one start time, and its cues in order. */
export class Sequence {
  readonly #host: Element;
  readonly #playSpeed: number;
  readonly #onEnd: () => void;
  #animations: Animation[] = [];
  readonly #cues: Cue[] = [];
  /** The animation that marks the end. It outlasts the others, so it tells the time. */
  #clock: Animation | undefined;
  #length = 0;
  #rate = 1;
  #paused = false;
  #finishing = false;
  #ended = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Element, playSpeed: number, onEnd: () => void) {
    this.#host = host;
    this.#playSpeed = playSpeed;
    this.#onEnd = onEnd;
  }

  /** Authored milliseconds since the start. */
  get time(): number {
    return this.#clock ? Math.max(0, timeOf(this.#clock)) / this.#playSpeed : 0;
  }

  /** Adds a plan, timed from the start of the sequence. With no `moves` on show, only its cues. */
  add(plan: Plan, visible = true): void {
    const { moves, cues = [] } = plan;
    this.#cues.push(...cues);
    this.#cues.sort((a, b) => a.at - b.at);
    if (!visible || this.#finishing) return;

    const clock = this.#clock;
    for (const { target, fill } of moves) if (fill === 'both') this.#dropMovesOf(target);
    const first = this.#animations.length;
    for (const { target, keyframes, at = 0, duration, fill = 'backwards', ...rest } of moves) {
      this.#animate(target, keyframes, at, { ...rest, fill, duration: duration * this.#playSpeed });
    }
    for (const at of new Set(cues.map((cue) => cue.at))) this.#mark(at);
    const length = lengthOf(plan);
    if (!clock || length > this.#length) this.#clock = this.#mark((this.#length = length));

    // Not the document's timeline, whose time is stale after a long task.
    const startTime = clock ? clock.startTime : performance.now();
    for (const animation of this.#animations.slice(first)) {
      animation.playbackRate = this.#rate;
      if (startTime !== null) animation.startTime = startTime;
      else if (clock) {
        if (clock.playState === 'paused') animation.pause();
        animation.currentTime = timeOf(clock);
      }
    }
  }

  /** Changes pace or pauses, from the frame now showing. */
  retime(rate: number, paused: boolean): void {
    if (rate !== this.#rate) {
      this.#rate = rate;
      for (const animation of this.#animations) animation.playbackRate = rate;
    }
    this.#watch(paused);
    if (paused === this.#paused || !this.#clock) return;
    this.#paused = paused;
    const time = Math.max(0, timeOf(this.#clock));
    for (const animation of this.#animations) {
      if (paused) {
        animation.pause();
        animation.currentTime = time;
      } else if (timeOf(animation) < Number(animation.effect?.getComputedTiming().endTime)) {
        // Playing one that is over would rewind it.
        animation.play();
      }
    }
    if (!paused) this.#reach(this.time);
  }

  /** Runs the cues that are left and ends now. */
  finish(): void {
    this.#finishing = true;
    this.#reach(Infinity);
  }

  /** Browsers stop animating a cross-origin frame that is out of sight, and give it no event. */
  #watch(paused: boolean): void {
    const clock = this.#clock;
    clearTimeout(this.#watchdog);
    if (paused || !clock) return;
    const remaining = (time: number): number =>
      (this.#length * this.#playSpeed - time) / this.#rate;
    const check = (): void => {
      const { startTime } = this.#clock ?? clock;
      if (startTime === null) return;
      if (remaining((performance.now() - Number(startTime)) * this.#rate) > 0) this.#watch(false);
      else this.finish();
    };
    this.#watchdog = setTimeout(check, Math.max(0, remaining(timeOf(clock))) + OVERDUE_MS);
  }

  #animate(
    target: Element,
    keyframes: Keyframe[] | null,
    at: number,
    timing?: EffectTiming,
  ): Animation {
    const animation = target.animate(keyframes, { ...timing, delay: at * this.#playSpeed });
    this.#animations.push(animation);
    return animation;
  }

  /** A move that fills both ways hides earlier ones, and beside them it would leave the compositor. */
  #dropMovesOf(target: Element): void {
    const hidden = this.#animations.filter(
      ({ effect }) => (effect as KeyframeEffect).target === target && target !== this.#host,
    );
    for (const animation of hidden) animation.cancel();
    this.#animations = this.#animations.filter((animation) => !hidden.includes(animation));
  }

  #mark(at: number): Animation {
    const mark = this.#animate(this.#host, null, at);
    mark.onfinish = () => this.#reach(at);
    // A page that cancels its animations must not strand the game.
    mark.oncancel = () => this.finish();
    return mark;
  }

  /** Drains one sorted list, because after a long frame marks finish in the order they were made. */
  #reach(time: number): void {
    while (this.#cues[0] && this.#cues[0].at <= time) this.#cues.shift()?.run?.(this.#finishing);
    if (this.#ended || time < this.#length) return;
    this.#ended = true;
    clearTimeout(this.#watchdog);
    for (const animation of this.#animations) {
      animation.onfinish = animation.oncancel = null;
      animation.cancel();
    }
    this.#onEnd();
  }
}
