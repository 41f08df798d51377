import type { Durations } from '../../timing/durations.js';
import { fade, type Move } from '../../timing/plan.js';
import {
  FENCE_CLEARANCE,
  FENCE_GAP,
  FENCE_STAGES,
  fenceWidth,
  FINISH_DOCK,
  PARALLAX,
  SCENE_WIDTH,
  shift,
  type FenceStage,
} from './geometry.js';
import { fallingBack, momentsOf } from './moments.js';
import { JUMP_LENGTH, strides } from './strides.js';
import { glideToRest, QUICKENING, rollToRest, SLOWING, wayTo } from './travel.js';

const DOCKING = 24;
/** From one take-off to the next fence's: up, down, and along the ground. */
const JUMP_ARC: Keyframe[] = [
  { transform: shift(0), easing: SLOWING },
  { transform: shift(0, 25), easing: QUICKENING },
  { transform: shift(0), offset: JUMP_LENGTH / FENCE_GAP },
  { transform: shift(0) },
];
/** Never more than 1.2 times ahead of an even pace, as `fallingBack` allows. */
const CHANGING_PLACE = 'cubic-bezier(.4,0,.6,1)';

/** What every plan starts from. */
export interface Setting {
  readonly durations: Durations;
  readonly reduced: boolean;
  /** How far the ground has rolled so far. */
  readonly travel: number;
}

export interface Run {
  readonly moves: Move[];
  /** How far the ground rolls. */
  readonly distance: number;
}

export interface FenceRun extends Run {
  /** When the leader takes off at each fence. */
  readonly jumps: number[];
  readonly cleared: number;
  /** The way to new places after the fence. Given those `planned` before, only what differs. */
  readonly takePlaces: (places: readonly number[], planned?: readonly number[]) => Move[];
}

const changePlace = (lane: number, keyframes: Keyframe[], at: number, duration: number): Move => ({
  target: `lane-${lane}`,
  keyframes,
  easing: CHANGING_PLACE,
  // The styles keep the old place until the fence is cleared.
  fill: 'both',
  at,
  duration,
});

function gallop(
  { durations }: Setting,
  lane: number,
  at: number,
  duration: number,
  takeOffs: readonly number[] = [],
): Move[] {
  if (duration < 1) return [];
  const keyframes = strides((duration * durations.trackSpeed) / 1000, takeOffs, lane);
  return [{ target: `sheet-${lane}`, keyframes, at, duration, fill: 'none' }];
}

const roll = (
  { travel }: Setting,
  cruise: number,
  braking: number,
  at: number,
  duration: number,
): Move[] =>
  Object.entries(PARALLAX).map(([name, pace]) => ({
    target: name,
    keyframes: rollToRest(travel * pace, cruise * pace, braking * pace),
    at,
    duration,
    fill: 'forwards',
  }));

/** Horses take new places with no fence to jump: at the hole, or when the percentages change. */
export function planPlaces(
  setting: Setting,
  from: readonly number[],
  to: readonly number[],
  at: number,
): Run {
  const { settle } = setting.durations;
  if (setting.reduced) {
    const moves = to.flatMap((nose, lane) =>
      nose === from[lane] ? [] : fade(`lane-${lane}`, 'in', settle, at),
    );
    return { moves, distance: 0 };
  }
  // The ground makes up what any horse loses, so that none runs backwards.
  const distance = Math.max(0, ...to.map((nose, lane) => from[lane]! - nose));
  const moves = to.flatMap((nose, lane) =>
    nose === from[lane] && (nose < 0 || !distance)
      ? []
      : [
          changePlace(lane, wayTo(lane, from, to), at, settle),
          ...gallop(setting, lane, at, settle),
        ],
  );
  if (distance) moves.push(...roll(setting, distance / 2, distance / 2, at, settle));
  return { moves, distance };
}

/** The cards fade in where they dock; then the horses fade from their old places to the new. */
function planCrossFade(
  { durations: { settle } }: Setting,
  stage: FenceStage,
  from: readonly number[],
): FenceRun {
  // Out and in are one move: two on one property leave the compositor.
  const horses = from.map((_, lane) => ({
    target: `lane-${lane}`,
    keyframes: [{ opacity: 1 }, { opacity: 0 }, { opacity: 1 }],
    at: (settle * 2) / 3,
    duration: (settle * 2) / 3,
  }));
  const arrivals = stage === 'river' ? [stage, 'finish'] : [stage];
  return {
    moves: [...arrivals.map((name) => fade(name, 'in', settle / 2)), ...horses],
    distance: 0,
    jumps: Array.from({ length: FENCE_STAGES[stage].fences }, (_, fence) => (fence * settle) / 3),
    cleared: settle,
    takePlaces: () => [],
  };
}

/** One stage's race, for horses that start at `from` and are expected to end at `to`. */
export function planFence(
  setting: Setting,
  stage: FenceStage,
  from: readonly number[],
  to: readonly number[],
): FenceRun {
  if (setting.reduced) return planCrossFade(setting, stage, from);
  const { durations } = setting;
  const time = (distance: number): number => (distance * 1000) / durations.trackSpeed;
  const { entries, takeOffs, cleared, gone, cruised, braking, stopped } = momentsOf(
    stage,
    from,
    to,
  );
  const signed = entries.at(-1)!;
  const pulledUp = Math.max(
    time(stopped),
    stage === 'river' ? 0 : time(cleared) + durations.settle,
  );

  const dock = (name: string, x: number, entry: number): Move => ({
    target: name,
    keyframes: glideToRest(SCENE_WIDTH - x, SCENE_WIDTH - x - DOCKING, DOCKING),
    at: time(entry),
    duration: time(SCENE_WIDTH - x + DOCKING),
  });
  const moves = [
    ...roll(setting, cruised, braking, 0, time(stopped)),
    dock(stage, FENCE_STAGES[stage].dock, signed),
    ...entries.map((entry): Move => ({
      target: `fence-${(signed - entry) / FENCE_GAP}`,
      keyframes: glideToRest(
        SCENE_WIDTH + fenceWidth(from.length) + FENCE_CLEARANCE,
        cruised - entry,
        braking,
      ),
      at: time(entry),
      duration: time(stopped - entry),
    })),
  ];
  if (stage === 'river') moves.push(dock('finish', FINISH_DOCK, FENCE_GAP));
  takeOffs.forEach(([first], lane) => {
    if (first === undefined) return;
    moves.push(...gallop(setting, lane, 0, pulledUp, takeOffs[lane]), {
      target: `horse-${lane}`,
      keyframes: JUMP_ARC,
      at: time(first),
      duration: time(FENCE_GAP),
      iterations: entries.length,
    });
  });

  const takePlaces = (places: readonly number[], planned = from): Move[] =>
    places.flatMap((place, lane) => {
      const nose = from[lane]!;
      if (place === planned[lane]) return [];
      // A horse that was out has not jumped the fence, so it comes back once that has gone.
      const at = time(nose > 0 ? cleared : gone);
      const duration =
        stage === 'river'
          ? time(2 * braking)
          : Math.max(durations.settle, time(fallingBack(nose, place)));
      const unplanned = nose > 0 ? pulledUp : at;
      return [
        changePlace(lane, wayTo(lane, from, places), at, duration),
        ...gallop(setting, lane, unplanned, at + duration - unplanned),
      ];
    });

  const leading = Math.min(...takeOffs.flat());
  const jumps = entries.map((entry) => time(entry + leading));
  return { moves, distance: cruised + braking, jumps, cleared: time(cleared), takePlaces };
}
