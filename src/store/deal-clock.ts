import type { TabStorage } from './tab-storage.js';

const keyOf = (name: string): string => `hedge:dealt-at:${name}`;

/** Remembers when the last deal began. With a `persist` name, the time survives a reload. */
export class DealClock {
  /** The time of the last deal as a `Date.now()` time. It is only for display. */
  dealtAtDate = -Infinity;

  readonly #storage: TabStorage;
  /** A `performance.now()` time, so that changing the system clock does not affect it. */
  #dealtAt = -Infinity;
  /** The stored time that this page last read or wrote. */
  #stored: string | null = null;

  constructor(storage: TabStorage) {
    this.#storage = storage;
  }

  recordDeal(name: string | null): void {
    this.#dealtAt = performance.now();
    this.dealtAtDate = Date.now();
    if (name === null) return;
    this.#storage.write(keyOf(name), String(this.dealtAtDate));
    this.#stored = this.#storage.read(keyOf(name));
  }

  msSinceDeal(name: string | null): number {
    const stored = name === null ? null : this.#storage.read(keyOf(name));
    if (stored !== this.#stored && Number(stored)) {
      this.#stored = stored;
      const dealtAt = performance.now() - Math.max(0, Date.now() - Number(stored));
      this.#dealtAt = Math.max(this.#dealtAt, dealtAt);
      this.dealtAtDate = Math.round(Date.now() - (performance.now() - this.#dealtAt));
    }
    return performance.now() - this.#dealtAt;
  }
}
