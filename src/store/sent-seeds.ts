import type { TabStorage } from './tab-storage.js';

const KEY = 'hedge:client-seeds';
const SEEDS_KEPT = 20;

/**
 * The last client seeds that this browser sent, each with the commitment that it was for. With
 * them, a tab can tell another tab's seed from a seed that the dealer chose.
 */
export class SentSeeds {
  readonly #storage: TabStorage;

  /** All tabs must share `storage`. */
  constructor(storage: TabStorage) {
    this.#storage = storage;
  }

  has(commitment: string, clientSeed: string | undefined): boolean {
    return this.#entries.includes(`${commitment}:${clientSeed}`);
  }

  add(commitment: string, clientSeed: string): void {
    if (this.has(commitment, clientSeed)) return;
    const entries = [`${commitment}:${clientSeed}`, ...this.#entries].slice(0, SEEDS_KEPT);
    this.#storage.write(KEY, entries.join(' '));
  }

  get #entries(): string[] {
    return this.#storage.read(KEY)?.split(' ') ?? [];
  }
}
