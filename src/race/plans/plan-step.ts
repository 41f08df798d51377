import { range } from '../../data/range.js';
import type { Durations } from '../../timing/durations.js';
import { fade, lengthOf, type Cue, type Plan } from '../../timing/plan.js';
import { FENCE_STAGES, type FenceStage } from '../geometry.js';
import { hasReveal, stepBetween, type Race } from '../race.js';
import { planFence } from './plan-fence.js';
import { planFinish } from './plan-finish.js';
import { planPlaces } from './plan-places.js';
import { Step } from './step.js';

export interface Pacing {
  readonly durations: Durations;
  /** Whether the viewer has asked for reduced motion. The plan then only fades things. */
  readonly reduced: boolean;
}

/**
 * Plans a step for reduced motion. The cards fade in on their docks. The horses then fade out, the
 * camera cuts at the reveal, and they fade in at their new places.
 */
function planCrossFade(step: Step, stage: FenceStage | undefined, settleMs: number): Plan {
  const { from, to, before, after } = step;
  const lanes = [...before.keys()];
  if (!hasReveal(from, to)) {
    const moved = lanes.filter((lane) => before[lane] !== after[lane]);
    return { moves: moved.map((lane) => fade(`lane-${lane}`, 'in', settleMs)) };
  }
  // The fade out and the fade in are one move. Two moves on one property are not composited.
  const horses = lanes.map((lane) => ({
    target: `lane-${lane}`,
    keyframes: [{ opacity: 1 }, { opacity: 0 }, { opacity: 1 }],
    at: (settleMs * 2) / 3,
    duration: (settleMs * 2) / 3,
  }));
  const reveal: Cue = { at: settleMs, name: 'reveal' };
  if (!stage) return { moves: horses, cues: [reveal] };
  const jumps = range(FENCE_STAGES[stage].fences).map((fence): Cue => ({
    at: (fence * settleMs) / 3,
    name: 'jump',
  }));
  return {
    moves: [fade(stage, 'in', settleMs / 2), ...horses],
    cues: [...jumps, { at: settleMs, name: 'flip' }, { at: settleMs, name: 'cleared' }, reveal],
  };
}

function planFullMotion(step: Step, kind: FenceStage | 'places', settleMs: number): Plan {
  if (kind === 'places') return planPlaces(step, settleMs);
  return kind === 'river' ? planFinish(step) : planFence(step, kind, settleMs);
}

/** Adds the hoofbeats and the crowd, which last as long as the plan. The crowd roars at a finish. */
function withRaceSounds(plan: Plan, isFinish: boolean): Plan {
  const roar: Cue[] = isFinish ? [{ at: revealTime(plan), name: 'crowd' }] : [];
  const cues: Cue[] = [
    { at: 0, name: 'gallop' },
    { at: 0, name: 'crowd' },
    ...(plan.cues ?? []),
    ...roar,
  ];
  return { moves: plan.moves, cues };
}

/**
 * Plans the whole step from one race to the next, for the markup that `renderScene` makes. It
 * returns `undefined` when no step joins the two races, and the track then shows the new race at once.
 */
export function planStep(from: Race, to: Race, { durations, reduced }: Pacing): Plan | undefined {
  const kind = stepBetween(from, to);
  if (!kind) return undefined;
  const { settle, trackSpeed } = durations;
  const step = new Step(from, to, trackSpeed);
  const plan = reduced
    ? planCrossFade(step, kind === 'places' ? undefined : kind, settle)
    : planFullMotion(step, kind, settle);
  return withRaceSounds(plan, kind === 'river');
}

/** The time in a plan from which the step's outcome may be shown. */
export const revealTime = (plan: Plan): number =>
  plan.cues?.find(({ name }) => name === 'reveal')?.at ?? lengthOf(plan);
