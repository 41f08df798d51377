// Packs one hand into text that fits in a link. People keep links, so every later release must read
// this format: the record as JSON, compressed with zlib, in base64url.

import { isRecord } from '../data/is-record.js';
import { HedgeError, isHedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import type { HandRecord } from './hand-record.js';
import { heroOf } from './hero.js';
import { refuse } from './refuse.js';

/** A real hand needs under 1,000 characters, and unpacks to under 10 kB. */
const MAX_PACKED_LENGTH = 16_000;
const MAX_UNPACKED_BYTES = 256 * 1024;
const ANONYMOUS_WARNING = 'The amounts do not add up, or cannot all be read.';

export interface EncodeHandOptions {
  /**
   * Leaves out the players' names, and the hand's number. Someone could use that number to look the
   * names up.
   */
  readonly anonymous?: boolean;
}

function checkLinkSize(size: number, limit: number): void {
  if (size > limit) throw new HedgeError('too-large', 'The link holds too much to be one hand.');
}

const refuseDamagedLink = (): never =>
  refuse('The link is cut short or damaged: ask for the whole link again.');

/** Copies only the fields of a record, so that nothing else that a page has added is shared. */
function toShare(record: HandRecord, anonymous: boolean): HandRecord {
  const { id, board, secondBoard, currency, bigBlind, button, warning } = record;
  return {
    id: anonymous ? '' : id,
    board,
    secondBoard,
    players: record.players.map(({ name, cards, folded, stack, won }) => ({
      name: anonymous ? '' : name,
      cards,
      folded,
      stack,
      won,
    })),
    currency,
    bigBlind,
    button,
    hero: heroOf(record),
    actions: record.actions?.map(({ street, player, type, amount, allIn }) => ({
      street,
      player,
      type,
      amount,
      allIn,
    })),
    // A warning can quote a line of the history, with a name in it.
    warning: warning && anonymous ? ANONYMOUS_WARNING : warning,
  };
}

/**
 * Packs one hand into text for the address of `embed.html`. The text has only letters, digits, `-`
 * and `_`.
 *
 * @example const link = `embed.html#hand=${await encodeHand(record, { anonymous: true })}`;
 * @throws {HedgeError} `bad-record` if `record` is not a hand, or `too-large`.
 */
export async function encodeHand(
  record: HandRecord,
  { anonymous = false }: EncodeHandOptions = {},
): Promise<string> {
  if (!Array.isArray(record?.players)) {
    refuse(`Cannot share ${quote(record)}: expected one readable hand from parseHandHistory.`);
  }
  const json = new Blob([JSON.stringify(toShare(record, anonymous))]);
  checkLinkSize(json.size, MAX_UNPACKED_BYTES);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const bytes = [...new Uint8Array(await packed.arrayBuffer())];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  checkLinkSize(text.length, MAX_PACKED_LENGTH);
  return text;
}

/** Unpacks text, and stops as soon as the result passes the limit. */
async function unpack(text: string): Promise<unknown> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array([...binary].map((character) => character.charCodeAt(0)));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    checkLinkSize((size += chunk.value.length), MAX_UNPACKED_BYTES);
    chunks.push(chunk.value);
  }
  return JSON.parse(await new Blob(chunks).text());
}

/**
 * Unpacks the text from `encodeHand`. A link can come from anyone, so the record may still be an
 * invalid hand. `<hedge-replay>` validates it.
 *
 * @throws {HedgeError} `bad-record` if the text is cut short or damaged, or `too-large`.
 */
export async function decodeHand(text: string): Promise<HandRecord> {
  checkLinkSize(text.length, MAX_PACKED_LENGTH);
  // An email may wrap a link, and a chat app may include the punctuation that follows the link.
  const [packed = ''] = /^[\w-]*/.exec(text.replace(/\s/g, ''))!;
  const record = await unpack(packed).catch((error: unknown) => {
    if (isHedgeError(error)) throw error;
    return refuseDamagedLink();
  });
  const isHand = isRecord(record) && Array.isArray(record.players);
  return isHand ? (record as unknown as HandRecord) : refuseDamagedLink();
}
