import { range } from '../../data/range.js';
import type { Move } from '../../timing/plan.js';
import {
  DOCKING,
  FENCE_STAGES,
  OUT_NOSE,
  SCENE_WIDTH,
  shift,
  type FenceStage,
} from '../geometry.js';
import { nosesOf, panOf, waitingRace, type Race } from '../race.js';
import { keyframesOf, type Shot } from './strides.js';
import {
  glideToRest,
  placeAt,
  QUICKENING,
  rolledAt,
  rollToRest,
  SLOWING,
  spanOf,
  type Roll,
  type Waypoint,
} from './travel.js';

/** How long the crowd is on its feet. */
const CHEER = 440;
const SAMPLE = 16;

/**
 * One step of a race, and the moves that its plans are made of. A moment is the distance that the
 * ground would have covered by then at full speed.
 */
export class Step {
  /** Each horse's nose before the step, and after it. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly from: Race;
  readonly to: Race;
  readonly #trackSpeed: number;

  /** The `absent` lanes take no part in it. */
  constructor(from: Race, to: Race, trackSpeed: number, absent: readonly number[] = []) {
    this.from = from.hands.length ? from : waitingRace(to.runners.length);
    this.to = to;
    this.before = nosesOf(this.from).map((nose, lane) => (absent.includes(lane) ? OUT_NOSE : nose));
    this.after = nosesOf(to);
    this.#trackSpeed = trackSpeed;
  }

  time(moment: number): number {
    return (moment * 1000) / this.#trackSpeed;
  }

  moment(time: number): number {
    return (time * this.#trackSpeed) / 1000;
  }

  /** It fills both ways, because the styles change from the old race to the new at the reveal. */
  move(target: string, keyframes: Keyframe[], start: number, end: number): Move {
    const [at, duration] = [this.time(start), this.time(end - start)];
    return { target, keyframes, at, duration, fill: 'both' };
  }

  /** The ground and all behind it. */
  scenery(roll: Roll, end = spanOf(roll)): Move[] {
    const pan = panOf(this.from);
    const pace = (panOf(this.to) - pan) / (roll.cruise + roll.braking);
    return [
      this.move('ground', rollToRest(roll), 0, end),
      this.move('stands', glideToRest(-pan, roll, pace), 0, end),
    ];
  }

  /** Something on the ground, which comes in from the right at `entry`. */
  passing(target: string, { cruise, braking }: Roll, entry: number): Move {
    const rest = { cruise: cruise - entry, braking };
    return this.move(target, glideToRest(SCENE_WIDTH, rest), entry, entry + spanOf(rest));
  }

  /** A stage's post and cards. */
  docking(stage: FenceStage, entry: number): Move {
    const distance = SCENE_WIDTH - FENCE_STAGES[stage].dock;
    const roll = { cruise: distance - DOCKING, braking: DOCKING };
    return this.move(stage, glideToRest(distance, roll), entry, entry + spanOf(roll));
  }

  /** From one place in the scene to another. Never over 1.2 times ahead of an even pace. */
  changingPlace(lane: number, start: number, end: number): Move {
    const keyframes = [this.before, this.after].map((noses) => ({
      transform: shift(noses[lane]!),
    }));
    const easing = 'cubic-bezier(.4,0,.6,1)';
    return { ...this.move(`lane-${lane}`, keyframes, start, end), easing };
  }

  /** Along a way over ground that is itself rolling. `delay` gives the moment at which each is shown. */
  following(
    lane: number,
    way: readonly Waypoint[],
    roll: Roll,
    delay = (moment: number): number[] => [moment],
  ): Move {
    const last = Math.max(way.at(-1)![0], spanOf(roll));
    const grid = range(Math.ceil(last / SAMPLE)).map((index) => index * SAMPLE);
    const moments = [...new Set([...grid, ...way.map(([at]) => at), last])].sort((a, b) => a - b);
    const end = delay(last).at(-1)!;
    const keyframes = moments.flatMap((moment) => {
      const transform = shift(placeAt(way, moment) - rolledAt(roll, moment));
      return delay(moment).map((shown) => ({ offset: shown / end, transform }));
    });
    return this.move(`lane-${lane}`, keyframes, 0, end);
  }

  /** `shots` are timed from `start`. Before and after, the horse stands as its styles have it. */
  sprite(lane: number, shots: readonly Shot[], start: number, end: number): Move[] {
    if (this.time(end - start) < 1) return [];
    const keyframes = keyframesOf(shots, end - start);
    return [{ ...this.move(`sheet-${lane}`, keyframes, start, end), fill: 'none' }];
  }

  /** Up and down, then along the ground for the rest of each `period`. */
  jumping(lane: number, takeOff: number, landing: number, period = landing - takeOff): Move {
    const keyframes = [
      { transform: shift(0), easing: SLOWING },
      { transform: shift(0, 31), easing: QUICKENING },
      { transform: shift(0), offset: (landing - takeOff) / period },
      { transform: shift(0), offset: 1 },
    ];
    return this.move(`horse-${lane}`, keyframes, takeOff, takeOff + period);
  }

  /** The two halves of the crowd jump in turn. */
  cheering(start: number): Move[] {
    const jump = (target: string, heights: number[]): Move => {
      const keyframes = heights.map((up) => ({ transform: shift(0, up), easing: 'ease-in-out' }));
      return this.move(target, keyframes, start, start + CHEER);
    };
    return [jump('crowd-0', [0, 3, 0, 3, 0, 3, 0, 0]), jump('crowd-1', [0, 0, 3, 0, 3, 0, 3, 0])];
  }
}
