import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { HedgeError } from '../../src/errors/hedge-error.js';

export const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));

export const distinctCards = (minLength: number, maxLength = minLength, deck = DECK) =>
  fc.shuffledSubarray(deck, { minLength, maxLength });

export const pairsOf = (cards: string[]) =>
  cards.flatMap((card, index) => (index % 2 ? [] : [[card, cards[index + 1]!]]));

export function expectError(error: any, code: string, ...mentions: string[]) {
  expect(error, 'the error').to.be.instanceOf(HedgeError);
  expect(error.code, error.message).to.equal(code);
  for (const mention of mentions) expect(error.message).to.include(mention);
}

export function expectRefusal(action: () => unknown, code: string, ...mentions: string[]) {
  let error;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expectError(error, code, ...mentions);
}

/** Returns the result, or `undefined` after a `HedgeError`. Any other error fails the test. */
export function valueOrRefusal<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof HedgeError) return undefined;
    throw error;
  }
}
