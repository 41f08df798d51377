import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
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

/** The result, or `undefined` after a `HedgeError`. Any other error fails the test. */
export function valueOrRefusal<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof HedgeError) return undefined;
    throw error;
  }
}

/** The text of the recorded games. They are not in the repository, so the test may be skipped. */
export async function recordedGamesOrSkip(test: Mocha.Context) {
  const file = new URL('../../../shared/data/recorded-games.json', import.meta.url);
  if (!existsSync(file)) {
    console.warn(`Skipped "${test.test!.title}": ../shared/data/recorded-games.json is absent.`);
    test.skip();
  }
  return readFile(file, 'utf8');
}

export const boardOf = (game: any): string[] => [game.bc1, game.bc2, game.bc3, game.bc4, game.bc5];

export const winnersOf = (game: any): boolean[] =>
  game.handStageInfoList.slice(-game.hands.length).map((info: any) => info.statusIsWinner);
