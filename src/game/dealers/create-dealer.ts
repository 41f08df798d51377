import { HedgeError } from '../../errors/hedge-error.js';
import { badNumber, parseAmount, parseHandCount } from '../../input/numbers.js';
import { allBets, betListsFor } from '../bets.js';
import { checkTable, isRoundId } from '../check-table.js';
import { EMPTY_TABLE, hasUndecidedBet } from '../position.js';
import { combineBets } from '../price.js';
import type { Proof } from '../proof/proof.js';
import {
  type Advance,
  type Dealer,
  type RoundId,
  STAGES,
  type Table,
  nextStage,
} from '../table.js';
import { payCashOut } from './cash-out.js';
import type { Commitments } from './commitments.js';
import { type RoundCards, dealStage } from './deal-stage.js';
import { type DealerOptions, readHouseRules } from './house-rules.js';
import { withOffers } from './offers.js';
import { throwIfAborted } from './options.js';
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
  return withOffers(combined, rules);
}

/**
 * Makes a deep copy of plain data. `structuredClone` is missing in simulated DOMs such as jsdom. A
 * round trip through JSON is not safe either, because some old libraries change how arrays are
 * serialised.
 */
function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (!value || typeof value !== 'object') return value;
  const copy = { ...value };
  for (const key of Object.keys(copy) as (keyof typeof copy)[]) copy[key] = copyOf(copy[key]);
  return copy;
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
    return dealStage({ ...staked, roundId, proof }, from.handCount, cards, rules);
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
