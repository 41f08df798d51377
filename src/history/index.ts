export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export type { HandRecord, PlayerRecord, UnreadableHand } from './hand-record.js';
export { parseHandHistory } from './parse-hand-history.js';
