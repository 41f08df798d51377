// Validates the parts of a history record that decide its result: the winnings and the actions.

import { isRecord } from '../../data/is-record.js';
import { listField } from '../../history/fields.js';
import type { Play } from '../../history/hand-end.js';
import { STREETS, type ActionRecord } from '../../history/hand-record.js';
import { refuse } from '../../history/refuse.js';
import { checkSize, quote } from '../../input/text.js';

export function readWon(value: unknown): number | null {
  if (value === undefined || value === null) return null;
  if (typeof value === 'number' && value >= 0) return value;
  return refuse(`won is ${quote(value)}: expected an amount of 0 or more, or null.`);
}

/** Returns a record's actions. The list is empty if the record has none. */
export function readActions(record: Record<string, unknown>, playerCount: number): Play['actions'] {
  const list = listField(record, 'actions');
  checkSize(list);
  return [...list].map((item, index) => {
    const { street, player, type, allIn } = isRecord(item) ? item : ({} as Record<string, unknown>);
    const knownStreet = STREETS.find((name) => name === street);
    const isPlayer = typeof player === 'number' && Number.isInteger(player) && player >= 0;
    if (!knownStreet || !isPlayer || player >= playerCount || typeof type !== 'string') {
      refuse(`Cannot read actions[${index}]: expected a street, a player's index and a type.`);
    }
    return { street: knownStreet, player, type: type as ActionRecord['type'], allIn: !!allIn };
  });
}

/** Returns the indexes of the players who gave up their claim to the pot by mucking. */
export function findMucks({ players, actions }: Play): Set<number> {
  const mucks = new Set<number>();
  const staying = players.filter(({ folded }) => !folded).length;
  for (const { type, player } of actions) {
    const { folded, won } = players[player]!;
    // The last player with cards has already won, so their muck gives up nothing.
    if (type === 'muck' && !folded && !won && mucks.size < staying - 1) mucks.add(player);
  }
  return mucks;
}
