export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export type { LocalDealer } from './dealers/create-dealer.js';
export type { DealerOptions } from './dealers/house-rules.js';
export { httpDealer } from './dealers/http-dealer.js';
export { type LocalDealerOptions, localDealer } from './dealers/local-dealer.js';
export { recordedDealer } from './dealers/recorded-dealer.js';
export type { Advance, Bet, Dealer, GameState, Hand, Stage, Table } from './table.js';
