import { HedgeError } from '../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MIN_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { parseKnownCards } from '../poker/cards.js';
import { canBePaid } from './bet-refusal.js';
import { parseCurrency } from './money.js';
import {
  BETTING_STAGES,
  BOARD_LENGTHS,
  type Bet,
  HAND_STATUSES,
  type Hand,
  type RoundId,
  STAGES,
  type Stage,
  type Table,
} from './table.js';

/** Above any price a deck can give, and low enough to multiply exactly. */
const MAX_PRICE = 1e9;

function fail(field: string, value: unknown, expected: string): never {
  const found = value === undefined ? 'missing' : quote(value);
  throw new HedgeError('bad-table', `${field} is ${found}: expected ${expected}.`);
}

/** Runs another parser, and names the field in its error. */
function parsed<Value>(field: string, value: unknown, parse: (value: unknown) => Value): Value {
  try {
    return parse(value);
  } catch (cause) {
    throw new HedgeError('bad-table', `${field}: ${(cause as Error).message}`, { cause });
  }
}

const object = (field: string, value: unknown): Record<string, unknown> =>
  value && typeof value === 'object'
    ? (value as Record<string, unknown>)
    : fail(field, value, 'an object');

function list<Item>(
  field: string,
  value: unknown,
  check: (field: string, item: unknown) => Item,
): Item[] {
  if (!Array.isArray(value)) fail(field, value, 'an array');
  // Not `map`, which would pass over holes.
  const items: Item[] = [];
  for (const item of value) items.push(check(`${field}[${items.length}]`, item));
  return items;
}

const keyword = <Word>(field: string, value: unknown, words: readonly Word[]): Word =>
  words.includes(value as Word) ? (value as Word) : fail(field, value, words.join(', '));

const between = (field: string, value: unknown, min: number, max: number): number =>
  typeof value === 'number' && value >= min && value <= max
    ? value
    : fail(field, value, `a number from ${min} to ${max}`);

const whole = (field: string, value: unknown, min = 0): number =>
  Number.isSafeInteger(value) && (value as number) >= min
    ? (value as number)
    : fail(field, value, `a whole number, ${min} or more`);

export const checkInteger = (field: string, value: unknown): number =>
  Number.isSafeInteger(value) ? (value as number) : fail(field, value, 'a whole number');

export const isRoundId = (value: unknown): value is RoundId =>
  typeof value === 'string' || Number.isFinite(value);

function cards(field: string, value: unknown, count: number): string[] {
  const read = Array.isArray(value) && parsed(field, value, parseKnownCards);
  return read && read.length === count ? read : fail(field, value, `an array of ${count} cards`);
}

function checkHand(field: string, value: unknown, stage: Stage): Hand {
  const hand = object(field, value);
  const statuses = HAND_STATUSES.filter(
    (status) => status === 'dead' || (status === 'winner') === (stage === 'river'),
  );
  return {
    cards: cards(`${field}.cards`, hand.cards, 2),
    percentWin: between(`${field}.percentWin`, hand.percentWin, 0, 100),
    percentDraw: between(`${field}.percentDraw`, hand.percentDraw, 0, 100),
    price: hand.price === 0 ? 0 : between(`${field}.price`, hand.price, 1, MAX_PRICE),
    status: keyword(`${field}.status`, hand.status, statuses),
  };
}

function checkHands(value: unknown, stage: Stage): Hand[] {
  const hands = list('hands', value, (field, hand) => checkHand(field, hand, stage));
  const [min, max] = stage === 'idle' ? [0, 0] : [MIN_HANDS, MAX_DEALT_HANDS];
  between('hands.length', hands.length, min, max);
  if (!hands.length) return hands;
  // Some hand always wins, so a tiny total means fractions were sent for percentages.
  const total = hands.reduce((sum, hand) => sum + hand.percentWin + hand.percentDraw, 0);
  if (total <= MAX_DEALT_HANDS)
    fail('The total of percentWin and percentDraw', total, '100 or more');
  if (hands.every((hand) => hand.status === 'dead')) fail('Every status', 'dead', 'a hand to win');
  return hands;
}

/** Copies a list of bets that can stand on these hands, each placed at one of `stages`. */
export const checkBets = (
  name: string,
  value: unknown,
  hands: readonly Hand[],
  stages: readonly Stage[],
): Bet[] =>
  list(name, value, (field, item) => {
    const bet = object(field, item);
    if (!stages.length) fail(field, item, 'no bet at this stage');
    return {
      stage: keyword(`${field}.stage`, bet.stage, stages),
      hand: keyword(`${field}.hand`, bet.hand, [...hands.keys()]),
      stakeMinor: whole(`${field}.stakeMinor`, bet.stakeMinor, 1),
      price: between(`${field}.price`, bet.price, 1, MAX_PRICE),
    };
  });

/**
 * Copies a dealer's answer, keeping the known fields only, so that nonsense never reaches a view.
 *
 * @throws {HedgeError} `bad-table`, naming the field.
 */
export function checkTable(value: unknown): Table {
  const table = object('The table', value);
  const { roundId, maxWinMinor, netMinor } = table;
  const stage = keyword('stage', table.stage, STAGES);
  const board = cards('board', table.board, BOARD_LENGTHS[stage]);
  const hands = checkHands(table.hands, stage);
  parsed('hands and board', [board, hands.map((hand) => hand.cards)], parseKnownCards);
  const minBetMinor = whole('minBetMinor', table.minBetMinor);
  const winMinor = whole('winMinor', table.winMinor);
  if (winMinor && stage !== 'river') fail('winMinor', winMinor, '0 before the river');
  const bets = checkBets('bets', table.bets, hands, BETTING_STAGES.slice(0, STAGES.indexOf(stage)));
  const balanceMinor = whole('balanceMinor', table.balanceMinor);
  if (stage !== 'river' && !canBePaid(balanceMinor, bets)) {
    fail('balanceMinor', balanceMinor, 'a smaller amount');
  }
  return {
    roundId: isRoundId(roundId) ? roundId : fail('roundId', roundId, 'text or a number'),
    stage,
    board,
    hands,
    bets,
    balanceMinor,
    winMinor,
    currency: parsed('currency', table.currency, parseCurrency),
    minBetMinor,
    maxBetMinor: whole('maxBetMinor', table.maxBetMinor, minBetMinor),
    // Many servers write null for a field that they leave out.
    ...(maxWinMinor != null && { maxWinMinor: whole('maxWinMinor', maxWinMinor) }),
    ...(netMinor != null && { netMinor: checkInteger('netMinor', netMinor) }),
  };
}
