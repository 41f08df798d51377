// `hedge-elements/timing`: functions that let a page's own animations follow the game's speed.

export { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
export { animateInStep } from '../context/animate-in-step.js';
export { watchSpeed, type SpeedState } from '../context/watch-speed.js';
export { resolveSpeed, scaleDelta } from '../timing/speed.js';
export type { Mode, ResolvedSpeed, SpeedChoice, SpeedRules } from '../timing/speed.js';
