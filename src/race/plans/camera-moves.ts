/* The moves of the camera. `camera.ts` explains how a shot is calculated. */

import type { Move } from '../../timing/plan.js';
import { WIDE_SHOT } from '../camera.js';
import type { Step } from './step.js';

/** The view sets the variables, so a plan does not depend on the size of the scene or on names. */
const SHOTS = {
  wide: WIDE_SHOT,
  before: 'var(--_shot-before)',
  finishLine: 'var(--_shot-finish-line)',
  after: 'var(--_shot-after)',
};

/** How long the streak of light that covers a cut takes to cross the picture. */
const WIPE_TICKS = 130;

/** The camera shows this shot at this tick. */
export type CameraStop = readonly [tick: number, shot: keyof typeof SHOTS];

/** Moves the camera smoothly from each stop to the next. The first stop is at tick 0. */
export function cameraMove(step: Step, stops: readonly CameraStop[]): Move {
  const [end] = stops.at(-1)!;
  const keyframes = stops.map(([tick, shot], index) => ({
    offset: end ? tick / end : index / (stops.length - 1),
    transform: SHOTS[shot],
    easing: 'cubic-bezier(.4,0,.3,1)',
  }));
  return step.move('camera', keyframes, 0, end);
}

/**
 * At the turn and the river, the fence and its post enter at once, and must be seen in the wide shot.
 * So the camera switches to that shot instantly. A streak of light crosses the picture to soften this.
 */
export const wipe = (step: Step): Move => ({
  ...step.move(
    'wipe',
    [
      { transform: 'translateX(0)', opacity: 1 },
      { transform: 'translateX(-100%)', opacity: 0.4 },
    ],
    0,
    WIPE_TICKS,
  ),
  easing: 'cubic-bezier(.2,.5,.5,1)',
  fill: 'none',
});
