import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, wholeRepeats } from '../geometry.js';
import { stageOf } from '../race.js';
import { cameraMove } from './camera-moves.js';
import { hidingLabels, kickingEarth } from './effects.js';
import type { Step } from './step.js';
import { run } from './strides.js';
import { glideToRest } from './travel.js';

/** At the start, the ground carries every stall at least this far out of the picture. */
const STALL_CLEARANCE = 100;

/** Plans a change of places with no fence: at the start, or when the percentages change. */
export function planPlaces(step: Step, settleMs: number): Plan {
  const { from, to, before, after } = step;
  const end = step.toTicks(settleMs);
  const isStart = stageOf(from) === 'idle';
  // The ground makes up what any horse loses, so that no horse seems to run backwards.
  const losses = before.map((nose, lane) => nose - after[lane]!);
  const loss = Math.max(isStart ? Math.max(...before) + STALL_CLEARANCE : 0, ...losses);
  const distance = stageOf(to) === 'river' ? 0 : wholeRepeats(loss);
  const braking = Math.min(distance / 2, GROUND_REPEAT);
  const roll = { cruise: distance - braking, braking };

  const horses = before.flatMap((nose, lane): Move[] => {
    if (nose === after[lane] && (nose < 0 || !distance)) return [];
    const moves = [
      step.changingPlace(lane, 0, end),
      ...step.sprite(lane, run(lane, end), 0, end),
      ...kickingEarth(step, lane, [[0, end]]),
    ];
    if (!isStart) return moves;
    const passing = glideToRest(nose, roll).map((keyframe) => ({ ...keyframe, opacity: 1 }));
    return [...moves, step.move(`stall-${lane}`, passing, 0, end)];
  });
  if (!horses.length) return { moves: [] };
  const camera = cameraMove(step, [
    [0, 'before'],
    [end, 'after'],
  ]);
  const scenery = distance ? step.scenery(roll, end) : [];
  return { moves: [camera, ...horses, ...scenery, ...hidingLabels(step, 0, end)] };
}
