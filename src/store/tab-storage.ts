/** The part of `sessionStorage` that the store uses. Merely getting it can throw. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Storage that never throws. Where it is blocked or full, play goes on. */
export class TabStorage {
  readonly #get: GetStorage;

  constructor(get: GetStorage) {
    this.#get = get;
  }

  read(key: string): string | null {
    try {
      return this.#get().getItem(key);
    } catch {
      return null;
    }
  }

  /** `null` removes the key. Returns whether it worked. */
  write(key: string, text: string | null): boolean {
    try {
      if (text === null) this.#get().removeItem(key);
      else this.#get().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
