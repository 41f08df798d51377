/*
 * Plans the river. The ground stops. The horses jump one after another and move closer together.
 * Then the winners run past the finish line.
 * The line is only two horse lengths beyond the fence, so the last part is in slow motion.
 *
 * Positions in this file are measured along the moving ground, from the point that is at the scene's
 * left edge when the stage starts.
 */

import { fade, type Move, type Plan } from '../../timing/plan.js';
import { GALLOP_FRAMES, TAKE_OFF_FRAME } from '../art/horse/poses.js';
import {
  DOCKING,
  FENCE_GAP,
  fenceOffset,
  finishOffset,
  RIVER_ROLL,
  SCENE_WIDTH,
} from '../geometry.js';
import { depthsOf, isFinishCrowded, runInDepthsOf } from '../places.js';
import { isComeback, winnersOf } from '../race.js';
import { cameraMove, wipe } from './camera-moves.js';
import {
  celebrating,
  CHEER_TICKS,
  hidingLabels,
  kickingEarth,
  scatteringBrush,
} from './effects.js';
import type { Step } from './step.js';
import {
  gallop,
  gallopAndFreeze,
  gallopFromLanding,
  heldFrameOf,
  JUMP_LENGTH,
  playOnce,
  TAKE_OFF_REACH,
  VICTORY_FIRST_FRAME,
  type TimedFrame,
} from './strides.js';
import { durationOf, tickAt, type Roll, type Waypoint } from './travel.js';

const ROLL: Roll = { cruise: RIVER_ROLL - DOCKING, braking: DOCKING };
/** When all have jumped, the leader is this far from the line, and the last one this far. */
const LEADER_TO_LINE = 62;
const LAST_TO_LINE = 154;
/**
 * In a crowded finish, every second horse drops back by this fraction of
 * `LAST_TO_LINE - LEADER_TO_LINE`. The rest of that distance puts the horses in the order of their
 * chances.
 */
const STAGGER_SHARE = 0.88;
/** The furthest that a beaten horse runs between `CLEARED_TICK` and `CROSSING_TICK`. */
const BEATEN_GAIN = 70;
/** In a crowded finish it runs a shorter distance, so that it does not overlap its neighbours. */
const CROWDED_GAIN = 38;
/** In that time it also covers at most this share of the way to its final position. */
const BEATEN_SHARE = 0.8;

// The ticks at which the horses have spaced themselves, have all jumped, reach the line, and are frozen.
const SPACED_TICK = 200;
const CLEARED_TICK = 720;
const CROSSING_TICK = 944;
const END_TICK = CROSSING_TICK + CHEER_TICKS;
/** A winner's jockey stands up over the last ticks. */
const VICTORY_TICKS = 300;
/** In a tie, the picture freezes for this many ticks when the winners reach the finish line. */
const PHOTO_TICKS = 280;

// Speeds, where 1 is full speed.
const MAX_SPEED = 1.2;
/** The speed of the leader, and of the last horse, when all have jumped. */
const LEADER_SPEED = 0.22;
const CHASER_SPEED = 0.42;
/**
 * A horse's speed at `CROSSING_TICK`, divided by its average speed since `CLEARED_TICK`. So a winner
 * speeds up towards the line, and a beaten horse slows down.
 */
const WINNER_SPEED_RATIO = 1.3;
const BEATEN_SPEED_RATIO = 0.7;
/**
 * The limit for a path segment's starting speed divided by its average speed. With a much higher
 * ratio, the horse would pass the segment's end and then move backwards.
 */
const MAX_SPEED_RATIO = 2.8;
const SLOW_TICKS_PER_FRAME = 19;

/**
 * Returns each finisher's place after the fence, from 0 at the back to 1 at the front. The horses
 * keep the order that they had before the river card. So if the winner was behind, the player sees
 * it overtake the others. In a crowded finish every second horse drops back, so that it is not
 * hidden. The leader stays in front.
 */
