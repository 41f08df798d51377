import { toMinor } from '../../game/money.js';
import type { Table } from '../../game/table.js';
import { badNumber, parseAmounts } from '../../parse/numbers.js';

const MAX_CHIPS = 8;

const ascending = (amounts: number[]): number[] => [...new Set(amounts)].sort((a, b) => a - b);

export function parseChips(value: unknown): number[] {
  const chips = ascending(parseAmounts(value));
  if (!chips[0] || chips.length > MAX_CHIPS) throw badNumber(value, '1 to 8 amounts above 0');
  return chips;
}

export const chipsInMinor = (chips: unknown, currency: string): number[] =>
  parseChips(chips).map((chip) => toMinor(chip, currency));

/** The chips that make a bet by themselves. */
export const usableChips = (chipsMinor: readonly number[], table: Table): number[] =>
  chipsMinor.filter((chip) => chip >= table.minBetMinor && chip <= table.maxBetMinor);

/** Where the limits rule out every chip, one for the least bet is added, or no one could play. */
export const offeredChips = (chipsMinor: readonly number[], table: Table): readonly number[] =>
  usableChips(chipsMinor, table).length
    ? chipsMinor
    : ascending([...chipsMinor, Math.max(1, table.minBetMinor)]);

/** The chip in hand before the player picks one: the middle one of those the table takes. */
export function openingChip(chipsMinor: readonly number[], table: Table): number {
  const usable = usableChips(chipsMinor, table);
  return usable[(usable.length - 1) >> 1] ?? 0;
}
