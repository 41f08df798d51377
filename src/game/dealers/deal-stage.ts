import { parseHandCount } from '../../input/numbers.js';
import { inPairs } from '../../poker/cards.js';
import { countBoards } from '../../poker/count-boards.js';
import { allBets, resultOf } from '../bets.js';
import { totalPayoutMinor } from '../price.js';
import { BOARD_LENGTHS, type Table, nextStage } from '../table.js';
import { type Random, drawCards } from './deck.js';
import type { HouseRules } from './house-rules.js';
import { withOffers } from './offers.js';
import { priceHands } from './price-hands.js';

/**
 * The cards of a round that are set before it starts. Any other card is picked at random when its
 * stage is dealt.
 */
export interface FixedCards {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
}

/** A round's fixed cards, and the random numbers for picking the other cards. */
export type RoundCards = FixedCards & { readonly random: Random };

/** Picks the hands of a new round. */
function pickHands(handCount: number, fixed: RoundCards): FixedCards {
  const hands = fixed.hands.length
    ? fixed.hands
    : inPairs(drawCards(2 * parseHandCount(handCount), fixed.board, fixed.random));
  return { hands, board: [] };
}

/** Adds the next stage's cards to a table's board. */
function pickBoard(table: Table, fixed: RoundCards): FixedCards {
  const boardLength = BOARD_LENGTHS[nextStage(table.stage)];
  const hands = table.hands.map((hand) => hand.cards);
  const dealt = [...hands.flat(), ...table.board];
  const due = boardLength - table.board.length;
  // The page may have changed the fixed cards since this round was saved. So a card that is
  // fixed for this stage may already be on the table. A random card then takes its place.
  const given = fixed.board
    .slice(table.board.length, boardLength)
    .filter((card) => !dealt.includes(card));
  const drawn = drawCards(due - given.length, [...dealt, ...fixed.board], fixed.random);
  return { hands, board: [...table.board, ...given, ...drawn] };
}

function payWinningBets(table: Table): Table {
  const winners = allBets(table).filter((bet) => resultOf(table, bet) === 'won');
  const paidMinor = totalPayoutMinor(winners);
  return {
    ...table,
    winMinor: paidMinor + (table.cashedOutMinor ?? 0),
    balanceMinor: table.balanceMinor + paidMinor,
  };
}

/**
 * Deals the next stage and prices it. The river also pays the winning bets. `handCount` is used only
 * for a new round that has no fixed hands.
 */
export function dealStage(
  table: Table,
  handCount: number,
  fixed: RoundCards,
  rules: HouseRules,
): Table {
  const stage = nextStage(table.stage);
  const isNewRound = stage === 'hole';
  const deal = isNewRound ? pickHands(handCount, fixed) : pickBoard(table, fixed);
  const counts = countBoards(deal);
  const dealt: Table = {
    ...table,
    ...(isNewRound && { bets: [], sideBets: [], winMinor: 0, cashedOutMinor: 0 }),
    stage,
    board: deal.board,
    hands: priceHands(deal, rules.rtp, counts),
  };
  return withOffers(stage === 'river' ? payWinningBets(dealt) : dealt, rules, counts);
}
