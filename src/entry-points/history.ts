// `hedge-elements/history`: the parser for hand histories. It needs no DOM.

export { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
export type {
  ActionRecord,
  HandRecord,
  PlayerRecord,
  UnreadableHand,
} from '../history/hand-record.js';
export { parseHandHistory } from '../history/parse-hand-history.js';
export { decodeHand, encodeHand, type EncodeHandOptions } from '../history/hand-link.js';
