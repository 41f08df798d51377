import type { ResolvedSpeed } from './speed.js';

export const MOTIONS = ['auto', 'full', 'reduced', 'none'] as const;
export type Motion = (typeof MOTIONS)[number];

/** All that a timeline needs to know of its context. */
export interface Playback {
  readonly resolved: ResolvedSpeed;
  readonly motion: Motion;
  readonly paused: boolean;
}

/** The device's wish for less motion. A DOM stand-in has no way to ask. */
export const reducedMotionQuery = (): MediaQueryList | undefined =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

export const motionInEffect = (motion: Motion): Exclude<Motion, 'auto'> =>
  motion !== 'auto' ? motion : reducedMotionQuery()?.matches ? 'reduced' : 'full';
