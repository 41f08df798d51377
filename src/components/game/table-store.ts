import { Ledger } from '../../game/ledger.js';
import { readSavedTable, writeSavedTable } from '../../game/saved-table.js';
import { HedgeError } from '../../parse/hedge-error.js';

/** One game's place in the tab's `sessionStorage`. Where that is blocked or full, play goes on. */
export class TableStore {
  readonly name: string;
  /** Whether this game has saved, after which what was there before is out of date. */
  isInUse = false;

  readonly #key: string;
  /** A save that could not be resumed. Nothing is written over it until it has been copied. */
  #unresumed: string | null = null;

  constructor(name: string) {
    this.name = name;
    this.#key = `hedge:table:${name}`;
  }

  /** The ledger that an earlier page left, if it is sound and in this currency. */
  resume(currency: string, onDamage: (error: HedgeError) => void): Ledger | undefined {
    try {
      const text = (this.#unresumed = this.isInUse ? null : sessionStorage.getItem(this.#key));
      if (text === null) return undefined;
      const { table, pending, earlierNetMinor } = readSavedTable(text);
      if (table.currency !== currency) return undefined;
      this.#unresumed = null;
      return new Ledger(table, pending, earlierNetMinor);
    } catch (cause) {
      if (this.#unresumed === null) return undefined;
      const message = `${(cause as Error).message} It is kept as ${this.#setAside()}.`;
      onDamage(new HedgeError('bad-save', message, { cause }));
      return undefined;
    }
  }

  write(ledger: Ledger): void {
    this.isInUse = true;
    this.#setAside();
    try {
      if (this.#unresumed === null) sessionStorage.setItem(this.#key, writeSavedTable(ledger));
    } catch {
      // Nothing to be done, and nothing the player need hear of.
    }
  }

  /** Moves the unresumed save to a free key, and returns the key that now holds it. */
  #setAside(): string {
    try {
      for (let copy = 1; this.#unresumed !== null; copy++) {
        const key = `${this.#key}:aside${copy > 1 ? `-${copy}` : ''}`;
        if (sessionStorage.getItem(key) !== null) continue;
        sessionStorage.setItem(key, this.#unresumed);
        sessionStorage.removeItem(this.#key);
        this.#unresumed = null;
        return key;
      }
    } catch {
      // Storage is full, so it stays where it is.
    }
    return this.#key;
  }
}
