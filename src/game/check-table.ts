// Validates the tables that dealers send. Each error names the field, such as `hands[1].price`.

import { HedgeError } from '../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MIN_HANDS } from '../input/hand-limits.js';
import { describeChoices } from '../input/text.js';
import { parseKnownCards } from '../poker/cards.js';
import { HAND_CATEGORIES } from '../poker/categories.js';
import { fail } from './bad-field.js';
import { canBePaid } from './bet-refusal.js';
import { allBets } from './bets.js';
import { parseCurrency } from './money.js';
import { checkProofField } from './proof/check-proof.js';
import {
  type AnyBet,
  BETTING_STAGES,
  BOARD_LENGTHS,
  type Bet,
  CASH_OUT_STAGES,
  HAND_STATUSES,
  type Hand,
  type Position,
  type RoundId,
  STAGES,
  type SideBet,
  type SideOdds,
  type Stage,
  type Table,
} from './table.js';

/** This is higher than any fair price, and low enough for payouts to be calculated exactly. */
const MAX_PRICE = 1e9;

/** Runs another parser on a field, and adds the field's name to any error. */
function parseField<Value>(field: string, value: unknown, parse: (value: unknown) => Value): Value {
  try {
    return parse(value);
  } catch (cause) {
    throw new HedgeError('bad-table', `${field}: ${(cause as Error).message}`, { cause });
  }
}

const checkObject = (field: string, value: unknown): Record<string, unknown> =>
  value && typeof value === 'object'
    ? (value as Record<string, unknown>)
    : fail(field, value, 'an object');

function checkList<Item>(
  field: string,
  value: unknown,
  check: (field: string, item: unknown) => Item,
): Item[] {
  if (!Array.isArray(value)) fail(field, value, 'an array');
  // Use a loop, because `map` would skip the missing items of a sparse array without reporting
  // them.
  const items: Item[] = [];
  for (const item of value) items.push(check(`${field}[${items.length}]`, item));
  return items;
}

const checkOneOf = <Word>(field: string, value: unknown, words: readonly Word[]): Word =>
  words.includes(value as Word) ? (value as Word) : fail(field, value, describeChoices(words));

const checkRange = (field: string, value: unknown, min: number, max: number): number =>
  typeof value === 'number' && value >= min && value <= max
    ? value
    : fail(field, value, `a number from ${min} to ${max}`);

const checkWholeNumber = (field: string, value: unknown, min = 0): number =>
  Number.isSafeInteger(value) && (value as number) >= min
    ? (value as number)
    : fail(field, value, `a whole number, ${min} or more`);

export const checkInteger = (field: string, value: unknown): number =>
  Number.isSafeInteger(value) ? (value as number) : fail(field, value, 'a whole number');

/**
 * A numeric id must be below 2^53. JSON numbers are read as doubles, so a larger id may already
 * have been rounded.
 */
export const isRoundId = (value: unknown): value is RoundId =>
  typeof value === 'string' ||
  (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER);

function checkCards(field: string, value: unknown, count: number): string[] {
  const read = Array.isArray(value) && parseField(field, value, parseKnownCards);
  return read && read.length === count ? read : fail(field, value, `an array of ${count} cards`);
}

const checkPrice = (field: string, value: unknown): number =>
  value === 0 ? 0 : checkRange(field, value, 1, MAX_PRICE);

function checkHand(field: string, value: unknown, stage: Stage): Hand {
  const hand = checkObject(field, value);
  // At the river a hand is `winner` or `dead`. Before the river it can be anything but `winner`.
  const statuses = HAND_STATUSES.filter(
    (status) => status === 'dead' || (status === 'winner') === (stage === 'river'),
  );
  return {
    cards: checkCards(`${field}.cards`, hand.cards, 2),
    percentWin: checkRange(`${field}.percentWin`, hand.percentWin, 0, 100),
    percentDraw: checkRange(`${field}.percentDraw`, hand.percentDraw, 0, 100),
    price: checkPrice(`${field}.price`, hand.price),
    status: checkOneOf(`${field}.status`, hand.status, statuses),
  };
}

