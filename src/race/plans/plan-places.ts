import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, START_NOSE, wholeRepeats } from '../geometry.js';
import { stageOf } from '../race.js';
import type { Step } from './step.js';
import { run } from './strides.js';
import { glideToRest } from './travel.js';

/** Enough to leave the stalls behind. */
const START_ROLL = 2 * GROUND_REPEAT;

/** New places with no fence: at the start, or when the percentages change. */
export function planPlaces(step: Step, settleTime: number): Plan {
  const { from, to, before, after } = step;
  const end = step.moment(settleTime);
  const isStart = stageOf(from) === 'idle';
  // The ground makes up what any horse loses, so that none runs backwards, until it stops at the river.
  const loss = Math.max(
    isStart ? START_ROLL : 0,
    ...before.map((nose, lane) => nose - after[lane]!),
  );
  const distance = stageOf(to) === 'river' ? 0 : wholeRepeats(loss);
  const braking = Math.min(distance / 2, GROUND_REPEAT);
  const roll = { cruise: distance - braking, braking };

  const horses = before.flatMap((nose, lane): Move[] => {
    if (nose === after[lane] && (nose < 0 || !distance)) return [];
    const moves = [step.changingPlace(lane, 0, end), ...step.sprite(lane, run(lane, end), 0, end)];
    if (!isStart) return moves;
    const passing = glideToRest(START_NOSE, roll).map((keyframe) => ({ ...keyframe, opacity: 1 }));
    return [...moves, step.move(`stall-${lane}`, passing, 0, end)];
  });
  return { moves: [...horses, ...(distance ? step.scenery(roll, end) : [])] };
}
