import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, wholeRepeats } from '../geometry.js';
import { startLineOf } from '../places.js';
import { stageOf } from '../race.js';
import { cameraMove } from './camera-moves.js';
import { hidingLabels, kickingEarth } from './effects.js';
import type { Step } from './step.js';
import { run } from './strides.js';
import { glideToRest, type Roll } from './travel.js';

/** At the start, the ground moves this much further than it must to leave the line behind. */
const START_CLEARANCE = 100;

/** The tape springs up, and the ground carries the starting line out of the picture. */
function leavingStart(step: Step, roll: Roll, end: number): Move[] {
  const { left } = startLineOf(step.after.length);
  const lifting = [
    { transform: 'translateY(0)', opacity: 1 },
    { transform: 'translateY(-30%)', opacity: 0 },
  ];
  return [
    step.move('start', glideToRest(left, roll), 0, end),
    step.move('start-tape', lifting, 0, end / 6),
  ];
}

/** Plans a change of places with no fence: at the start, or when the percentages change. */
export function planPlaces(step: Step, settleMs: number): Plan {
  const { from, to, before, after } = step;
  const end = step.toTicks(settleMs);
  const isStart = stageOf(from) === 'idle';
  // The ground makes up what any horse loses, so that no horse seems to run backwards.
  const losses = before.map((nose, lane) => nose - after[lane]!);
  const loss = Math.max(isStart ? Math.max(...before) + START_CLEARANCE : 0, ...losses);
  const distance = stageOf(to) === 'river' ? 0 : wholeRepeats(loss);
  const braking = Math.min(distance / 2, GROUND_REPEAT);
  const roll = { cruise: distance - braking, braking };

  const horses = before.flatMap((nose, lane): Move[] => {
    if (nose === after[lane] && (nose < 0 || !distance)) return [];
    return [
      step.changingPlace(lane, 0, end),
      ...step.sprite(lane, run(lane, end), 0, end),
      ...kickingEarth(step, lane, [[0, end]]),
    ];
  });
  if (!horses.length) return { moves: [] };
  const camera = cameraMove(step, [
    [0, 'before'],
    [end, 'after'],
  ]);
  const start = isStart ? leavingStart(step, roll, end) : [];
  const scenery = distance ? step.scenery(roll, end) : [];
  return { moves: [camera, ...horses, ...start, ...scenery, ...hidingLabels(step, 0, end)] };
}
