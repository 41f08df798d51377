import { HedgeError } from '../../errors/hedge-error.js';
import { type LocalDealer, createDealer, openTable } from './create-dealer.js';
import { secureRandom } from './deck.js';
import type { DealerOptions } from './house-rules.js';
import { readOptions } from './options.js';
import { parseRecords } from './records.js';

/**
 * A dealer that plays recorded games in order, then repeats them. Only their cards are read:
 * chances, prices and winners are worked out afresh.
 *
 * @param json JSON text of 20 MB at most, or what it parses to: an array of records,
 * `{ games: [...] }` or one record, each with `hands` and `bc1` to `bc5`.
 * @throws {HedgeError} `bad-record` with the record's position and the cause, or `too-large`.
 */
export function recordedDealer(json: unknown, options: DealerOptions = {}): LocalDealer {
  const games = parseRecords(json);
  const given = readOptions(options);
  // The round's number is its place in the records.
  if (!Number.isSafeInteger(openTable(given).roundId)) {
    throw new HedgeError('bad-table', 'Cannot resume: expected roundId to be a whole number.');
  }
  return createDealer(given, (roundId) => ({
    ...games.at((Number(roundId) - 1) % games.length)!,
    random: secureRandom,
  }));
}
