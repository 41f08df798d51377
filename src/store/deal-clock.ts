import type { TabStorage } from './tab-storage.js';

const keyOf = (name: string): string => `hedge:dealt-at:${name}`;

/** When the last deal began. Under a `persist` name, that outlives the page. */
export class DealClock {
  readonly #storage: TabStorage;
  /** By `performance.now()`, which a change of the system's clock does not move. */
  #dealtAt = -Infinity;
  #stored: string | null = null;

  constructor(storage: TabStorage) {
    this.#storage = storage;
  }

  markDeal(name: string | null): void {
    this.#dealtAt = performance.now();
    if (name === null) return;
    this.#storage.write(keyOf(name), String(Date.now()));
    this.#stored = this.#storage.read(keyOf(name));
  }

  msSinceDeal(name: string | null): number {
    const stored = name === null ? null : this.#storage.read(keyOf(name));
    if (stored !== this.#stored && Number(stored)) {
      this.#stored = stored;
      const dealtAt = performance.now() - Math.max(0, Date.now() - Number(stored));
      this.#dealtAt = Math.max(this.#dealtAt, dealtAt);
    }
    return performance.now() - this.#dealtAt;
  }
}
