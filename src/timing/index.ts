export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export { resolveSpeed, scaleDelta } from './speed.js';
export type { Mode, ResolvedSpeed, SpeedChoice, SpeedRules } from './speed.js';
