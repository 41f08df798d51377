export { HedgeError, type HedgeErrorCode } from '../input/hedge-error.js';
export type { LocalDealer } from './create-dealer.js';
export type { DealerOptions } from './house-rules.js';
export { type LocalDealerOptions, localDealer } from './local-dealer.js';
export { recordedDealer } from './recorded-dealer.js';
export type { Advance, Bet, Dealer, GameState, Hand, Stage, Table } from './table.js';
