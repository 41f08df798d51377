import { range } from '../../data/range.js';
import { fade, type Move, type Plan } from '../../timing/plan.js';
import {
  DOCKING,
  FENCE_CLEARANCE,
  FENCE_GAP,
  FENCE_REACH,
  FENCE_STAGES,
  fenceOffset,
  FENCE_WIDTH,
  GROUND_REPEAT,
  HORSE_LENGTH,
  SCENE_WIDTH,
  wholeRepeats,
} from '../geometry.js';
import { cameraMove, wipe, type CameraStop } from './camera-moves.js';
import { hidingLabels, kickingEarth, scatteringBrush, type Interval } from './effects.js';
import type { Step } from './step.js';
import { JUMP_LENGTH, run, TAKE_OFF_REACH } from './strides.js';
import { durationOf, type Roll } from './travel.js';

/** The ground slows to a stop over at least this distance. */
const BRAKING = 90;
/** The ground's movement is never extended beyond this, which limits the number of keyframes. */
const MAX_ROLL_TICKS = 4000;
/** At the flop, the camera takes this many ticks to zoom out. */
const OPENING_TICKS = 200;
const TRAY_RISING = [
  { transform: 'translateY(115%)', easing: 'ease-in-out' },
  { transform: 'translateY(0)' },
];
const FENCE_FADE_TICKS = 40;
/** A horse touches the top of the fence this many ticks after it leaves the ground. */
const BRUSH_DELAY = 58;

/** The minimum ticks for a horse to move back. If it moved faster, it could hit the fence behind it. */
const ticksToDropBack = (from: number, to: number): number => 1.2 * (from - to);

/** Extends a roll to `endTick`, so that no horse is still galloping after the ground has stopped. */
function lengthened(roll: Roll, endTick: number): Roll {
  if (endTick > MAX_ROLL_TICKS) return roll;
  const distance = Math.floor((endTick - BRAKING) / GROUND_REPEAT) * GROUND_REPEAT;
  const braking = endTick - distance;
  return distance - braking >= roll.cruise ? { cruise: distance - braking, braking } : roll;
}

/**
 * A fence's layer waits at the right edge until `entry`. The fence is slanted, so its far end would
 * already be visible. To hide it, we shift the drawing right inside the layer, and slide it back at
 * the ground's speed just before `entry`. The first fence enters at tick 0 and has no time to
 * slide, so it fades in.
 */
function nearing(step: Step, fence: number, entry: number): Move {
  if (!entry) return fade(`hedge-${fence}`, 'in', step.toMs(FENCE_FADE_TICKS));
  const keyframes = [FENCE_REACH, 0].map((x) => ({
    transform: `translateX(${(100 * x) / FENCE_WIDTH}%)`,
  }));
  return step.move(`hedge-${fence}`, keyframes, entry - FENCE_REACH, entry);
}

/**
 * Plans the flop or the turn. The horses keep their positions while they jump. When every horse has
 * jumped the last fence, the stage is revealed and they move to their new positions.
 */