function checkHands(value: unknown, stage: Stage): Hand[] {
  const hands = checkList('hands', value, (field, hand) => checkHand(field, hand, stage));
  const [min, max] = stage === 'idle' ? [0, 0] : [MIN_HANDS, MAX_DEALT_HANDS];
  checkRange('hands.length', hands.length, min, max);
  if (!hands.length) return hands;
  // Some hand always wins, so the percentages add up to at least 100. If the total is no more than
  // 1 for each hand, the dealer has sent fractions instead of percentages.
  const total = hands.reduce((sum, hand) => sum + hand.percentWin + hand.percentDraw, 0);
  if (total <= MAX_DEALT_HANDS)
    fail(
      'The total of percentWin and percentDraw',
      total,
      '100 or more, as they are percentages and not fractions',
    );
  if (hands.every((hand) => hand.status === 'dead'))
    fail("Every hand's status", 'dead', 'a hand to win');
  return hands;
}

/**
 * Validates a list of bets of one kind. `checkOwnFields` reads the fields that only that kind has.
 */
const checkBetList = <OwnFields>(
  name: string,
  value: unknown,
  stages: readonly Stage[],
  checkOwnFields: (field: string, bet: Record<string, unknown>) => OwnFields,
): (Pick<Bet, 'stage' | 'stakeMinor' | 'price'> & OwnFields)[] =>
  checkList(name, value, (field, item) => {
    const bet = checkObject(field, item);
    if (!stages.length) fail(field, item, 'no bet at this stage');
    return {
      stage: checkOneOf(`${field}.stage`, bet.stage, stages),
      ...checkOwnFields(field, bet),
      stakeMinor: checkWholeNumber(`${field}.stakeMinor`, bet.stakeMinor, 1),
      price: checkRange(`${field}.price`, bet.price, 1, MAX_PRICE),
    };
  });

const checkHandFields = (
  field: string,
  { hand, cashedOut }: Record<string, unknown>,
  hands: readonly Hand[],
): Pick<Bet, 'hand' | 'cashedOut'> => ({
  hand: checkOneOf(`${field}.hand`, hand, [...hands.keys()]),
  ...(checkOneOf(`${field}.cashedOut`, cashedOut ?? false, [true, false]) && { cashedOut: true }),
});

const checkCategory = (
  field: string,
  item: Record<string, unknown>,
): Pick<SideBet, 'category'> => ({
  category: checkOneOf(`${field}.category`, item.category, HAND_CATEGORIES),
});

/** Validates and copies a list of bets. Each must be on one of `hands`, at one of `stages`. */
export const checkBets = (
  name: string,
  value: unknown,
  hands: readonly Hand[],
  stages: readonly Stage[],
): Bet[] => checkBetList(name, value, stages, (field, bet) => checkHandFields(field, bet, hands));

/** Validates and copies a list of side bets. Each must be at one of `stages`. */
export const checkSideBets = (name: string, value: unknown, stages: readonly Stage[]): SideBet[] =>
  checkBetList(name, value, stages, checkCategory);

/** Like `checkBets`, but the list may hold every kind of bet. */
export const checkAnyBets = (
  ...[name, value, hands, stages]: Parameters<typeof checkBets>
): AnyBet[] =>
  checkBetList(name, value, stages, (field, bet) =>
    'category' in bet ? checkCategory(field, bet) : checkHandFields(field, bet, hands),
  );

/** A dealer may leave a category out, and may list the others in any order. */
function checkSideOdds(value: unknown): SideOdds[] {
  const unlisted = new Set(HAND_CATEGORIES);
  const listed = checkList('sideOdds', value, (field, item) => {
    const odds = checkObject(field, item);
    const { category } = checkCategory(field, odds);
    if (!unlisted.delete(category)) fail(`${field}.category`, category, 'each category once');
    return {
      category,
      percent: checkRange(`${field}.percent`, odds.percent, 0, 100),
      price: checkPrice(`${field}.price`, odds.price),
    };
  });
  return HAND_CATEGORIES.flatMap((name) => listed.filter(({ category }) => category === name));
}

