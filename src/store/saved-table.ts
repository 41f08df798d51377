import { HedgeError } from '../errors/hedge-error.js';
import { checkBets, checkInteger, checkTable } from '../game/check-table.js';
import { totalStakeMinor } from '../game/price.js';
import { BETTING_STAGES, type Bet, type Table } from '../game/table.js';
import { quote } from '../input/text.js';

const VERSION = 1;

export interface SavedTable {
  /** The last table that the dealer returned. */
  readonly table: Table;
  /** The current stage's bets. They have not been sent to the dealer yet. */
  readonly pending: readonly Bet[];
  /**
   * Wins minus stakes in all rounds before the current one. The name is part of the stored format.
   */
  readonly earlierNetMinor?: number;
}

export const writeSavedTable = ({ table, pending, earlierNetMinor }: SavedTable): string =>
  JSON.stringify({ version: VERSION, table, pending, earlierNetMinor });

function checkSave(save: Record<string, unknown>): Required<SavedTable> {
  if (save.version !== VERSION) {
    throw new Error(`version is ${quote(save.version)}: expected ${VERSION}.`);
  }
  const table = checkTable(save.table);
  checkInteger('roundId', table.roundId);
  const openStages = BETTING_STAGES.filter((stage) => stage === table.stage);
  const pending = checkBets('pending', save.pending, table.hands, openStages);
  if (totalStakeMinor(pending) > table.balanceMinor) {
    throw new Error('pending stakes are more than the balance.');
  }
  const { earlierNetMinor: net = 0 } = save;
  return { table, pending, earlierNetMinor: checkInteger('earlierNetMinor', net) };
}

/** Parses and validates a save. Throws a `bad-save` error that says what is wrong with it. */
export function readSavedTable(text: string): Required<SavedTable> {
  try {
    return checkSave(Object(JSON.parse(text)) as Record<string, unknown>);
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-save', `Cannot read the saved table: ${message}`, { cause });
  }
}
