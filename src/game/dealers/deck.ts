import { HedgeError } from '../../errors/hedge-error.js';
import { quote } from '../../input/text.js';
import { RANKS, SUITS } from '../../poker/cards.js';

/*
 * A seed must deal the same cards in every release. So never change the order of the deck,
 * `seededRandom`, or the way that `drawCards` uses its random numbers.
 */

/** Returns a whole number from 0 to 2³² − 1. Every value must be equally likely. */
export type Random = () => number;

const FULL_DECK: readonly string[] = [...RANKS].flatMap((rank) =>
  [...SUITS].map((suit) => rank + suit),
);

const RANDOM_RANGE = 2 ** 32;
/**
 * A working generator needs a retry about once in 100 million numbers. If it needs this many tries,
 * it is broken.
 */
const MAX_TRIES = 1000;

export const secureRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

/**
 * Validates each number from an operator's own generator. Fractions, such as those from
 * `Math.random`, would otherwise deal the deck in order.
 */
export const checkedRandom =
  (random: () => unknown): Random =>
  () => {
    const value = random();
    const isInRange = typeof value === 'number' && value >= 0 && value < RANDOM_RANGE;
    if (isInRange && Number.isInteger(value)) return value;
    throw new HedgeError(
      'dealer-failed',
      `The random function returned ${quote(value)}: expected a whole number from 0 to ${RANDOM_RANGE - 1}.`,
    );
  };

/** Mixes a number so that each input bit affects all 32 output bits (MurmurHash3's finaliser). */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * Creates a generator that repeats for the same seed. It is predictable, so use it only for play
 * money.
 */
export function seededRandom(seed: string): Random {
  let key = 0;
  for (const character of seed) key = scramble(key + character.codePointAt(0)!);
  let drawn = 0;
  return () => scramble(key ^ scramble(++drawn));
}

/**
 * Returns a random whole number below `limit`. Values above the last whole multiple of `limit`
 * would make low results more likely, so they are discarded and generated again.
 */
function randomBelow(limit: number, random: Random): number {
  const fairRange = RANDOM_RANGE - (RANDOM_RANGE % limit);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const value = random();
    if (value < fairRange) return value % limit;
  }
  throw new HedgeError(
    'dealer-failed',
    `The random function is stuck, as it returned ${MAX_TRIES} unusable numbers in a row: expected numbers spread evenly from 0 to ${RANDOM_RANGE - 1}.`,
  );
}

/** Draws `count` random cards from a full deck, skipping any that are in `taken`. */
export function drawCards(count: number, taken: readonly string[], random: Random): string[] {
  const deck = [...FULL_DECK];
  const drawn: string[] = [];
  while (drawn.length < count) {
    const card = deck.splice(randomBelow(deck.length, random), 1)[0]!;
    if (!taken.includes(card)) drawn.push(card);
  }
  return drawn;
}
