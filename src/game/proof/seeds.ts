// The cryptography of a committed deal. Players check old rounds with their own scripts, so never
// change what these functions return.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { createView, utf8ToBytes } from '@noble/hashes/utils.js';
import { BOARD_SIZE, inPairs } from '../../poker/cards.js';
import { type Random, drawCards } from '../dealers/deck.js';

const BYTES_IN_NUMBER = 4;
const BYTES_IN_BLOCK = 32;
const RANDOM_BYTES = 16;

export interface Seeds {
  readonly serverSeed: string;
  readonly clientSeed: string;
}

/**
 * We avoid the hash library's `bytesToHex`. It relies on `Array.from`, which a page's own scripts
 * may replace. The Prototype library does that.
 */
const toHex = (bytes: Uint8Array): string =>
  bytes.reduce((hex, byte) => hex + byte.toString(16).padStart(2, '0'), '');

const hmacOf = (key: string, text: string): Uint8Array =>
  hmac(sha256, utf8ToBytes(key), utf8ToBytes(text));

export const hmacHex = (key: string, text: string): string => toHex(hmacOf(key, text));

export const sha256Hex = (text: string): string => toHex(sha256(utf8ToBytes(text)));

/** Returns 128 bits that nobody can guess. */
export const randomHex = (): string => toHex(crypto.getRandomValues(new Uint8Array(RANDOM_BYTES)));

/**
 * Returns a generator of random numbers for two seeds. It calculates one HMAC block after another,
 * and reads each block as unsigned 32-bit big-endian numbers.
 */
function numbersFrom({ serverSeed, clientSeed }: Seeds): Random {
  let block: DataView;
  let bytesRead = 0;
  return () => {
    const offset = bytesRead % BYTES_IN_BLOCK;
    if (!offset)
      block = createView(hmacOf(serverSeed, `${clientSeed}:${bytesRead / BYTES_IN_BLOCK}`));
    bytesRead += BYTES_IN_NUMBER;
    return block.getUint32(offset);
  };
}

/** Returns all the cards of the round that two seeds deal. */
export function dealFromSeeds(
  seeds: Seeds,
  handCount: number,
): { hands: string[][]; board: string[] } {
  const cards = drawCards(2 * handCount + BOARD_SIZE, [], numbersFrom(seeds));
  return { hands: inPairs(cards.slice(0, -BOARD_SIZE)), board: cards.slice(-BOARD_SIZE) };
}
