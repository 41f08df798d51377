// Validates the parts of a history record that describe its betting.

import { isRecord } from '../../data/is-record.js';
import { readCurrencyCode } from '../../history/amounts.js';
import { listField } from '../../history/fields.js';
import type { Play } from '../../history/hand-end.js';
import { STREETS, type ActionRecord, type HandRecord } from '../../history/hand-record.js';
import { refuse } from '../../history/refuse.js';
import { checkSize, quote } from '../../input/text.js';

type Fields = Record<string, unknown>;

const ACTION_TYPES: readonly ActionRecord['type'][] = [
  'ante',
  'blind',
  'fold',
  'check',
  'call',
  'bet',
  'raise',
  'return',
  'show',
  'muck',
];

export function readAmount(name: string, value: unknown): number | null {
  if (value === undefined || value === null) return null;
  if (typeof value === 'number' && value >= 0 && value < Infinity) return value;
  return refuse(`${name} is ${quote(value)}: expected an amount of 0 or more, or null.`);
}

const isPlayerIndex = (value: unknown, playerCount: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < playerCount;

/** Returns a record's actions. The list is empty if the record has none. */
export function readActions(record: Fields, playerCount: number): ActionRecord[] {
  const list = listField(record, 'actions');
  checkSize(list);
  return [...list].map((item, index) => {
    const fields: Fields = isRecord(item) ? item : {};
    const street = STREETS.find((name) => name === fields.street);
    const type = ACTION_TYPES.find((name) => name === fields.type);
    const { player } = fields;
    if (!street || !type || !isPlayerIndex(player, playerCount)) {
      refuse(`Cannot read actions[${index}]: expected a street, a player's index and a type.`);
    }
    const amount = readAmount(`actions[${index}].amount`, fields.amount) ?? 0;
    return { street, player, type, amount, allIn: !!fields.allIn };
  });
}

export type TableFacts = Pick<HandRecord, 'currency' | 'bigBlind' | 'button' | 'hero'>;

/** Reads the stakes and the seats. An unknown currency is shown as plain numbers. */
export function readTableFacts(record: Fields, playerCount: number): TableFacts {
  function readPlayer(name: 'button' | 'hero'): number | null {
    const value = record[name] ?? null;
    if (value === null || isPlayerIndex(value, playerCount)) return value;
    return refuse(`${name} is ${quote(value)}: expected a player's index, or null.`);
  }
  return {
    currency: readCurrencyCode(record.currency),
    bigBlind: readAmount('bigBlind', record.bigBlind) || null,
    button: readPlayer('button'),
    hero: readPlayer('hero'),
  };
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
