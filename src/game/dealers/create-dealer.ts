import { HedgeError } from '../../parse/hedge-error.js';
import { parseHandCount } from '../../parse/numbers.js';
import { inPairs } from '../../poker/cards.js';
import { checkTable } from '../check-table.js';
import { type Random, drawCards } from './deck.js';
import { type DealerOptions, readHouseRules } from './house-rules.js';
import { priceHands } from './price-hands.js';
import { combineBets, totalPayoutMinor } from '../price.js';
import { EMPTY_TABLE } from '../ledger.js';
import {
  type Advance,
  BOARD_LENGTHS,
  type Dealer,
  STAGES,
  type Table,
  nextStage,
} from '../table.js';
import { takeBets } from './take-bets.js';

/** A dealer that keeps its table in memory. */
export interface LocalDealer extends Dealer {
  load(options?: { signal?: AbortSignal }): Promise<Table>;
  advance(from: Advance, options?: { signal?: AbortSignal }): Promise<Table>;
  /**
   * Restores the starting balance, if no stake is riding and the balance is under `leastMinor`: the
   * minimum bet, unless given.
   */
  refill(leastMinor?: number): void;
}

/** The cards of a round that are decided beforehand. The rest are drawn when they are due. */
export interface FixedCards {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
}

/** Where each round's cards come from. */
export type CardSource = (roundId: number) => FixedCards & { readonly random: Random };

type LocalTable = Table & { readonly roundId: number };

/** The table that a dealer with these options starts from. */
export function openTable(options: DealerOptions): LocalTable {
  const rules = readHouseRules(options);
  const { currency, minBetMinor, maxBetMinor, startingBalanceMinor: balanceMinor } = rules;
  const { roundId, ...table } = checkTable({
    ...(options.resume ?? { ...EMPTY_TABLE, balanceMinor }),
    currency,
    minBetMinor,
    maxBetMinor,
  });
  if (Number.isSafeInteger(roundId)) {
    return { roundId: roundId as number, ...table, bets: combineBets(table.bets) };
  }
  throw new HedgeError('bad-table', 'Cannot resume: expected roundId to be a whole number.');
}

function checkAdvance(from: unknown): void {
  const { roundId, stage, bets } = Object(from) as Advance;
  const namesRound = typeof roundId === 'number' || typeof roundId === 'string';
  if (namesRound && STAGES.includes(stage) && Array.isArray(bets)) return;
  throw new HedgeError(
    'bad-value',
    'Cannot read the advance: expected { roundId, stage, bets, handCount }.',
  );
}

function dealHands(
  table: LocalTable,
  handCount: number,
  cardSource: CardSource,
  rtp: number,
): LocalTable {
  const roundId = table.roundId + 1;
  const fixed = cardSource(roundId);
  const cards = fixed.hands.length
    ? fixed.hands
    : inPairs(drawCards(2 * parseHandCount(handCount), fixed.board, fixed.random));
  const hands = priceHands(cards, [], rtp);
  return { ...table, roundId, stage: 'hole', board: [], hands, bets: [], winMinor: 0 };
}

function dealBoard(table: LocalTable, cardSource: CardSource, rtp: number): LocalTable {
  const stage = nextStage(table.stage);
  const fixed = cardSource(table.roundId);
  const holeCards = table.hands.map((hand) => hand.cards);
  const dealt = [...holeCards.flat(), ...table.board];
  const due = BOARD_LENGTHS[stage] - table.board.length;
  // A resumed round may already hold a card that has since been fixed.
  const given = fixed.board
    .slice(table.board.length, BOARD_LENGTHS[stage])
    .filter((card) => !dealt.includes(card));
  const drawn = drawCards(due - given.length, [...dealt, ...fixed.board], fixed.random);
  const board = [...table.board, ...given, ...drawn];
  const hands = priceHands(holeCards, board, rtp);
  const winMinor = totalPayoutMinor(
    table.bets.filter((bet) => hands[bet.hand]!.status === 'winner'),
  );
  return { ...table, stage, board, hands, winMinor, balanceMinor: table.balanceMinor + winMinor };
}

/** The dealer behind `localDealer` and `recordedDealer`, which differ only in their cards. */
export function createDealer(options: DealerOptions, cardSource: CardSource): LocalDealer {
  const rules = readHouseRules(options);
  let table = openTable(options);

  // Nothing is awaited between reading the table and replacing it, so requests cannot interleave.
  return {
    async load({ signal } = {}) {
      signal?.throwIfAborted();
      return structuredClone(table);
    },

    async advance(from, { signal } = {}) {
      signal?.throwIfAborted();
      checkAdvance(from);
      if (from.roundId === table.roundId && from.stage === table.stage) {
        const staked = { ...takeBets(table, from.bets), roundId: table.roundId };
        table =
          nextStage(table.stage) === 'hole'
            ? dealHands(staked, from.handCount, cardSource, rules.rtp)
            : dealBoard(staked, cardSource, rules.rtp);
      }
      return structuredClone(table);
    },

    refill(leastMinor = table.minBetMinor) {
      const isRiding = table.stage !== 'river' && table.bets.length > 0;
      if (isRiding || table.balanceMinor >= leastMinor) return;
      table = { ...table, balanceMinor: Math.max(leastMinor, rules.startingBalanceMinor) };
    },
  };
}
