import { HedgeError } from '../../errors/hedge-error.js';
import { type LocalDealer, createDealer, openTable } from './create-dealer.js';
import { secureRandom } from './deck.js';
import type { DealerOptions } from './house-rules.js';
import { readOptions } from './options.js';
import { parseRecords } from './records.js';

/**
 * Creates a dealer that plays recorded games in order, and starts again after the last one. It
 * reads only the cards from each record, and calculates the chances, prices and winners itself.
 *
 * @param json The records, as JSON text of up to 20 MB or already parsed. Pass an array of records,
 * `{ games: [...] }` or a single record. Each record needs `hands`, and the five board cards as
 * `bc1` to `bc5`.
 * @throws {HedgeError} With the code `too-large`, or `bad-record` and a message that says which
 * record is wrong and why.
 */
export function recordedDealer(json: unknown, options: DealerOptions = {}): LocalDealer {
  const games = parseRecords(json);
  const given = readOptions(options);
  // The round's id is also its number in the list of records, so it must be a whole number.
  if (!Number.isSafeInteger(openTable(given).roundId)) {
    throw new HedgeError(
      'bad-table',
      'Cannot resume the recorded games: expected roundId to be a whole number, which says which record is being played.',
    );
  }
  return createDealer(given, (roundId) => ({
    ...games.at((Number(roundId) - 1) % games.length)!,
    random: secureRandom,
  }));
}
