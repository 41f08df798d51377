import { toMinor } from '../../game/money.js';
import type { Table } from '../../game/table.js';
import { badNumber, parseAmounts } from '../../input/numbers.js';

const MAX_CHIPS = 8;

/** Chip values in ascending order. */
export function parseChips(value: unknown): number[] {
  const chips = [...new Set(parseAmounts(value))].sort((a, b) => a - b);
  if (!chips[0] || chips.length > MAX_CHIPS) throw badNumber(value, '1 to 8 amounts above 0');
  return chips;
}

export const chipsInMinor = (chips: unknown, currency: string): number[] =>
  parseChips(chips).map((chip) => toMinor(chip, currency));

/** The chip in hand before the player picks one: the middle one of those the table takes. */
export function openingChip(chipsMinor: readonly number[], table: Table): number {
  const allowed = chipsMinor.filter(
    (chip) => chip >= table.minBetMinor && chip <= table.maxBetMinor,
  );
  const choice = allowed.length ? allowed : chipsMinor;
  return choice[(choice.length - 1) >> 1] ?? 0;
}
