import { isHedgeError } from '../errors/hedge-error.js';
import { defaultChipsMinor, toMinor } from '../game/money.js';
import { EMPTY_TABLE } from '../game/position.js';
import type { Table } from '../game/table.js';
import { badNumber, parseAmounts } from '../input/numbers.js';
import type { GameOptions } from './options.js';
import type { StoreEvent } from './store-events.js';
import type { TabStorage } from './tab-storage.js';

const MAX_CHIPS = 8;

const keyOf = (name: string): string => `hedge:chip:${name}`;

const ascending = (amounts: number[]): number[] => [...new Set(amounts)].sort((a, b) => a - b);

export function parseChips(value: unknown): number[] {
  const chips = ascending(parseAmounts(value));
  const isValid = chips.length > 0 && chips.length <= MAX_CHIPS && !chips.includes(0);
  if (!isValid) throw badNumber(value, `1 to ${MAX_CHIPS} amounts above 0`);
  return chips;
}

/** Returns the chips that are within the table's limits. */
export const usableChips = (chipsMinor: readonly number[], table: Table): number[] =>
  chipsMinor.filter((chip) => chip >= table.minBetMinor && chip <= table.maxBetMinor);

/**
 * Returns the chips to offer. If no chip is within the limits, this adds one for the minimum bet so
 * that play is possible.
 */
const offeredChips = (chipsMinor: readonly number[], table: Table): readonly number[] =>
  usableChips(chipsMinor, table).length
    ? chipsMinor
    : ascending([...chipsMinor, Math.max(1, table.minBetMinor)]);

/** Until the player chooses a chip, the middle one of the usable chips is selected. */
export function defaultChip(chipsMinor: readonly number[], table: Table): number {
  const usable = usableChips(chipsMinor, table);
  return usable[Math.floor((usable.length - 1) / 2)] ?? 0;
}

export interface Chips {
  readonly chipsMinor: readonly number[];
  /** The selected chip. */
  readonly chipMinor: number;
}

/**
 * Holds the player's choice of chip, and converts the page's chips to the currency of the dealer's
 * table. With a `persist` name, the choice survives a reload.
 */
export class ChipChoice {
  readonly #errors: StoreEvent[] = [];
  readonly #storage: TabStorage;
  #chosenMinor = 0;
  /** The `persist` name whose saved choice has been read. */
  #restoredName: string | null = null;
  #cache = { key: '', chipsMinor: [] as number[] };

  constructor(storage: TabStorage) {
    this.#storage = storage;
  }

  choose(chipMinor: number): void {
    this.#chosenMinor = chipMinor;
    if (this.#restoredName !== null) this.#storage.write(keyOf(this.#restoredName), `${chipMinor}`);
  }

  /**
   * Returns the chips to show. Until there is a table the currency is unknown, so it returns the
   * default chips.
   */
  offer({ chips: hostChips, persist }: GameOptions, table: Table | undefined): Chips {
    this.#restore(persist);
    const converted = this.#toMinorUnits(table ? hostChips : null, (table ?? EMPTY_TABLE).currency);
    const chipsMinor = table ? offeredChips(converted, table) : converted;
    const isOffered = chipsMinor.includes(this.#chosenMinor);
    return {
      chipsMinor,
      chipMinor: isOffered ? this.#chosenMinor : defaultChip(chipsMinor, table ?? EMPTY_TABLE),
    };
  }

  /** Returns the errors that `offer` has found since the last call. */
  takeErrors(): StoreEvent[] {
    return this.#errors.splice(0);
  }

  #restore(name: string | null): void {
    if (name === this.#restoredName) return;
    this.#restoredName = name;
    if (name !== null)
      this.#chosenMinor = Number(this.#storage.read(keyOf(name))) || this.#chosenMinor;
  }

  /** The result is cached, so that a chip with too many decimals is reported only once. */
  #toMinorUnits(chips: readonly number[] | null, currency: string): number[] {
    const key = JSON.stringify([chips, currency]);
    if (key === this.#cache.key) return this.#cache.chipsMinor;
    this.#cache = { key, chipsMinor: defaultChipsMinor(currency) };
    try {
      if (chips) this.#cache.chipsMinor = chips.map((chip) => toMinor(chip, currency));
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      this.#errors.push({ type: 'bad-option', name: 'chips', error });
    }
    return this.#cache.chipsMinor;
  }
}
