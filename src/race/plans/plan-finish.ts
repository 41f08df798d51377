/*
 * Plans the river. The ground stops, the horses bunch together and jump, and the winners run past
 * the line. The line is only two horse lengths beyond the fence, so the last part is in slow motion.
 *
 * Positions in this file are measured along the moving ground, from the point that is at the scene's
 * left edge when the stage starts.
 */

import { fade, type Move, type Plan } from '../../timing/plan.js';
import { GALLOP_FRAMES, TAKE_OFF_FRAME } from '../art/horse/poses.js';
import {
  DOCKING,
  FENCE_GAP,
  HEDGE_WIDTH,
  HORSE_LENGTH,
  RIVER_ROLL,
  SCENE_WIDTH,
  slantAt,
} from '../geometry.js';
import { depthsOf } from '../places.js';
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
  VICTORY_FIRST_FRAME,
  type TimedFrame,
} from './strides.js';
import { durationOf, tickAt, type Roll, type Waypoint } from './travel.js';

const ROLL: Roll = { cruise: RIVER_ROLL - DOCKING, braking: DOCKING };
/** The distance from the leader's nose to the last horse's, at the fence and after it. */
const SPREAD_AT_FENCE = 110;
const SPREAD_AFTER_FENCE = 36;
/** The share of that distance that separates neighbouring lanes. The rest follows the chances. */
const STAGGER_SHARE = 0.65;

// The ticks at which the horses have bunched, have all jumped, reach the line, and are frozen.
const BUNCHED_TICK = 448;
const CLEARED_TICK = 720;
const CROSSING_TICK = 944;
const END_TICK = CROSSING_TICK + CHEER_TICKS;
/** A winner's jockey stands up over the last ticks. */
const VICTORY_TICKS = 300;
/** How long a dead heat is held on the line. */
const PHOTO_TICKS = 280;

// Speeds, where 1 is full speed.
const TAKE_OFF_SPEED = 0.66;
const RUN_IN_SPEED = 0.4;
const SLOW_TICKS_PER_FRAME = 17;

/**
 * Returns each horse's place in the bunch, from 0 at the back to 1 at the front. Every second lane
 * drops back, so that the horses do not form a column. The leader's lane stays in front.
 */
function leadsOf(noses: readonly number[]): number[] {
  const front = Math.max(...noses);
  const back = Math.min(...noses.filter((nose) => nose > 0));
  const leader = noses.indexOf(front);
  return noses.map((nose, lane) => {
    const byChance = 1 - Math.min(1, (front - nose) / Math.max(SPREAD_AT_FENCE, front - back));
    const byLane = (lane - leader) % 2 === 0 ? 1 : 0;
    return STAGGER_SHARE * byLane + (1 - STAGGER_SHARE) * byChance;
  });
}

/** A horse's path up to the fence and over it. `lead` is 1 for the leader, and 0 for the last horse. */
function pathOverFence(nose: number, fence: number, lead: number): Waypoint[] {
  const closedUp = fence - SPREAD_AT_FENCE * (1 - lead);
  const landed = fence + HEDGE_WIDTH + HORSE_LENGTH + SPREAD_AFTER_FENCE * lead;
  return [
    { tick: 0, x: nose, speed: Math.min(1.2, (closedUp - nose) / BUNCHED_TICK) },
    { tick: BUNCHED_TICK, x: closedUp, speed: TAKE_OFF_SPEED },
    { tick: CLEARED_TICK, x: landed, speed: RUN_IN_SPEED },
  ];
}

/** A horse's path from its landing to its final position. A winner reaches the line at `CROSSING_TICK`. */
function pathToRest(landed: number, rest: number, line: number | undefined): Waypoint[] {
  if (line !== undefined) {
    return [
      { tick: CROSSING_TICK, x: line, speed: RUN_IN_SPEED * 1.3 },
      { tick: END_TICK, x: rest, speed: 0 },
    ];
  }
  // If the horse took any longer to slow down, it would pass its final position and have to move back.
  const slowing = (2.8 * (rest - landed)) / RUN_IN_SPEED;
  return [{ tick: Math.min(END_TICK, CLEARED_TICK + slowing), x: rest, speed: 0 }];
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
  return step.move(`streaks-${lane}`, keyframes, CLEARED_TICK + 80, END_TICK - 60);
}

/** Keyframes that take a winner out of its lane, by some lane gaps towards the viewer. */
export const driftKeyframes = (drift: number): Keyframe[] =>
  [0, drift].map((gaps) => ({
    transform: `translateY(calc(${gaps} * var(--_hedge-lane-gap) * var(--_u)))`,
    easing: 'ease-in-out',
  }));

export function planFinish(step: Step): Plan & { roll: Roll } {
  const { before, after } = step;
  const winners = winnersOf(step.to);
  const depths = depthsOf(step.to);
  const finishers = [...before.keys()].filter((lane) => Math.max(before[lane]!, after[lane]!) > 0);
  const leads = leadsOf(before);

  // A dead heat stops the picture on the line, which delays everything after it.
  const photoTicks = winners.length > 1 ? PHOTO_TICKS : 0;
  const photoEndTick = CROSSING_TICK + photoTicks;
  const end = END_TICK + photoTicks;
  const delayed = (tick: number): number => (tick > CROSSING_TICK ? tick + photoTicks : tick);
  const shownAt = (tick: number): number[] =>
    tick === CROSSING_TICK ? [CROSSING_TICK, photoEndTick] : [delayed(tick)];

  const runners = finishers.map((lane) => {
    const fence = SCENE_WIDTH + slantAt(lane, before.length);
    const path = pathOverFence(before[lane]!, fence, leads[lane]!);
    return {
      lane,
      fence,
      path,
      takeOff: tickAt(path, fence),
      landing: tickAt(path, fence + JUMP_LENGTH),
    };
  });

  const horses = runners.flatMap(({ lane, fence, path, takeOff, landing }): Move[] => {
    const wins = winners.includes(lane);
    const landed = path.at(-1)!.x;
    const rest = Math.max(after[lane]! + RIVER_ROLL, landed + 10);
    const runIn = pathToRest(landed, rest, wins ? fence + FENCE_GAP : undefined);
    const frames = [
      ...gallop(0, takeOff, heldFrameOf(lane), TAKE_OFF_FRAME),
      ...playOnce('jump', takeOff, landing),
      ...framesOfRunIn(lane, landing, wins && !photoTicks),
    ].map((frame) => ({ ...frame, at: delayed(frame.at) }));
    const drift = driftKeyframes(depths[lane]! - lane);
    return [
      step.following(lane, [...path, ...runIn], ROLL, shownAt),
      step.jumping(lane, takeOff, landing),
      scatteringBrush(step, lane, (takeOff + landing) / 2, 120),
      ...step.sprite(lane, frames, 0, end),
      ...kickingEarth(step, lane, [
        [0, takeOff],
        [landing, CROSSING_TICK],
        [photoEndTick, end],
      ]),
      ...(depths[lane] !== lane
        ? [step.move(`runner-${lane}`, drift, photoEndTick + 60, end)]
        : []),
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