export function planFence(
  step: Step,
  stage: 'flop' | 'turn',
  settleMs: number,
): Plan & { roll: Roll } {
  const { before, after } = step;
  const settleTicks = step.toTicks(settleMs);
  const lanes = [...before.keys()];
  const jumpers = lanes.filter((lane) => before[lane]! > 0);
  /** The tick at which each fence enters the scene. The last fence comes with the stage's post and cards. */
  const entries = range(FENCE_STAGES[stage].fences).map((fence) => fence * FENCE_GAP);
  const lastEntryTick = entries.at(-1)!;
  const hasSeveralFences = entries.length > 1;
  /** The ticks from a fence's entry until a horse leaves the ground. */
  const approach = (lane: number): number =>
    SCENE_WIDTH + fenceOffset(lane, lanes.length) + TAKE_OFF_REACH - before[lane]!;

  const leftEdgeTick = lastEntryTick + SCENE_WIDTH + FENCE_WIDTH;
  const fenceGoneTick = leftEdgeTick + FENCE_CLEARANCE;
  const lastNose = Math.min(SCENE_WIDTH, ...jumpers.map((lane) => before[lane]!));
  const clearedTick = leftEdgeTick - lastNose + HORSE_LENGTH;
  const drops = jumpers.map((lane) => ticksToDropBack(before[lane]!, after[lane]!));
  const distance = wholeRepeats(
    Math.max(fenceGoneTick + BRAKING, clearedTick + Math.max(...drops) - BRAKING),
  );
  const shortestRoll = { cruise: distance - BRAKING, braking: BRAKING };
  const gallopEndTick = Math.max(durationOf(shortestRoll), clearedTick + settleTicks);
  const roll = lengthened(shortestRoll, gallopEndTick);

  // A horse that was out did not jump the fence, so it can return only after the fence has left.
  const returners = lanes.filter((lane) => before[lane]! < 0 && after[lane]! > 0);
  const returning = (lane: number): Move[] => [
    step.changingPlace(lane, fenceGoneTick, fenceGoneTick + settleTicks),
    ...step.sprite(lane, run(lane, settleTicks), fenceGoneTick, fenceGoneTick + settleTicks),
  ];

  const jumping = (lane: number): Move[] => {
    const takeOffs = entries.map((entry) => entry + approach(lane));
    const first = takeOffs[0]!;
    const inPlaceTick =
      clearedTick + Math.max(settleTicks, ticksToDropBack(before[lane]!, after[lane]!));
    const stumblesAfter = after[lane]! < 0 ? clearedTick : undefined;
    const landings = [0, ...takeOffs.map((takeOff) => takeOff + JUMP_LENGTH)];
    const onGround = landings.map((landing, index): Interval => [
      landing,
      takeOffs[index] ?? gallopEndTick,
    ]);
    const atEachFence = [
      ...step.jumping(lane, first, first + JUMP_LENGTH, FENCE_GAP),
      scatteringBrush(step, lane, first + BRUSH_DELAY, FENCE_GAP),
    ];
    return [
      ...atEachFence.map((move) => ({ ...move, iterations: entries.length })),
      step.changingPlace(lane, clearedTick, inPlaceTick),
      ...step.sprite(lane, run(lane, gallopEndTick, { takeOffs, stumblesAfter }), 0, gallopEndTick),
      ...kickingEarth(step, lane, onGround),
    ];
  };

  const endTick = Math.max(gallopEndTick, returners.length ? fenceGoneTick + settleTicks : 0);
  // The camera stays zoomed out until the post has stopped, and every horse has jumped the last fence.
  const postStoppedTick = lastEntryTick + SCENE_WIDTH - FENCE_STAGES[stage].dock + DOCKING;
  const opening: CameraStop[] = hasSeveralFences
    ? [
        [0, 'before'],
        [OPENING_TICKS, 'wide'],
      ]
    : [[0, 'wide']];
  const closing: CameraStop[] = [
    [Math.max(clearedTick, postStoppedTick), 'wide'],
    [endTick, 'after'],
  ];

  const firstTakeOff = Math.min(clearedTick - lastEntryTick, ...jumpers.map(approach));
  return {
    roll,
    moves: [
      cameraMove(step, [...opening, ...closing]),
      ...(hasSeveralFences ? [step.move('tray', TRAY_RISING, 0, OPENING_TICKS)] : [wipe(step)]),
      ...step.scenery(roll),
      step.docking(stage, lastEntryTick),
      ...entries.flatMap((entry) => {
        const fence = (lastEntryTick - entry) / FENCE_GAP;
        const passing = step.passing(`fence-${fence}`, roll, entry);
        return hasSeveralFences ? [passing, nearing(step, fence, entry)] : [passing];
      }),
      ...jumpers.flatMap(jumping),
      ...returners.flatMap(returning),
      ...hidingLabels(step, clearedTick, endTick),
    ],
    cues: [
      ...entries.map((entry) => step.cue('jump', entry + firstTakeOff)),
      step.cue('flip', clearedTick),
      step.cue('cleared', clearedTick),
      step.cue('reveal', clearedTick),
    ],
  };
}
