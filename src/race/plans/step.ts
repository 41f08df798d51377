import { range } from '../../data/range.js';
import type { Cue, CueName, Move } from '../../timing/plan.js';
import {
  BACKDROP_LAYERS,
  BACKDROP_SPEEDS,
  DOCKING,
  FENCE_STAGES,
  SCENE_WIDTH,
  shift,
  type FenceStage,
} from '../geometry.js';
import { nosesOf, OUT_NOSE, panOf } from '../places.js';
import { waitingRace, type Race } from '../race.js';
import { keyframesOf, type TimedFrame } from './strides.js';
import {
  durationOf,
  glideToRest,
  placeAt,
  QUICKENING,
  rolledAt,
  rollToRest,
  SLOWING,
  type Roll,
  type Waypoint,
} from './travel.js';

/** A curved path gets one keyframe in this many ticks. */
const SAMPLE_TICKS = 16;
/** The height of a jump, as a percentage of the height of the horse's box. */
const JUMP_HEIGHT = 40;

/**
 * One step from a race to the next, with methods that make the moves of its plan.
 *
 * Plans count time in ticks. A tick is the time in which the ground moves one unit at full speed,
 * which is 2.5 ms by default. So a fence 232 units behind another arrives 232 ticks later.
 */
export class Step {
  readonly from: Race;
  readonly to: Race;
  /** The position of each horse before the step. */
  readonly before: readonly number[];
  /** The position of each horse after the step. */
  readonly after: readonly number[];
  readonly #trackSpeed: number;

  /** The horses in the `absent` lanes take no part in the step. */
  constructor(from: Race, to: Race, trackSpeed: number, absent: readonly number[] = []) {
    this.from = from.hands.length ? from : waitingRace(to.runners.length);
    this.to = to;
    this.before = nosesOf(this.from).map((nose, lane) => (absent.includes(lane) ? OUT_NOSE : nose));
    this.after = nosesOf(to);
    this.#trackSpeed = trackSpeed;
  }

  toMs(ticks: number): number {
    return (ticks * 1000) / this.#trackSpeed;
  }

  toTicks(ms: number): number {
    return (ms * this.#trackSpeed) / 1000;
  }

  cue(name: CueName, tick: number): Cue {
    return { at: this.toMs(tick), name };
  }

  /** The move also applies before and after its time, because the styles change at the reveal. */
  move(target: string, keyframes: Keyframe[], start: number, end: number): Move {
    return {
      target,
      keyframes,
      at: this.toMs(start),
      duration: this.toMs(end - start),
      fill: 'both',
    };
  }

  /** Moves the ground, and each layer behind it at its own slower speed. */
  scenery(roll: Roll, end = durationOf(roll)): Move[] {
    const pan = panOf(this.from);
    const pace = (panOf(this.to) - pan) / (roll.cruise + roll.braking);
    const backdrop = BACKDROP_LAYERS.map((layer) => {
      const speed = BACKDROP_SPEEDS[layer];
      return this.move(layer, glideToRest(-pan * speed, roll, pace * speed), 0, end);
    });
    return [this.move('ground', rollToRest(roll), 0, end), ...backdrop];
  }

  /** Moves something that stands on the ground. It enters from the right at the tick `entry`. */
  passing(target: string, { cruise, braking }: Roll, entry: number): Move {
    const rest = { cruise: cruise - entry, braking };
    return this.move(target, glideToRest(SCENE_WIDTH, rest), entry, entry + durationOf(rest));
  }

  /** Brings a stage's post and cards in from the right, and stops them on their dock. */
  docking(stage: FenceStage, entry: number): Move {
    const distance = SCENE_WIDTH - FENCE_STAGES[stage].dock;
    const roll = { cruise: distance - DOCKING, braking: DOCKING };
    return this.move(stage, glideToRest(distance, roll), entry, entry + durationOf(roll));
  }

  /** Takes a horse to its new place. `ticksToDropBack` relies on this easing being gentle. */
  changingPlace(lane: number, start: number, end: number): Move {
    const keyframes = [this.before, this.after].map((noses) => ({
      transform: shift(noses[lane]!),
    }));
    const easing = 'cubic-bezier(.4,0,.6,1)';
    return { ...this.move(`lane-${lane}`, keyframes, start, end), easing };
  }

  /**
   * Takes a horse along a path on the ground, while the ground itself is moving.
   * @param shownAt The ticks at which a point of the path is shown. Two ticks hold the horse there.
   */
  following(
    lane: number,
    path: readonly Waypoint[],
    roll: Roll,
    shownAt = (tick: number): number[] => [tick],
  ): Move {
    const last = Math.max(path.at(-1)!.tick, durationOf(roll));
    const grid = range(last / SAMPLE_TICKS).map((index) => index * SAMPLE_TICKS);
    const ticks = [...new Set([...grid, ...path.map(({ tick }) => tick), last])];
    const end = shownAt(last).at(-1)!;
    const keyframes = ticks
      .sort((a, b) => a - b)
      .flatMap((tick) => {
        const transform = shift(placeAt(path, tick) - rolledAt(roll, tick));
        return shownAt(tick).map((shown) => ({ offset: shown / end, transform }));
      });
    return this.move(`lane-${lane}`, keyframes, 0, end);
  }

  /**
   * Moves a horse across the course.
   * @param stops Each is a tick, and the horse's distance from its own lane then, in lane gaps.
   */
  drifting(lane: number, stops: readonly [number, number][]): Move[] {
    if (stops.every(([, gaps]) => !gaps)) return [];
    const [end] = stops.at(-1)!;
    const keyframes = stops.map(([tick, gaps]) => ({
      offset: tick / end,
      transform: `translateY(calc(${gaps} * var(--_hedge-lane-gap) * var(--_u)))`,
      easing: 'ease-in-out',
    }));
    return [this.move(`runner-${lane}`, keyframes, 0, end)];
  }

  /** Steps a horse through frames of its sprite sheet. The frames are timed from `start`. */
  sprite(lane: number, frames: readonly TimedFrame[], start: number, end: number): Move[] {
    if (this.toMs(end - start) < 1) return [];
    return [this.move(`sheet-${lane}`, keyframesOf(frames, end - start), start, end)];
  }

  /**
   * Lifts a horse over a fence, while its shadow fades and shrinks. It then stays on the ground for
   * the rest of `period`.
   */
  jumping(lane: number, takeOff: number, landing: number, period = landing - takeOff): Move[] {
    const arc = (target: string, onGround: Keyframe, inAir: Keyframe): Move => {
      const keyframes = [
        { ...onGround, easing: SLOWING },
        { ...inAir, easing: QUICKENING },
        { ...onGround, offset: (landing - takeOff) / period },
        { ...onGround, offset: 1 },
      ];
      return this.move(`${target}-${lane}`, keyframes, takeOff, takeOff + period);
    };
    return [
      arc('horse', { transform: shift(0) }, { transform: shift(0, JUMP_HEIGHT) }),
      arc(
        'shadow',
        { transform: 'scale(1)', opacity: 1 },
        { transform: 'scale(.7)', opacity: 0.1 },
      ),
    ];
  }
}
