import { HedgeError } from '../../errors/hedge-error.js';
import { quote } from '../../input/text.js';
import { RANKS, SUITS } from '../../poker/cards.js';

/*
 * A seed must deal the same in every release, so the deck's order, `seededRandom` and the way
 * `drawCards` spends its numbers can never change.
 */

/** Gives whole numbers spread evenly from 0 to 2³² − 1. */
export type Random = () => number;

const RANDOM_RANGE = 2 ** 32;
/** A fair source has a number drawn again about once in a hundred million times. */
const MAX_TRIES = 1000;

export const secureRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** An operator's own source. Fractions, as from `Math.random`, would deal the deck in order. */
export const checkedRandom =
  (random: () => unknown): Random =>
  () => {
    const value = random();
    if (typeof value === 'number' && value >>> 0 === value) return value;
    throw new HedgeError(
      'dealer-failed',
      `random gave ${quote(value)}: expected a whole number from 0 to ${RANDOM_RANGE - 1}.`,
    );
  };

/** Spreads every bit of a number over all 32. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** The same numbers for the same text. They can be predicted, so they are for play only. */
export function seededRandom(seed: string): Random {
  let key = 0;
  for (const character of seed) key = scramble(key + character.codePointAt(0)!);
  let drawn = 0;
  return () => scramble(key ^ scramble(++drawn));
}

/** Numbers past the last whole multiple of `limit` would favour low results, so are drawn again. */
function randomBelow(limit: number, random: Random): number {
  const fairRange = RANDOM_RANGE - (RANDOM_RANGE % limit);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const value = random();
    if (value < fairRange) return value % limit;
  }
  throw new HedgeError('dealer-failed', 'random is stuck: expected random numbers.');
}

/** Turns cards from a shuffled deck, passing over those `taken`, until it has `count`. */
export function drawCards(count: number, taken: readonly string[], random: Random): string[] {
  const deck = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  const drawn: string[] = [];
  while (drawn.length < count) {
    const card = deck.splice(randomBelow(deck.length, random), 1)[0]!;
    if (!taken.includes(card)) drawn.push(card);
  }
  return drawn;
}
