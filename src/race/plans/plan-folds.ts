import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, wholeRepeats } from '../geometry.js';
import { hasReveal, stageOf, stepBetween, type Race } from '../race.js';
import { planFence } from './plan-fence.js';
import { planFinish } from './plan-finish.js';
import { planStep, type Pacing } from './plan-step.js';
import { Step } from './step.js';
import { gallop, once, run } from './strides.js';
import { spanOf, type Roll, type Waypoint } from './travel.js';

// Only a replay has folds, so the game's file leaves this out.

/** A horse that folds slows from full speed over this much ground. */
const FOLD_LENGTH = 60;
const VICTORY = 200;
const FADE = 160;

/** A horse comes to a stand, and the ground carries it away. */
function folding(step: Step, lane: number, roll: Roll): Move[] {
  const [nose, stopped] = [step.before[lane]!, 2 * FOLD_LENGTH];
  const way: Waypoint[] = [
    [0, nose, 1],
    [stopped, nose + FOLD_LENGTH, 0],
  ];
  return [step.following(lane, way, roll), ...step.sprite(lane, run(lane, stopped), 0, stopped)];
}

/** With no card to come, the others run on until those that fold are out of sight. One left wins. */
function planRunOn(step: Step, folds: readonly number[]): Plan {
  const { from, to, before, after } = step;
  const losses = before.map((nose, lane) => nose - after[lane]! + FOLD_LENGTH);
  const distance = wholeRepeats(Math.max(2 * VICTORY, ...losses));
  const roll = { cruise: distance - GROUND_REPEAT, braking: GROUND_REPEAT };
  const end = spanOf(roll);
  const reveal = end - VICTORY;
  const horses = to.runners.flatMap(({ state }, lane): Move[] => {
    if (folds.includes(lane)) return folding(step, lane, roll);
    if (before[lane]! < 0 && after[lane]! < 0) return [];
    const shots =
      state === 'winner'
        ? [...gallop(0, reveal, lane, 6), ...once('victory', reveal, end)]
        : run(lane, end);
    return [step.changingPlace(lane, 0, end), ...step.sprite(lane, shots, 0, end)];
  });
  const moves = [...horses, ...step.scenery(roll)];
  if (!hasReveal(from, to)) return { moves };
  return {
    moves: [...moves, ...step.cheering(reveal)],
    cues: [{ at: step.time(reveal), name: 'reveal' }],
  };
}

/** `planStep` for a race whose runners may fold, and which may be won with no river. */
export function planStepWithFolds(from: Race, to: Race, pacing: Pacing): Plan | undefined {
  const kind = stepBetween(from, to);
  if (!kind || pacing.reduced || !from.hands.length) return planStep(from, to, pacing);
  const { settle, trackSpeed } = pacing.durations;
  const step = new Step(from, to, trackSpeed);
  const folds = to.runners.flatMap(({ state }, lane) => {
    const leaves = state === 'folded' || (kind === 'river' && state === 'out');
    return leaves && step.before[lane]! > 0 ? lane : [];
  });
  if (kind === 'places') {
    const runsOn = stageOf(to) !== 'river' && (folds.length > 0 || hasReveal(from, to));
    return runsOn ? planRunOn(step, folds) : planStep(from, to, pacing);
  }

  const others = new Step(from, to, trackSpeed, folds);
  const { moves, cues, roll } =
    kind === 'river' ? planFinish(others) : planFence(others, kind, settle);
  const leaving = folds.flatMap((lane) => {
    if (kind !== 'river') return folding(step, lane, roll);
    // The ground stops too soon to carry it off.
    const keyframes = [{ opacity: 1 }, { opacity: 0 }];
    const fading = step.move(`runner-${lane}`, keyframes, spanOf(roll), spanOf(roll) + FADE);
    return [...folding(step, lane, roll), fading];
  });
  return { moves: [...moves, ...leaving], cues };
}
