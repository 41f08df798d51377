import type { ResolvedSpeed } from './speed.js';

export const MOTIONS = ['auto', 'full', 'reduced', 'none'] as const;
export type Motion = (typeof MOTIONS)[number];

/** What a timeline needs from the speed context. */
export interface Playback {
  readonly resolved: ResolvedSpeed;
  readonly motion: Motion;
  readonly paused: boolean;
}

/** Queries the device's preference for reduced motion. A simulated DOM has no `matchMedia`. */
export const reducedMotionQuery = (): MediaQueryList | undefined =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

/** Replaces `auto` with the device's preference. */
export function motionInEffect(motion: Motion): Exclude<Motion, 'auto'> {
  if (motion !== 'auto') return motion;
  return reducedMotionQuery()?.matches ? 'reduced' : 'full';
}
