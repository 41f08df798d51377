// `hedge-elements/game`: the dealers and their types. It needs no DOM, so a server can import it.

export { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
export type { LocalDealer } from '../game/dealers/create-dealer.js';
export type { DealerOptions } from '../game/dealers/house-rules.js';
export { httpDealer } from '../game/dealers/http-dealer.js';
export { type LocalDealerOptions, localDealer } from '../game/dealers/local-dealer.js';
export { recordedDealer } from '../game/dealers/recorded-dealer.js';
export type { Proof } from '../game/proof/proof.js';
export { verifyDeal } from '../game/proof/verify-deal.js';
export type {
  Advance,
  Bet,
  Dealer,
  GameState,
  Hand,
  SideBet,
  SideOdds,
  Stage,
  Table,
} from '../game/table.js';
