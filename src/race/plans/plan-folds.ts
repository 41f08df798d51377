/* Plans for races in which players fold. Only a replay has folds, so the game does not load this. */

import type { Move, Plan } from '../../timing/plan.js';
import { GROUND_REPEAT, wholeRepeats } from '../geometry.js';
import { depthsOf } from '../places.js';
import { hasReveal, stageOf, stepBetween, winnersOf, type Race } from '../race.js';
import { cameraMove } from './camera-moves.js';
import { celebrating, hidingLabels, kickingEarth } from './effects.js';
import { planFence } from './plan-fence.js';
import { planFinish } from './plan-finish.js';
import { planStep, type Pacing } from './plan-step.js';
import { Step } from './step.js';
import { gallop, heldFrameOf, playOnce, run, VICTORY_FIRST_FRAME } from './strides.js';
import { durationOf, type Roll, type Waypoint } from './travel.js';

/** A horse that folds slows from full speed to a stop over this distance. */
const FOLD_LENGTH = 60;
const PULL_UP_TICKS = 40;
/** A horse plays the `pullUp` strip when its gallop would have reached this frame. */
const PULL_UP_FIRST_FRAME = 2;
const VICTORY_TICKS = 200;
const FADE_TICKS = 160;
/** After the river's betting, a winner's run lasts this long, and it reaches the line this early. */
const RUN_IN_TICKS = 520;
const RUN_IN_CROSSING_TICK = 140;

/** A horse pulls up, and the ground carries it out of the picture. */
function folding(step: Step, lane: number, roll: Roll): Move[] {
  const nose = step.before[lane]!;
  const stopped = 2 * FOLD_LENGTH;
  const path: Waypoint[] = [
    { tick: 0, x: nose, speed: 1 },
    { tick: stopped, x: nose + FOLD_LENGTH, speed: 0 },
  ];
  const frames = [
    ...gallop(0, stopped - PULL_UP_TICKS, heldFrameOf(lane), PULL_UP_FIRST_FRAME),
    ...playOnce('pullUp', stopped - PULL_UP_TICKS, stopped),
  ];
  return [
    step.following(lane, path, roll),
    ...step.sprite(lane, frames, 0, stopped),
    step.move(`spray-${lane}`, [{ opacity: 1 }, { opacity: 0 }], 0, stopped),
  ];
}

/** With no card to come, the others run on until those that fold are gone. The last one left wins. */
function planRunOn(step: Step, folds: readonly number[]): Plan {
  const { from, to, before, after } = step;
  const losses = before.map((nose, lane) => nose - after[lane]! + FOLD_LENGTH);
  const distance = wholeRepeats(Math.max(2 * VICTORY_TICKS, ...losses));
  const roll = { cruise: distance - GROUND_REPEAT, braking: GROUND_REPEAT };
  const end = durationOf(roll);
  const reveal = end - VICTORY_TICKS;
  const horses = to.runners.flatMap(({ state }, lane): Move[] => {
    if (folds.includes(lane)) return folding(step, lane, roll);
    if (before[lane]! < 0 && after[lane]! < 0) return [];
    const frames =
      state === 'winner'
        ? [
            ...gallop(0, reveal, heldFrameOf(lane), VICTORY_FIRST_FRAME),
            ...playOnce('victory', reveal, end),
          ]
        : run(lane, end);
    return [
      step.changingPlace(lane, 0, end),
      ...step.sprite(lane, frames, 0, end),
      ...kickingEarth(step, lane, [[0, end]]),
    ];
  });
  const camera = cameraMove(step, [
    [0, 'before'],
    [end, 'after'],
  ]);
  const moves = [camera, ...horses, ...step.scenery(roll), ...hidingLabels(step, 0, end)];
  if (!hasReveal(from, to)) return { moves };
  return { moves: [...moves, ...celebrating(step, reveal)], cues: [step.cue('reveal', reveal)] };
}

/** The horses have waited short of the line during the river's betting. Now the winners cross it. */
function planRunIn(step: Step): Plan {
  const end = RUN_IN_TICKS;
  const salute = end - VICTORY_TICKS;
  const winners = winnersOf(step.to);
  const [before, after] = [depthsOf(step.from), depthsOf(step.to)];
  const horses = winners.flatMap((lane) => {
    const frames =
      winners.length > 1
        ? run(lane, end)
        : [
            ...gallop(0, salute, heldFrameOf(lane), VICTORY_FIRST_FRAME),
            ...playOnce('victory', salute, end),
          ];
    return [
      step.changingPlace(lane, 0, end),
      ...step.drifting(lane, [
        [0, before[lane]! - lane],
        [RUN_IN_CROSSING_TICK, before[lane]! - lane],
        [end, after[lane]! - lane],
      ]),
      ...step.sprite(lane, frames, 0, end),
      ...kickingEarth(step, lane, [[0, end]]),
    ];
  });
  const camera = cameraMove(step, [
    [0, 'before'],
    [end, 'after'],
  ]);
  return {
    moves: [
      camera,
      ...horses,
      ...hidingLabels(step, 0, end),
      ...celebrating(step, RUN_IN_CROSSING_TICK),
    ],
    cues: [step.cue('reveal', RUN_IN_CROSSING_TICK)],
  };
}

/** Like `planStep`, for a race whose runners may fold, and which may be won before the river. */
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
    if (stageOf(to) === 'river' && hasReveal(from, to)) return planRunIn(step);
    const runsOn = stageOf(to) !== 'river' && (folds.length > 0 || hasReveal(from, to));
    return runsOn ? planRunOn(step, folds) : planStep(from, to, pacing);
  }

  const others = new Step(from, to, trackSpeed, folds);
  const { moves, cues, roll } =
    kind === 'river' ? planFinish(others) : planFence(others, kind, settle);
  const leaving = folds.flatMap((lane) => {
    if (kind !== 'river') return folding(step, lane, roll);
    // At the river the ground stops too soon to carry the horse away, so the horse fades out.
    const stops = durationOf(roll);
    const keyframes = [{ opacity: 1 }, { opacity: 0 }];
    const fading = step.move(`runner-${lane}`, keyframes, stops, stops + FADE_TICKS);
    return [...folding(step, lane, roll), fading];
  });
  return { moves: [...moves, ...leaving], cues };
}
