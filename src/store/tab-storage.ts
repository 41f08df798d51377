/** Returns a web storage. It is a function because even reading `sessionStorage` can throw. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Wraps storage so that it never throws. If storage is blocked or full, play continues. */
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

  /** Writes a value, or removes the key if `text` is `null`. Returns false if that failed. */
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
