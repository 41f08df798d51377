import { range } from '../../data/range.js';
import type { Cue, Move, Plan } from '../../timing/plan.js';
import {
  FENCE_CLEARANCE,
  FENCE_GAP,
  FENCE_STAGES,
  FENCE_WIDTH,
  HORSE_LENGTH,
  SCENE_WIDTH,
  slantAt,
  wholeRepeats,
} from '../geometry.js';
import type { Step } from './step.js';
import { JUMP_LENGTH, run } from './strides.js';
import { spanOf, type Roll } from './travel.js';

const BRAKING = 90;

/** How long a horse needs to fall back without meeting the fence it has just jumped. */
const fallingBack = (from: number, to: number): number => 1.2 * (from - to);

/** The flop or the turn: the horses hold their places over the fences, then take new ones. */
export function planFence(
  step: Step,
  stage: 'flop' | 'turn',
  settleTime: number,
): Plan & { roll: Roll } {
  const { before, after } = step;
  const settle = step.moment(settleTime);
  const lanes = [...before.keys()];
  const jumpers = lanes.filter((lane) => before[lane]! > 0);
  const entries = range(FENCE_STAGES[stage].fences).map((at) => at * FENCE_GAP);
  const signed = entries.at(-1)!;
  const approach = (lane: number): number =>
    SCENE_WIDTH + slantAt(lane, lanes.length) - before[lane]!;

  const atLeftEdge = signed + SCENE_WIDTH + FENCE_WIDTH;
  const gone = atLeftEdge + FENCE_CLEARANCE;
  const lastNose = Math.min(SCENE_WIDTH, ...jumpers.map((lane) => before[lane]!));
  const cleared = atLeftEdge - lastNose + HORSE_LENGTH;
  const drops = jumpers.map((lane) => fallingBack(before[lane]!, after[lane]!));
  const distance = wholeRepeats(Math.max(gone + BRAKING, cleared + Math.max(...drops) - BRAKING));
  const roll = { cruise: distance - BRAKING, braking: BRAKING };
  const pulledUp = Math.max(spanOf(roll), cleared + settle);

  const movesOf = (lane: number): Move[] => {
    if (!jumpers.includes(lane)) {
      if (after[lane]! < 0) return [];
      // A horse that was out has not jumped the fence, so it comes back once that has gone.
      const back = gone + settle;
      return [
        step.changingPlace(lane, gone, back),
        ...step.sprite(lane, run(lane, settle), gone, back),
      ];
    }
    const takeOff = approach(lane);
    const takeOffs = entries.map((entry) => entry + takeOff);
    const placed = cleared + Math.max(settle, fallingBack(before[lane]!, after[lane]!));
    const jump = step.jumping(lane, takeOff, takeOff + JUMP_LENGTH, FENCE_GAP);
    return [
      { ...jump, iterations: entries.length },
      step.changingPlace(lane, cleared, placed),
      ...step.sprite(lane, run(lane, pulledUp, takeOffs), 0, pulledUp),
    ];
  };

  const leading = Math.min(cleared - signed, ...jumpers.map(approach));
  return {
    roll,
    moves: [
      ...step.scenery(roll),
      step.docking(stage, signed),
      ...entries.map((entry) => step.passing(`fence-${(signed - entry) / FENCE_GAP}`, roll, entry)),
      ...lanes.flatMap(movesOf),
    ],
    cues: [
      ...entries.map((entry): Cue => ({ at: step.time(entry + leading), name: 'jump' })),
      ...(['flip', 'cleared', 'reveal'] as const).map((name) => ({ at: step.time(cleared), name })),
    ],
  };
}
