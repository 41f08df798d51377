import { HedgeError } from '../errors/hedge-error.js';
import { openLedger, type Ledger } from './ledger.js';
import { readSavedTable, writeSavedTable } from './saved-table.js';
import type { TabStorage } from './tab-storage.js';

/** One named save in the tab's storage, which other pages of the tab may write to as well. */
export class TableSave {
  readonly name: string;

  readonly #storage: TabStorage;
  readonly #key: string;
  /** What the key held when this page last looked, and how it came to. */
  #seen: { text: string | null; by: 'written' | 'resumed' | 'unresumed' | 'damaged' } = {
    text: null,
    by: 'written',
  };

  constructor(storage: TabStorage, name: string) {
    this.name = name;
    this.#storage = storage;
    this.#key = `hedge:table:${name}`;
  }

  /** Whether another page has saved since this one looked. */
  get isReplaced(): boolean {
    const text = this.#storage.read(this.#key);
    return text !== null && text !== this.#seen.text;
  }

  /** Whether the save that this page knew has gone, as when another page could not replace it. */
  get isRemoved(): boolean {
    return this.#seen.text !== null && this.#storage.read(this.#key) === null;
  }

  /** Whether what is stored is this page's own. */
  get isWritten(): boolean {
    return this.#seen.by === 'written' && this.#seen.text !== null;
  }

  /**
   * The ledger that another page left, if it is in this currency. It is offered until this page
   * saves, since a script may still be setting the options that it was made with.
   */
  resume(currency: string, onDamage: (error: HedgeError) => void): Ledger | undefined {
    const text = this.#storage.read(this.#key);
    if (text === this.#seen.text && /written|damaged/.test(this.#seen.by)) return undefined;
    this.#seen = { text, by: 'unresumed' };
    if (text === null) return undefined;
    try {
      const saved = readSavedTable(text);
      if (saved.table.currency !== currency) return undefined;
      this.#seen = { text, by: 'resumed' };
      return { ...openLedger(saved.table), ...saved };
    } catch (cause) {
      this.#seen = { text, by: 'damaged' };
      const message = `${(cause as Error).message} It is kept as ${this.#setAside() ?? this.#key}.`;
      onDamage(new HedgeError('bad-save', message, { cause }));
      return undefined;
    }
  }

  write(ledger: Ledger): void {
    const holdsAnothers = this.#seen.text !== null && /unresumed|damaged/.test(this.#seen.by);
    if (holdsAnothers && !this.#setAside()) return;
    const text = writeSavedTable(ledger);
    // Left in place, the older save would let a stage be played again.
    if (!this.#storage.write(this.#key, text)) this.#storage.write(this.#key, null);
    this.#seen = { text: this.#storage.read(this.#key), by: 'written' };
  }

  /** Moves a save that was not resumed to a free key, and returns that key if there was room. */
  #setAside(): string | undefined {
    let key = `${this.#key}:aside`;
    for (let copy = 2; this.#storage.read(key) !== null; copy++) key = `${this.#key}:aside-${copy}`;
    if (!this.#storage.write(key, this.#seen.text)) return undefined;
    this.#storage.write(this.#key, null);
    this.#seen = { text: null, by: 'written' };
    return key;
  }
}
