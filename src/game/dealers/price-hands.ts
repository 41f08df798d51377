import { BOARD_SIZE } from '../../poker/cards.js';
import { toChance } from '../../poker/chances.js';
import type { BoardCounts } from '../../poker/count-boards.js';
import type { Deal } from '../../poker/deal-input.js';
import { priceOf } from '../price.js';
import type { Hand, HandStatus } from '../table.js';

/** Calculates each hand's exact chances, price and status on this board, from the board's counts. */
export function priceHands(
  { hands, board }: Deal,
  rtp: number,
  { boards, hands: counts }: BoardCounts,
): Hand[] {
  const mostPaying = Math.max(...counts.map(({ wins, ties }) => wins + ties));

  function statusOf(paying: number): HandStatus {
    if (!paying) return 'dead';
    if (paying === boards) return board.length === BOARD_SIZE ? 'winner' : 'cant-lose';
    return paying === mostPaying ? 'favourite' : 'live';
  }

  return counts.map((count, hand) => {
    const paying = count.wins + count.ties;
    return {
      cards: hands[hand]!,
      ...toChance(count, boards),
      price: priceOf(paying, boards, rtp),
      status: statusOf(paying),
    };
  });
}
