export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export { type CardList, parseCards } from './cards.js';
export { type Equity, type EquityOptions, type HandEquity, equity, potShares } from './equity.js';
