// `hedge-elements/poker`: the card parser and the exact odds. It needs no DOM.

export { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
export { type CardList, parseCards } from '../poker/cards.js';
export type { HandCategory } from '../poker/categories.js';
export { type HandDescription, describeHand } from '../poker/describe-hand.js';
export { type Equity, type HandEquity, equity, potShares } from '../poker/equity.js';
export { type WinningHands, winningHands } from '../poker/winning-hands.js';
