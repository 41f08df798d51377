import { HedgeError } from '../errors/hedge-error.js';
import { openLedger, type Ledger } from './ledger.js';
import { readSavedTable, writeSavedTable } from './saved-table.js';
import type { TabStorage } from './tab-storage.js';

/**
 * What this page did with the stored text. `ignored` means that the save has another currency.
 * `damaged` means that the save could not be read.
 */
type SaveStatus = 'written' | 'resumed' | 'ignored' | 'damaged';

/** One named save in the tab's storage. Other pages in the same tab may write to it too. */
export class TableSave {
  readonly name: string;

  readonly #storage: TabStorage;
  readonly #key: string;
  /** The stored text when this page last read or wrote it. */
  #seen: { text: string | null; status: SaveStatus } = {
    text: null,
    status: 'written',
  };

  constructor(storage: TabStorage, name: string) {
    this.name = name;
    this.#storage = storage;
    this.#key = `hedge:table:${name}`;
  }

  /** True if another page has saved since this page last read or wrote. */
  get isReplaced(): boolean {
    const text = this.#storage.read(this.#key);
    return text !== null && text !== this.#seen.text;
  }

  /**
   * True if the save has been removed. A page that fails to write a newer save removes the old one.
   */
  get isRemoved(): boolean {
    return this.#seen.text !== null && this.#storage.read(this.#key) === null;
  }

  /** True if this page wrote the stored save. */
  get isWritten(): boolean {
    return this.#seen.status === 'written' && this.#seen.text !== null;
  }

  /**
   * Returns the ledger that another page saved, if it is in this currency. The same save can be
   * resumed until this page writes, because a script may still be setting the options that the save
   * was made with.
   */
  resume(currency: string, onDamage: (error: HedgeError) => void): Ledger | undefined {
    const text = this.#storage.read(this.#key);
    const { status } = this.#seen;
    const isHandled = status === 'written' || status === 'damaged';
    if (text === this.#seen.text && isHandled) return undefined;
    this.#seen = { text, status: 'ignored' };
    if (text === null) return undefined;
    try {
      const saved = readSavedTable(text);
      if (saved.table.currency !== currency) return undefined;
      this.#seen = { text, status: 'resumed' };
      return { ...openLedger(saved.table), ...saved };
    } catch (cause) {
      this.#seen = { text, status: 'damaged' };
      const message = `${(cause as Error).message} It is kept as ${this.#setAside() ?? this.#key}.`;
      onDamage(new HedgeError('bad-save', message, { cause }));
      return undefined;
    }
  }

  write(ledger: Ledger): void {
    const { text: stored, status } = this.#seen;
    const mustKeepStored = stored !== null && (status === 'ignored' || status === 'damaged');
    if (mustKeepStored && !this.#setAside()) return;
    const text = writeSavedTable(ledger);
    // If the write fails, remove the older save. Otherwise a reload could play a stage twice.
    if (!this.#storage.write(this.#key, text)) this.#storage.write(this.#key, null);
    this.#seen = { text: this.#storage.read(this.#key), status: 'written' };
  }

  /**
   * Moves a save that was not resumed to an unused key. Returns that key, or `undefined` if storage
   * is full.
   */
  #setAside(): string | undefined {
    let key = `${this.#key}:aside`;
    for (let copy = 2; this.#storage.read(key) !== null; copy++) key = `${this.#key}:aside-${copy}`;
    if (!this.#storage.write(key, this.#seen.text)) return undefined;
    this.#storage.write(this.#key, null);
    this.#seen = { text: null, status: 'written' };
    return key;
  }
}
