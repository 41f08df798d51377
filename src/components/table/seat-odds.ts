import { priceHands } from '../../game/dealers/price-hands.js';
import { DEFAULT_RTP } from '../../game/price.js';
import type { Hand } from '../../game/table.js';
import {
  checkDistinct,
  checkFaceUp,
  FACE_DOWN,
  parseBoard,
  type CardList,
} from '../../poker/cards.js';
import { standingsOf } from '../../poker/standing.js';

/** What a table outside a game tells each of its hands. */
export interface SeatOdds extends Hand {
  readonly board: readonly string[];
  readonly outs: readonly string[] | null;
}

/** Validates a board, and prices the hands on it. Face-down hands have no odds. */
export function readSeatOdds(hands: readonly (readonly string[])[], given: CardList): SeatOdds[] {
  const board = parseBoard(given);
  checkFaceUp(board);
  checkDistinct([...hands.flat(), ...board]);
  if (!hands.length || hands.flat().includes(FACE_DOWN)) return [];
  const standings = standingsOf(hands, board);
  return priceHands(hands, board, DEFAULT_RTP).map((hand, seat) => ({
    ...hand,
    board,
    outs: standings[seat]?.outs ?? null,
  }));
}
