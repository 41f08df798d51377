import { range } from '../../data/range.js';
import type { Move, Plan } from '../../timing/plan.js';
import {
  DOCKING,
  FENCE_CLEARANCE,
  FENCE_GAP,
  FENCE_STAGES,
  FENCE_WIDTH,
  GROUND_REPEAT,
  HORSE_LENGTH,
  SCENE_WIDTH,
  slantAt,
  wholeRepeats,
} from '../geometry.js';
import { cameraMove, wipe, type CameraStop } from './camera-moves.js';
import { hidingLabels, kickingEarth, scatteringBrush, type Interval } from './effects.js';
import type { Step } from './step.js';
import { JUMP_LENGTH, run } from './strides.js';
import { durationOf, type Roll } from './travel.js';

/** The ground slows to a stop over at least this distance. */
const BRAKING = 90;
/** This keeps the keyframes few when a host asks for a very fast track and a very slow settle. */
const MAX_ROLL = 4000;
/** At the flop the camera opens out over this many ticks, before any horse reaches a fence. */
const OPENING_TICKS = 200;
/** A horse brushes the top of the hedge this many ticks after its take-off. */
const BRUSH_DELAY = 58;

/** The ticks that a horse needs to drop back without meeting the fence that it has just jumped. */
const ticksToDropBack = (from: number, to: number): number => 1.2 * (from - to);

/** Makes the ground keep moving until the tick `end`, so that no horse gallops on the spot. */
function lengthened(roll: Roll, end: number): Roll {
  if (end > MAX_ROLL) return roll;
  const distance = Math.floor((end - BRAKING) / GROUND_REPEAT) * GROUND_REPEAT;
  const braking = end - distance;
  return distance - braking >= roll.cruise ? { cruise: distance - braking, braking } : roll;
}

/**
 * Plans the flop or the turn. The horses hold their places over the fences. When the last horse has
 * cleared the signed fence, the stage is revealed and they move to their new places.
 */
export function planFence(
  step: Step,
  stage: 'flop' | 'turn',
  settleMs: number,
): Plan & { roll: Roll } {
  const { before, after } = step;
  const settle = step.toTicks(settleMs);
  const lanes = [...before.keys()];
  const jumpers = lanes.filter((lane) => before[lane]! > 0);
  /** The tick at which each fence enters the scene. The last fence is the signed one. */
  const entries = range(FENCE_STAGES[stage].fences).map((fence) => fence * FENCE_GAP);
  const signed = entries.at(-1)!;
  /** The ticks from a fence's entry until it reaches a horse's nose. */
  const approach = (lane: number): number =>
    SCENE_WIDTH + slantAt(lane, lanes.length) - before[lane]!;

  const atLeftEdge = signed + SCENE_WIDTH + FENCE_WIDTH;
  const gone = atLeftEdge + FENCE_CLEARANCE;
  const lastNose = Math.min(SCENE_WIDTH, ...jumpers.map((lane) => before[lane]!));
  const cleared = atLeftEdge - lastNose + HORSE_LENGTH;
  const drops = jumpers.map((lane) => ticksToDropBack(before[lane]!, after[lane]!));
  const distance = wholeRepeats(Math.max(gone + BRAKING, cleared + Math.max(...drops) - BRAKING));
  const shortestRoll = { cruise: distance - BRAKING, braking: BRAKING };
  const frozen = Math.max(durationOf(shortestRoll), cleared + settle);
  const roll = lengthened(shortestRoll, frozen);

  // A horse that was out has not jumped the fence, so it can only come back once that has gone.
  const returners = lanes.filter((lane) => before[lane]! < 0 && after[lane]! > 0);
  const returning = (lane: number): Move[] => [
    step.changingPlace(lane, gone, gone + settle),
    ...step.sprite(lane, run(lane, settle), gone, gone + settle),
  ];

  const jumping = (lane: number): Move[] => {
    const takeOffs = entries.map((entry) => entry + approach(lane));
    const first = takeOffs[0]!;
    const placed = cleared + Math.max(settle, ticksToDropBack(before[lane]!, after[lane]!));
    const stumblesAfter = after[lane]! < 0 ? cleared : undefined;
    const landings = [0, ...takeOffs.map((takeOff) => takeOff + JUMP_LENGTH)];
    const onGround = landings.map((landing, index): Interval => [
      landing,
      takeOffs[index] ?? frozen,
    ]);
    const iterations = entries.length;
    return [
      { ...step.jumping(lane, first, first + JUMP_LENGTH, FENCE_GAP), iterations },
      { ...scatteringBrush(step, lane, first + BRUSH_DELAY, FENCE_GAP), iterations },
      step.changingPlace(lane, cleared, placed),
      ...step.sprite(lane, run(lane, frozen, { takeOffs, stumblesAfter }), 0, frozen),
      ...kickingEarth(step, lane, onGround),
    ];
  };

  const end = Math.max(frozen, returners.length ? gone + settle : 0);
  // The camera stays wide until the post has docked, and the last horse is over the fence.
  const docked = signed + SCENE_WIDTH - FENCE_STAGES[stage].dock + DOCKING;
  const opening: CameraStop[] = signed
    ? [
        [0, 'before'],
        [OPENING_TICKS, 'wide'],
      ]
    : [[0, 'wide']];
  const closing: CameraStop[] = [
    [Math.max(cleared, docked), 'wide'],
    [end, 'after'],
  ];

  const firstTakeOff = Math.min(cleared - signed, ...jumpers.map(approach));
  return {
    roll,
    moves: [
      cameraMove(step, [...opening, ...closing]),
      ...(signed ? [] : [wipe(step)]),
      ...step.scenery(roll),
      step.docking(stage, signed),
      ...entries.map((entry) => step.passing(`fence-${(signed - entry) / FENCE_GAP}`, roll, entry)),
      ...jumpers.flatMap(jumping),
      ...returners.flatMap(returning),
      ...hidingLabels(step, cleared, end),
    ],
    cues: [
      ...entries.map((entry) => step.cue('jump', entry + firstTakeOff)),
      step.cue('flip', cleared),
      step.cue('cleared', cleared),
      step.cue('reveal', cleared),
    ],
  };
}
