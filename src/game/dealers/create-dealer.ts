import { HedgeError } from '../../errors/hedge-error.js';
import { badNumber, parseAmount, parseHandCount } from '../../input/numbers.js';
import { inPairs } from '../../poker/cards.js';
import { allBets, betListsFor, resultOf } from '../bets.js';
import { checkTable, isRoundId } from '../check-table.js';
import { EMPTY_TABLE, hasUndecidedBet } from '../position.js';
import { combineBets, totalPayoutMinor } from '../price.js';
import type { Proof } from '../proof/proof.js';
import {
  type Advance,
  BOARD_LENGTHS,
  type Dealer,
  type RoundId,
  STAGES,
  type Table,
  nextStage,
} from '../table.js';
import { payCashOut } from './cash-out.js';
import type { Commitments } from './commitments.js';
import { type Random, drawCards } from './deck.js';
import { type DealerOptions, readHouseRules } from './house-rules.js';
import { withOffers } from './offers.js';
import { throwIfAborted } from './options.js';
import { priceHands } from './price-hands.js';
import { type NextRoundId, nextSequentialRoundId } from './round-ids.js';
import { takeBets } from './take-bets.js';

/** A dealer that keeps its table in memory. */
export interface LocalDealer extends Dealer {
  load(options?: { signal?: AbortSignal }): Promise<Table>;
  /**
   * Takes the bets, deals the next stage and returns the new table. `from` is the request: it holds
   * the current round and stage, the bets placed at that stage, and the number of hands to deal.
   */
  advance(from: Advance, options?: { signal?: AbortSignal }): Promise<Table>;
  /**
   * Restores the starting balance for a player who has too little play money to bet.
   *
   * `leastMinor` is the smallest balance that is enough to play, in minor units. It defaults to the
   * minimum bet. The refill happens only when the balance is below `leastMinor` and every bet has
   * its result. The new balance is the starting balance or `leastMinor`, whichever is larger.
   *
   * @throws {HedgeError} If `leastMinor` is not a whole number from 0 to the maximum bet.
   */
  refill(leastMinor?: number): void;
}

/**
 * The cards of a round that are set before it starts. Any other card is picked at random when its
 * stage is dealt.
 */
export interface FixedCards {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
}

/** A round's fixed cards, and the random numbers for picking the other cards. */
type RoundCards = FixedCards & { readonly random: Random };

export type CardSource = (roundId: RoundId) => RoundCards;

/** Creates a dealer's first table, which is either empty or the one given as `resume`. */
export function openTable(options: DealerOptions, proof?: Proof): Table {
  const rules = readHouseRules(options);
  const { currency, minBetMinor, maxBetMinor, maxWinMinor } = rules;
  const table = checkTable({
    ...(options.resume ?? { ...EMPTY_TABLE, balanceMinor: rules.startingBalanceMinor }),
    currency,
    minBetMinor,
    maxBetMinor,
    maxWinMinor,
    // This dealer does not update `netMinor`, so a resumed value would become wrong.
    netMinor: undefined,
    proof,
  });
  const combined = { ...table, ...betListsFor(table, combineBets(allBets(table))) };
  // Like the prices of the hands, the side odds of a resumed stage stay as the player saw them.
  return withOffers(combined, rules, table.sideOdds);
}

/**
 * Makes a deep copy of plain data. `structuredClone` is missing in simulated DOMs such as jsdom. A
 * round trip through JSON is not safe either, because some old libraries change how arrays are
 * serialised.
 */
function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (!value || typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([key, field]: [string, unknown]) => [
    key,
    copyOf(field),
  ]);
  return Object.fromEntries(fields) as Value;
}

function parseLeastMinor(value: unknown, { maxBetMinor }: Table): number {
  const leastMinor = parseAmount(value);
  if (Number.isInteger(leastMinor) && leastMinor <= maxBetMinor) return leastMinor;
  throw badNumber(
    value,
    `a whole number of minor units, from 0 to the maximum bet of ${maxBetMinor}`,
  );
}

