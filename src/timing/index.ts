export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export { animateInStep } from '../controllers/animate-in-step.js';
export { watchSpeed, type SpeedState } from '../controllers/watch-speed.js';
export { resolveSpeed, scaleDelta } from './speed.js';
export type { Mode, ResolvedSpeed, SpeedChoice, SpeedRules } from './speed.js';
