export { HedgeError, type HedgeErrorCode } from '../input/hedge-error.js';
export { resolveSpeed, scaleDelta } from './speed.js';
export type { Mode, ResolvedSpeed, SpeedChoice, SpeedRules } from './speed.js';
