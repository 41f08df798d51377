import { HedgeError } from '../parse/hedge-error.js';
import { quote } from '../parse/text.js';
import {
  BOARD_SIZE,
  type CardList,
  MAX_HANDS,
  MIN_HANDS,
  RANKS,
  SUITS,
  checkDistinct,
  checkFaceUp,
  parseBoard,
  parseCards,
  parseHands,
} from './cards.js';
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

export interface EquityOptions {
  /** Cards that are known to be out of the deck, such as those of folded hands. */
  readonly dead?: CardList | null;
}

/** The boards that one set of hands wins together. */
interface Showdown {
  readonly winners: readonly number[];
  readonly boards: number;
}

function parseDead(options: unknown): string[] {
  if (typeof options === 'object' && !Array.isArray(options)) {
    return parseCards((options as EquityOptions).dead);
  }
  throw new HedgeError(
    'bad-value',
    `Cannot use ${quote(options)}: expected options, as in { dead: 'Ah 3s' }.`,
  );
}

function countShowdowns(
  hands: unknown,
  board: unknown,
  options: unknown,
): { indexes: number[]; showdowns: Showdown[] } {
  const holeCards = parseHands(hands);
  const boardCards = parseBoard(board);
  const dead = parseDead(options ?? {});
  if (!holeCards.length) {
    throw new HedgeError('bad-hands', `No hands: expected ${MIN_HANDS} to ${MAX_HANDS}.`);
  }
  const gone = [...holeCards.flat(), ...boardCards, ...dead];
  checkDistinct(gone);
  checkFaceUp(gone);
  const left = RANKS.length * SUITS.length - gone.length;
  const toCome = BOARD_SIZE - boardCards.length;
  if (left < toCome) {
    throw new HedgeError(
      'bad-board',
      `Cannot complete the board: expected the dead cards to leave ${toCome} in the deck, not ${left}.`,
    );
  }

  const indexes = [...holeCards.keys()];
  const showdowns: Showdown[] = [];
  tallyWinners(holeCards, boardCards, dead).forEach((boards, set) => {
    if (boards) showdowns.push({ winners: indexes.filter((hand) => set & (1 << hand)), boards });
  });
  return { indexes, showdowns };
}

const totalBoards = (showdowns: readonly Showdown[]): number =>
  showdowns.reduce((sum, { boards }) => sum + boards, 0);

/**
 * Counts, exactly, the boards on which each of two to ten hands wins or ties.
 *
 * @example equity(['AcKd', 'QsJs'], 'Ah 3s 9d', { dead: 'Qd 2c' })
 * @throws {HedgeError} `bad-card`, `repeated-card`, `bad-hands`, `bad-board`, `bad-value` or `too-large`.
 */
export function equity(
  hands: CardList,
  board?: CardList | null,
  options?: EquityOptions | null,
): Equity {
  const { indexes, showdowns } = countShowdowns(hands, board, options);
  return {
    boards: totalBoards(showdowns),
    hands: indexes.map((hand) => {
      const won = showdowns.filter(({ winners }) => winners.includes(hand));
      const wins = totalBoards(won.filter(({ winners }) => winners.length === 1));
      return { wins, ties: totalBoards(won) - wins };
    }),
  };
}

/**
 * Each hand's share of the pot over every board, from 0 to 100. A tie is split evenly, so the
 * shares total 100.
 *
 * @example potShares('AcKd AhKs QsQd')
 * @throws {HedgeError} As `equity` does.
 */
export function potShares(
  hands: CardList,
  board?: CardList | null,
  options?: EquityOptions | null,
): number[] {
  const { indexes, showdowns } = countShowdowns(hands, board, options);
  const total = totalBoards(showdowns);
  return indexes.map((hand) => {
    const won = showdowns.filter(({ winners }) => winners.includes(hand));
    return (
      (100 * won.reduce((sum, { winners, boards }) => sum + boards / winners.length, 0)) / total
    );
  });
}
