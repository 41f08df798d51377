import type { ResolvedSpeed } from './speed.js';

export const MOTIONS = ['auto', 'full', 'reduced', 'none'] as const;
export type Motion = (typeof MOTIONS)[number];

/** All that a timeline needs to know of its context. */
export interface Playback {
  readonly resolved: ResolvedSpeed;
  readonly motion: Motion;
  readonly paused: boolean;
}
