import { range } from '../../data/range.js';
import type { Durations } from '../../timing/durations.js';
import { fade, lengthOf, type Cue, type Plan } from '../../timing/plan.js';
import { FENCE_STAGES, type FenceStage } from '../geometry.js';
import { hasReveal, panOf, stepBetween, type Race } from '../race.js';
import { planFence } from './plan-fence.js';
import { planFinish } from './plan-finish.js';
import { planPlaces } from './plan-places.js';
import { Step } from './step.js';

export interface Pacing {
  readonly durations: Durations;
  /** Cross-fades instead of moving. */
  readonly reduced: boolean;
}

/** With reduced motion, the cards fade in where they dock; then the horses fade to their places. */
function planCrossFade(step: Step, stage: FenceStage | undefined, settle: number): Plan {
  const { from, to, before, after } = step;
  const lanes = [...before.keys()];
  const scenery = panOf(from) === panOf(to) ? [] : ['stands'];
  if (!hasReveal(from, to)) {
    const moved = lanes.flatMap((lane) => (before[lane] === after[lane] ? [] : `lane-${lane}`));
    return { moves: [...moved, ...scenery].map((target) => fade(target, 'in', settle)) };
  }
  // Out and in are one move: two on one property leave the compositor.
  const dips = [...lanes.map((lane) => `lane-${lane}`), ...scenery].map((target) => ({
    target,
    keyframes: [{ opacity: 1 }, { opacity: 0 }, { opacity: 1 }],
    at: (settle * 2) / 3,
    duration: (settle * 2) / 3,
  }));
  const reveal: Cue = { at: settle, name: 'reveal' };
  if (!stage) return { moves: dips, cues: [reveal] };
  const arrivals = stage === 'river' ? [stage, 'fence-0', 'finish'] : [stage];
  const jumps = range(FENCE_STAGES[stage].fences).map((fence): Cue => ({
    at: (fence * settle) / 3,
    name: 'jump',
  }));
  return {
    moves: [...arrivals.map((target) => fade(target, 'in', settle / 2)), ...dips],
    cues: [...jumps, { at: settle, name: 'flip' }, { at: settle, name: 'cleared' }, reveal],
  };
}

/** The whole way from one race to the next, for `renderScene`'s markup. `undefined` is a cut. */
export function planStep(from: Race, to: Race, { durations, reduced }: Pacing): Plan | undefined {
  const kind = stepBetween(from, to);
  if (!kind) return undefined;
  const { settle, trackSpeed } = durations;
  const step = new Step(from, to, trackSpeed);
  if (reduced) return planCrossFade(step, kind === 'places' ? undefined : kind, settle);
  if (kind === 'places') return planPlaces(step, settle);
  return kind === 'river' ? planFinish(step) : planFence(step, kind, settle);
}

/** When a step's outcome may be shown. */
export const revealTime = (plan: Plan): number =>
  plan.cues?.find(({ name }) => name === 'reveal')?.at ?? lengthOf(plan);
