import { isRecord } from '../data/is-record.js';
import { HedgeError } from '../errors/hedge-error.js';
import { MAX_HANDS, MIN_HANDS } from '../input/hand-limits.js';
import { cannotUse } from '../input/text.js';
import {
  BOARD_SIZE,
  type CardList,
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

/** One hand's boards, and how many whole pots they come to. */
interface HandCount extends HandEquity {
  readonly pots: number;
}

function parseDead(options: unknown): string[] {
  if (isRecord(options)) return parseCards(options.dead);
  throw cannotUse(options, "options, as in { dead: 'Ah 3s' }");
}

function count(
  hands: unknown,
  board: unknown,
  options: unknown,
): { boards: number; counts: HandCount[] } {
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
    throw cannotUse(dead, `${toCome} cards left for the board, not ${left}`, 'bad-board');
  }

  const counts = holeCards.map(() => ({ wins: 0, ties: 0, pots: 0 }));
  let boards = 0;
  tallyWinners(holeCards, boardCards, dead).forEach((won, set) => {
    if (!won) return;
    const winners = counts.filter((_, hand) => set & (1 << hand));
    boards += won;
    for (const winner of winners) {
      winner[winners.length > 1 ? 'ties' : 'wins'] += won;
      winner.pots += won / winners.length;
    }
  });
  return { boards, counts };
}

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
  const { boards, counts } = count(hands, board, options);
  return { boards, hands: counts.map(({ wins, ties }) => ({ wins, ties })) };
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
  const { boards, counts } = count(hands, board, options);
  return counts.map(({ pots }) => (100 * pots) / boards);
}