function leadsOf(noses: readonly number[], isCrowded: boolean): number[] {
  const leader = noses.indexOf(Math.max(...noses));
  const stagger = isCrowded ? STAGGER_SHARE : 0;
  return noses.map((nose, index) => {
    const ahead = noses.filter((other) => other > nose).length;
    const byChance = 1 - ahead / Math.max(1, noses.length - 1);
    return stagger * ((index - leader) % 2 ? 0 : 1) + (1 - stagger) * byChance;
  });
}

/** A horse's path until all have jumped. It slows all the way, so the picture eases into slow motion. */
function pathOverFence(nose: number, line: number, lead: number): Waypoint[] {
  const byLead = (last: number, leader: number): number => last + (leader - last) * lead;
  const x = byLead(line - LAST_TO_LINE, line - LEADER_TO_LINE);
  const speed = byLead(CHASER_SPEED, LEADER_SPEED);
  const evenlySlowing = (2 * (x - nose)) / CLEARED_TICK - speed;
  return [
    { tick: 0, x: nose, speed: Math.min(MAX_SPEED, evenlySlowing) },
    { tick: CLEARED_TICK, x, speed },
  ];
}

/** A horse's path from there to its final position. A winner reaches the line at `CROSSING_TICK`. */
function pathToRest(
  landed: Waypoint,
  rest: number,
  line: number | undefined,
  isCrowded: boolean,
): Waypoint[] {
  const gain = isCrowded ? CROWDED_GAIN : BEATEN_GAIN;
  const x = line ?? landed.x + Math.min(gain, BEATEN_SHARE * (rest - landed.x));
  const average = (x - landed.x) / (CROSSING_TICK - CLEARED_TICK);
  // A horse with little room left stops early.
  if (landed.speed > MAX_SPEED_RATIO * average) {
    const slowing = (MAX_SPEED_RATIO * (rest - landed.x)) / landed.speed;
    return [{ tick: Math.min(END_TICK, CLEARED_TICK + slowing), x: rest, speed: 0 }];
  }
  const limit = (MAX_SPEED_RATIO * (rest - x)) / CHEER_TICKS;
  const ratio = line ? WINNER_SPEED_RATIO : BEATEN_SPEED_RATIO;
  return [
    { tick: CROSSING_TICK, x, speed: Math.min(limit, ratio * average) },
    { tick: END_TICK, x: rest, speed: 0 },
  ];
}

/** The frames from the landing to the end. Until `CLEARED_TICK` they are the same for every horse. */
function framesOfRunIn(lane: number, landing: number, salutes: boolean): TimedFrame[] {
  const pace = SLOW_TICKS_PER_FRAME;
  const shared = gallopFromLanding(landing, CLEARED_TICK, pace);
  const from = landing + shared.length * pace;
  const first = shared.length % GALLOP_FRAMES;
  if (!salutes) return [...shared, ...gallopAndFreeze(lane, from, END_TICK, first, pace)];
  const salute = END_TICK - VICTORY_TICKS;
  return [
    ...shared,
    ...gallop(from, salute, first, VICTORY_FIRST_FRAME, pace),
    ...playOnce('victory', salute, END_TICK),
  ];
}

/** Streaks of speed behind a winner that comes from behind, from its landing until the line. */
function surging(step: Step, lane: number): Move {
  const keyframes = [
    { transform: 'translateX(30%) scaleX(.3)', opacity: 0 },
    { transform: 'translateX(0) scaleX(1)', opacity: 1, offset: 0.45 },
    { transform: 'translateX(-15%) scaleX(1.2)', opacity: 0 },
  ];
  return step.move(`streaks-${lane}`, keyframes, CLEARED_TICK, END_TICK - 120);
}

