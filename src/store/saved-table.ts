import { HedgeError } from '../errors/hedge-error.js';
import { checkAnyBets, checkInteger, checkTable } from '../game/check-table.js';
import { totalStakeMinor } from '../game/price.js';
import { BETTING_STAGES, type AnyBet, type Table } from '../game/table.js';
import { quote } from '../input/text.js';

const VERSION = 1;

export interface SavedTable {
  /** The last table that the dealer returned. */
  readonly table: Table;
  /** The current stage's bets. They have not been sent to the dealer yet. */
  readonly pending: readonly AnyBet[];
  /**
   * Wins minus stakes in all rounds before the current one. The name is part of the stored format.
   */
  readonly earlierNetMinor?: number;
  /** The last rounds that finished, newest first. Saves from release 0.1.0 do not have them. */
  readonly pastRounds?: readonly Table[];
}

export const writeSavedTable = ({
  table,
  pending,
  earlierNetMinor,
  pastRounds,
}: SavedTable): string =>
  JSON.stringify({ version: VERSION, table, pending, earlierNetMinor, pastRounds });

function checkPastRounds(value: unknown): Table[] {
  const rounds = Array.isArray(value) && value.map(checkTable);
  if (rounds && rounds.every(({ stage }) => stage === 'river')) return rounds;
  throw new Error('pastRounds is not a list of finished rounds.');
}

function checkSave(save: Record<string, unknown>): SavedTable {
  if (save.version !== VERSION) {
    throw new Error(`version is ${quote(save.version)}: expected ${VERSION}.`);
  }
  const table = checkTable(save.table);
  checkInteger('roundId', table.roundId);
  const openStages = BETTING_STAGES.filter((stage) => stage === table.stage);
  const pending = checkAnyBets('pending', save.pending, table.hands, openStages);
  if (totalStakeMinor(pending) > table.balanceMinor) {
    throw new Error('pending stakes are more than the balance.');
  }
  const { earlierNetMinor: net = 0 } = save;
  return {
    table,
    pending,
    earlierNetMinor: checkInteger('earlierNetMinor', net),
    ...('pastRounds' in save && { pastRounds: checkPastRounds(save.pastRounds) }),
  };
}

/** Parses and validates a save. Throws a `bad-save` error that says what is wrong with it. */
export function readSavedTable(text: string): SavedTable {
  try {
    return checkSave(Object(JSON.parse(text)) as Record<string, unknown>);
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-save', `Cannot read the saved table: ${message}`, { cause });
  }
}
