import { HedgeError } from '../parse/hedge-error.js';
import { type CardList, parseBoard, parseHands, parseKnownCards } from './cards.js';
import { tallyWinners } from './tally.js';

export interface HandEquity {
  /** The boards on which the hand wins alone. */
  readonly wins: number;
  /** The boards on which it shares the win. */
  readonly ties: number;
}

export interface Equity {
  /** How many ways there are to complete the board. */
  readonly boards: number;
  readonly hands: HandEquity[];
}

/**
 * Counts, exactly, the boards on which each of two to six hands wins or ties.
 *
 * @example equity(['AcKd', 'QsJs'], 'Ah 3s 9d')
 * @throws {HedgeError} `bad-card`, `repeated-card`, `bad-hands`, `bad-board` or `too-large`.
 */
export function equity(hands: CardList, board?: CardList | null): Equity {
  const holeCards = parseHands(hands);
  const boardCards = parseBoard(board);
  if (!holeCards.length) throw new HedgeError('bad-hands', 'No hands: expected 2 to 6.');
  parseKnownCards([holeCards, boardCards]);

  const tally = tallyWinners(holeCards, boardCards);
  const boardsWhere = (counts: (winners: number) => unknown): number =>
    tally.reduce((sum, boards, winners) => (counts(winners) ? sum + boards : sum), 0);
  return {
    boards: boardsWhere(() => true),
    hands: holeCards.map((_, hand) => {
      const wins = tally[1 << hand]!;
      return { wins, ties: boardsWhere((winners) => winners & (1 << hand)) - wins };
    }),
  };
}