function checkSideFields(
  { sideOdds, sideBets }: Record<string, unknown>,
  stages: readonly Stage[],
): Pick<Position, 'sideOdds' | 'sideBets'> {
  if (sideOdds == null && sideBets == null) return {};
  return {
    ...(sideOdds != null && { sideOdds: checkSideOdds(sideOdds) }),
    sideBets: checkSideBets('sideBets', sideBets ?? [], stages),
  };
}

function checkCashOutFields(
  table: Record<string, unknown>,
  stage: Stage,
  winMinor: number,
): Pick<Position, 'cashOutMinor' | 'cashedOutMinor'> {
  const cashOutMinor = checkWholeNumber('cashOutMinor', table.cashOutMinor ?? 0);
  const cashedOutMinor = checkWholeNumber('cashedOutMinor', table.cashedOutMinor ?? 0);
  if (cashOutMinor && !CASH_OUT_STAGES.includes(stage)) {
    fail('cashOutMinor', cashOutMinor, '0, except at the flop and the turn');
  }
  if (stage === 'river' && winMinor < cashedOutMinor) {
    fail('winMinor', winMinor, `it to include cashedOutMinor, which is ${cashedOutMinor}`);
  }
  return {
    ...(table.cashOutMinor != null && { cashOutMinor }),
    ...(table.cashedOutMinor != null && { cashedOutMinor }),
  };
}

/**
 * Validates a table from a dealer and returns a copy with only the known fields. The rest of the
 * game can then trust the table.
 *
 * @throws {HedgeError} With the code `bad-table`, and a message that names the invalid field.
 */
export function checkTable(value: unknown): Table {
  const table = checkObject('The table', value);
  const { roundId, maxWinMinor, netMinor } = table;
  const stage = checkOneOf('stage', table.stage, STAGES);
  const board = checkCards('board', table.board, BOARD_LENGTHS[stage]);
  const hands = checkHands(table.hands, stage);
  parseField(
    'hands and board',
    [...board, ...hands.flatMap((hand) => hand.cards)],
    parseKnownCards,
  );
  const minBetMinor = checkWholeNumber('minBetMinor', table.minBetMinor);
  const winMinor = checkWholeNumber('winMinor', table.winMinor);
  if (winMinor && stage !== 'river') fail('winMinor', winMinor, '0 before the river');
  const earlierStages = BETTING_STAGES.slice(0, STAGES.indexOf(stage));
  const bets = checkBets('bets', table.bets, hands, earlierStages);
  const side = checkSideFields(table, earlierStages);
  const balanceMinor = checkWholeNumber('balanceMinor', table.balanceMinor);
  if (stage !== 'river' && !canBePaid(balanceMinor, allBets({ bets, ...side }))) {
    fail('balanceMinor', balanceMinor, 'an amount that stays below 2^53 once the bets are paid');
  }
  return {
    roundId: isRoundId(roundId)
      ? roundId
      : fail('roundId', roundId, 'text or a number below 2^53, so send a 64-bit id as text'),
    stage,
    board,
    hands,
    bets,
    balanceMinor,
    winMinor,
    currency: parseField('currency', table.currency, parseCurrency),
    minBetMinor,
    maxBetMinor: checkWholeNumber('maxBetMinor', table.maxBetMinor, minBetMinor),
    // Many servers send `null` for an optional field, so `null` counts as missing.
    ...(maxWinMinor != null && { maxWinMinor: checkWholeNumber('maxWinMinor', maxWinMinor) }),
    ...(netMinor != null && { netMinor: checkInteger('netMinor', netMinor) }),
    ...checkCashOutFields(table, stage, winMinor),
    ...side,
    ...checkProofField(table.proof, stage),
  };
}
