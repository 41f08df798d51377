import type { Ledger } from '../../game/round-ledger.js';
import { writeSavedTable } from '../../game/saved-table.js';

/** One game's place in the tab's `sessionStorage`. Where that is blocked or full, play goes on. */
export class TableStore {
  readonly name: string;
  readonly #key: string;
  #isWritable = true;

  constructor(name: string) {
    this.name = name;
    this.#key = `hedge:table:${name}`;
  }

  read(): string | null {
    try {
      return sessionStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  write(ledger: Ledger): void {
    try {
      if (this.#isWritable) sessionStorage.setItem(this.#key, writeSavedTable(ledger));
    } catch {
      // Nothing to be done, and nothing the player need hear of.
    }
  }

  /** Copies a save that cannot be resumed to a free key, and returns that. Failing that, it stays untouched. */
  setAside(text: string): string {
    try {
      for (let copy = 1; ; copy++) {
        const key = `${this.#key}:aside${copy > 1 ? `-${copy}` : ''}`;
        if ((sessionStorage.getItem(key) ?? text) !== text) continue;
        sessionStorage.setItem(key, text);
        return key;
      }
    } catch {
      this.#isWritable = false;
      return this.#key;
    }
  }
}