function checkAdvance(from: unknown): void {
  const { roundId, stage, bets, sideBets } = Object(from) as Advance;
  if (!Array.isArray(sideBets ?? [])) {
    throw new HedgeError('bad-value', 'Cannot read the side bets: expected an array.');
  }
  if (isRoundId(roundId) && STAGES.includes(stage) && Array.isArray(bets)) return;
  throw new HedgeError(
    'bad-value',
    'Cannot read the request to advance: expected { roundId, stage, bets, handCount }.',
  );
}

export function dealHands(
  table: Table,
  roundId: RoundId,
  handCount: number,
  fixed: RoundCards,
  rtp: number,
): Table {
  const cards = fixed.hands.length
    ? fixed.hands
    : inPairs(drawCards(2 * parseHandCount(handCount), fixed.board, fixed.random));
  const hands = priceHands(cards, [], rtp);
  const noBets = { bets: [], sideBets: [], winMinor: 0, cashedOutMinor: 0 };
  return { ...table, roundId, stage: 'hole', board: [], hands, ...noBets };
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

export function dealBoard(table: Table, fixed: RoundCards, rtp: number): Table {
  const stage = nextStage(table.stage);
  const holeCards = table.hands.map((hand) => hand.cards);
  const dealt = [...holeCards.flat(), ...table.board];
  const due = BOARD_LENGTHS[stage] - table.board.length;
  // A resumed round may already contain one of the fixed cards. That card is not dealt again.
  const given = fixed.board
    .slice(table.board.length, BOARD_LENGTHS[stage])
    .filter((card) => !dealt.includes(card));
  const drawn = drawCards(due - given.length, [...dealt, ...fixed.board], fixed.random);
  const board = [...table.board, ...given, ...drawn];
  const next = { ...table, stage, board, hands: priceHands(holeCards, board, rtp) };
  return stage === 'river' ? payWinningBets(next) : next;
}

/**
 * Creates the dealer behind `localDealer` and `recordedDealer`, which differ only in their cards.
 */
export function createDealer(
  options: DealerOptions,
  cardSource: CardSource,
  nextRoundId: NextRoundId = nextSequentialRoundId,
  commitments?: Commitments,
): LocalDealer {
  const rules = readHouseRules(options);
  let table = openTable(options, commitments?.open(options.resume));

  function dealNextStage(staked: Table, from: Advance): Table {
    const isDeal = nextStage(staked.stage) === 'hole';
    const roundId = isDeal ? nextRoundId(staked) : staked.roundId;
    const proof = commitments?.after(staked, roundId, from.clientSeed);
    const committedCards =
      proof &&
      commitments?.cardsOf(proof, isDeal ? parseHandCount(from.handCount) : staked.hands.length);
    const cards = { ...cardSource(roundId), ...committedCards };
    const dealt = isDeal
      ? dealHands(staked, roundId, from.handCount, cards, rules.rtp)
      : dealBoard(staked, cards, rules.rtp);
    return withOffers({ ...dealt, proof }, rules);
  }

  // These methods never await between reading the table and replacing it, so two requests cannot
  // interleave.
  return {
    async load(options) {
      throwIfAborted(options);
      return copyOf(table);
    },

    async advance(from, options) {
      throwIfAborted(options);
      checkAdvance(from);
      // A request for another round or stage is a duplicate or has arrived late, so ignore it and
      // return the current table.
      if (from.roundId === table.roundId && from.stage === table.stage) {
        table = dealNextStage(takeBets(payCashOut(table, from.cashOutMinor), from), from);
      }
      return copyOf(table);
    },

    refill(least) {
      const leastMinor = parseLeastMinor(least ?? table.minBetMinor, table);
      if (hasUndecidedBet(table) || table.balanceMinor >= leastMinor) return;
      table = { ...table, balanceMinor: Math.max(leastMinor, rules.startingBalanceMinor) };
    },
  };
}
