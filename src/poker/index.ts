export { HedgeError, type HedgeErrorCode } from '../parse/hedge-error.js';
export { type CardList, parseCards } from './cards.js';
export { type Equity, type HandEquity, equity, potShares } from './equity.js';
