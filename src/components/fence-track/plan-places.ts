import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, START_NOSE, wholeRepeats } from './geometry.js';
import { FOLD_LENGTH, type Step } from './moves.js';
import { hasReveal, stageOf } from './race.js';
import { gallop, once, run } from './strides.js';
import { glideToRest, spanOf } from './travel.js';

/** Enough to leave the stalls behind. */
const START_ROLL = 2 * GROUND_REPEAT;
const VICTORY = 200;

/** New places with no fence: at the start, when percentages change, or when hands fold. */
export function planPlaces(step: Step, settleTime: number): Plan {
  const { from, to, before, after } = step;
  const lanes = [...before.keys()];
  const isStart = stageOf(from) === 'idle';
  // Past the river's fence the ground has stopped for good.
  const canRoll = stageOf(to) !== 'river';
  const folds = (lane: number): boolean => canRoll && step.folds(lane);
  const isWon = hasReveal(from, to);

  // The ground makes up what any horse loses, so that none runs backwards.
  const losses = lanes.map(
    (lane) => before[lane]! - after[lane]! + (folds(lane) ? FOLD_LENGTH : 0),
  );
  const distance = canRoll ? wholeRepeats(Math.max(isStart ? START_ROLL : 0, ...losses)) : 0;
  const braking = Math.min(distance / 2, GROUND_REPEAT);
  const roll = { cruise: distance - braking, braking };
  const isAtTrackSpeed = isWon || lanes.some(folds);
  const end = isAtTrackSpeed ? Math.max(spanOf(roll), 2 * VICTORY) : step.moment(settleTime);
  const reveal = end - VICTORY;

  const movesOf = (lane: number): Move[] => {
    if (folds(lane)) return step.folding(lane, roll);
    const wins = isWon && to.runners[lane]?.state === 'winner';
    if (before[lane] === after[lane] && !wins && (after[lane]! < 0 || !distance)) return [];
    const shots = wins
      ? [...gallop(0, reveal, lane, 6), ...once('victory', reveal, end)]
      : run(lane, end);
    return [step.changingPlace(lane, 0, end), ...step.sprite(lane, shots, 0, end)];
  };

  const rolled = isAtTrackSpeed ? spanOf(roll) : end;
  const moves = [...lanes.flatMap(movesOf), ...(distance ? step.scenery(roll, rolled) : [])];
  if (isStart) {
    const passing = glideToRest(START_NOSE, roll).map((keyframe) => ({ ...keyframe, opacity: 1 }));
    moves.push(...lanes.map((lane) => step.move(`stall-${lane}`, passing, 0, rolled)));
  }
  if (!isWon) return { moves };
  return {
    moves: [...moves, ...step.cheering(reveal)],
    cues: [{ at: step.time(reveal), name: 'reveal' }],
  };
}
