import { withoutUndefined } from '../../data/without-undefined.js';
import { HAND_CATEGORIES } from '../../poker/categories.js';
import { type BoardCounts, countBoards } from '../../poker/count-boards.js';
import { priceOf } from '../price.js';
import type { SideOdds, Table } from '../table.js';
import { cashOutOffer } from './cash-out.js';
import type { HouseRules } from './house-rules.js';

/** Calculates the exact chance and the price of each category of winning hand. */
const priceCategories = ({ boards, categories }: BoardCounts, rtp: number): SideOdds[] =>
  HAND_CATEGORIES.map((category) => ({
    category,
    percent: (100 * categories[category]) / boards,
    price: priceOf(categories[category], boards, rtp),
  }));

/**
 * Sets the fields for cash out and side bets, and removes those of a feature that is off. A round
 * that has used a feature keeps its record of that, so its bets are still paid correctly.
 *
 * `newCounts` are the counts of a stage that has just been dealt. Without them, the table is a
 * resumed one, and it keeps any side odds that the player has already seen.
 */
export function withOffers(table: Table, rules: HouseRules, newCounts?: BoardCounts): Table {
  const { hands, board, cashedOutMinor = 0, sideBets = [] } = table;

  function sideOdds(): readonly SideOdds[] {
    if (!newCounts && table.sideOdds) return table.sideOdds;
    if (!hands.length) return [];
    const holeCards = hands.map((hand) => hand.cards);
    return priceCategories(newCounts ?? countBoards({ hands: holeCards, board }), rules.rtp);
  }

  return withoutUndefined({
    ...table,
    cashOutMinor: rules.cashOut ? cashOutOffer(table, newCounts) : undefined,
    cashedOutMinor: rules.cashOut || cashedOutMinor ? cashedOutMinor : undefined,
    sideOdds: rules.sideBets ? sideOdds() : undefined,
    sideBets: rules.sideBets || sideBets.length ? sideBets : undefined,
  });
}
