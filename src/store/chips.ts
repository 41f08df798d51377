import { isHedgeError, type HedgeError } from '../errors/hedge-error.js';
import { defaultChipsMinor, toMinor } from '../game/money.js';
import { EMPTY_TABLE } from '../game/position.js';
import type { Table } from '../game/table.js';
import { badNumber, parseAmounts } from '../input/numbers.js';

const MAX_CHIPS = 8;

const ascending = (amounts: number[]): number[] => [...new Set(amounts)].sort((a, b) => a - b);

export function parseChips(value: unknown): number[] {
  const chips = ascending(parseAmounts(value));
  if (!chips[0] || chips.length > MAX_CHIPS) throw badNumber(value, '1 to 8 amounts above 0');
  return chips;
}

/** The chips that make a bet by themselves. */
export const usableChips = (chipsMinor: readonly number[], table: Table): number[] =>
  chipsMinor.filter((chip) => chip >= table.minBetMinor && chip <= table.maxBetMinor);

/** Where the limits rule out every chip, one for the least bet is added, or no one could play. */
const offeredChips = (chipsMinor: readonly number[], table: Table): readonly number[] =>
  usableChips(chipsMinor, table).length
    ? chipsMinor
    : ascending([...chipsMinor, Math.max(1, table.minBetMinor)]);

/** The chip in hand before the player picks one: the middle one of those the table takes. */
function openingChip(chipsMinor: readonly number[], table: Table): number {
  const usable = usableChips(chipsMinor, table);
  return usable[(usable.length - 1) >> 1] ?? 0;
}

export interface Chips {
  readonly chipsMinor: readonly number[];
  /** The chip in hand. */
  readonly chipMinor: number;
}

/** The host's chips in the table's currency, which its dealer may be the one to name. */
export class ChipChoice {
  readonly #onError: (error: HedgeError) => void;
  #chosenMinor = 0;
  #counted = { key: '', chipsMinor: [] as number[] };

  constructor(onError: (error: HedgeError) => void) {
    this.#onError = onError;
  }

  choose(chipMinor: number): void {
    this.#chosenMinor = chipMinor;
  }

  /** With no table yet, the currency is unknown and the default chips stand in. */
  offer(hostChips: readonly number[] | null, table: Table | undefined): Chips {
    const counted = this.#count(table ? hostChips : null, (table ?? EMPTY_TABLE).currency);
    const chipsMinor = table ? offeredChips(counted, table) : counted;
    const isOffered = chipsMinor.includes(this.#chosenMinor);
    return {
      chipsMinor,
      chipMinor: isOffered ? this.#chosenMinor : openingChip(chipsMinor, table ?? EMPTY_TABLE),
    };
  }

  /** Remembered, so that chips finer than the currency are reported once. */
  #count(chips: readonly number[] | null, currency: string): number[] {
    const key = JSON.stringify([chips, currency]);
    if (key === this.#counted.key) return this.#counted.chipsMinor;
    this.#counted = { key, chipsMinor: defaultChipsMinor(currency) };
    try {
      if (chips) this.#counted.chipsMinor = chips.map((chip) => toMinor(chip, currency));
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      this.#onError(error);
    }
    return this.#counted.chipsMinor;
  }
}