export function planFinish(step: Step): Plan & { roll: Roll } {
  const { before, after } = step;
  const winners = winnersOf(step.to);
  const depths = depthsOf(step.to);
  const finishers = [...before.keys()].filter((lane) => Math.max(before[lane]!, after[lane]!) > 0);
  const runInDepths = runInDepthsOf(step.to);
  const isCrowded = isFinishCrowded(step.to);
  const leads = leadsOf(
    finishers.map((lane) => before[lane]!),
    isCrowded,
  );

  // In a tie, the picture freezes at the finish line, which delays everything after that.
  const photoTicks = winners.length > 1 ? PHOTO_TICKS : 0;
  const photoEndTick = CROSSING_TICK + photoTicks;
  const end = END_TICK + photoTicks;
  const delayed = (tick: number): number => (tick > CROSSING_TICK ? tick + photoTicks : tick);
  const shownAt = (tick: number): number[] =>
    tick === CROSSING_TICK ? [CROSSING_TICK, photoEndTick] : [delayed(tick)];

  const runners = finishers.map((lane, index) => {
    const depth = runInDepths[lane]!;
    const fence = SCENE_WIDTH + fenceOffset(depth, before.length) + TAKE_OFF_REACH;
    const line = SCENE_WIDTH + FENCE_GAP + finishOffset(depth, before.length);
    const path = pathOverFence(before[lane]!, line, leads[index]!);
    return {
      lane,
      line,
      path,
      takeOff: tickAt(path, fence),
      landing: tickAt(path, fence + JUMP_LENGTH),
    };
  });

  const horses = runners.flatMap(({ lane, line, path, takeOff, landing }): Move[] => {
    const wins = winners.includes(lane);
    const landed = path.at(-1)!;
    const rest = Math.max(after[lane]! + RIVER_ROLL, landed.x + 10);
    const runIn = pathToRest(landed, rest, wins ? line : undefined, isCrowded);
    const frames = [
      ...gallop(0, takeOff, heldFrameOf(lane), TAKE_OFF_FRAME),
      ...playOnce('jump', takeOff, landing),
      ...framesOfRunIn(lane, landing, wins && !photoTicks),
    ].map((frame) => ({ ...frame, at: delayed(frame.at) }));
    return [
      step.following(lane, [...path, ...runIn], ROLL, shownAt),
      ...step.jumping(lane, takeOff, landing),
      scatteringBrush(step, lane, (takeOff + landing) / 2, 120),
      ...step.sprite(lane, frames, 0, end),
      ...kickingEarth(step, lane, [
        [0, takeOff],
        [landing, CROSSING_TICK],
        [photoEndTick, end],
      ]),
      ...step.drifting(lane, [
        [0, 0],
        [SPACED_TICK, runInDepths[lane]! - lane],
        [photoEndTick + 60, runInDepths[lane]! - lane],
        [end, depths[lane]! - lane],
      ]),
    ];
  });

  const print = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }];
  const firstTakeOff = Math.min(CLEARED_TICK, ...runners.map(({ takeOff }) => takeOff));
  return {
    roll: ROLL,
    moves: [
      cameraMove(step, [
        [0, 'wide'],
        [durationOf(ROLL), 'wide'],
        [CROSSING_TICK, 'finishLine'],
        [photoEndTick, 'finishLine'],
        [end, 'after'],
      ]),
      wipe(step),
      ...step.scenery(ROLL),
      step.docking('river', 0),
      step.passing('fence-0', ROLL, 0),
      step.passing('finish', ROLL, FENCE_GAP),
      // The winning post is wider than the line, and must not show before the line enters.
      fade('winning-post', 'in', step.toMs(12), step.toMs(FENCE_GAP)),
      ...horses,
      ...hidingLabels(step, 140, end),
      ...(photoTicks
        ? [{ ...step.move('photo', print, CROSSING_TICK, photoEndTick), fill: 'none' as const }]
        : []),
      ...(winners.length && isComeback(step.to) ? [surging(step, winners[0]!)] : []),
      ...(winners.length ? celebrating(step, photoEndTick) : []),
    ],
    cues: [
      step.cue('jump', firstTakeOff),
      step.cue('flip', CLEARED_TICK),
      step.cue('cleared', CLEARED_TICK),
      step.cue('reveal', CROSSING_TICK),
    ],
  };
}
