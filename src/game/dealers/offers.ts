import { withoutUndefined } from '../../data/without-undefined.js';
import { HAND_CATEGORIES } from '../../poker/categories.js';
import { winningHands } from '../../poker/winning-hands.js';
import { priceOf } from '../price.js';
import type { Position, SideOdds, Table } from '../table.js';
import { cashOutOffer } from './cash-out.js';
import type { HouseRules } from './house-rules.js';

/** Calculates the exact chance and the price of each category of winning hand. */
function priceCategories({ hands, board }: Position, rtp: number): SideOdds[] {
  if (!hands.length) return [];
  const holeCards = hands.map((hand) => hand.cards);
  const { boards, counts } = winningHands(holeCards, board);
  return HAND_CATEGORIES.map((category) => ({
    category,
    percent: (100 * counts[category]) / boards,
    price: priceOf(counts[category], boards, rtp),
  }));
}

/**
 * Sets the fields for cash out and side bets, and removes those of a feature that is off. A round
 * that has used a feature keeps its record of that, so its bets are still paid correctly.
 *
 * `keptOdds` are the side odds that the player has already seen at this stage, if any.
 */
export function withOffers(table: Table, rules: HouseRules, keptOdds?: readonly SideOdds[]): Table {
  const { cashedOutMinor = 0, sideBets = [] } = table;
  return withoutUndefined({
    ...table,
    cashOutMinor: rules.cashOut ? cashOutOffer(table) : undefined,
    cashedOutMinor: rules.cashOut || cashedOutMinor ? cashedOutMinor : undefined,
    sideOdds: rules.sideBets ? (keptOdds ?? priceCategories(table, rules.rtp)) : undefined,
    sideBets: rules.sideBets || sideBets.length ? sideBets : undefined,
  });
}
