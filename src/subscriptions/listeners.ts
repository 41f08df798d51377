/** A set of callbacks. Different releases share some of these objects, so never rename a member. */
export class Listeners<Args extends unknown[] = []> {
  readonly #callbacks = new Set<(...args: Args) => void>();
  readonly #start: (() => () => void) | undefined;
  #stop: (() => void) | undefined;

  /**
   * `start` runs when the first callback is added. The function it returns runs when the last is
   * removed.
   */
  constructor(start?: () => () => void) {
    this.#start = start;
  }

  /** Adds a callback, and returns a function that removes it. */
  add(callback: (...args: Args) => void): () => void {
    this.#callbacks.add(callback);
    if (this.#callbacks.size === 1) this.#stop ??= this.#start?.();
    return () => {
      this.#callbacks.delete(callback);
      if (this.#callbacks.size) return;
      this.#stop?.();
      this.#stop = undefined;
    };
  }

  notify(...args: Args): void {
    for (const callback of [...this.#callbacks]) callback(...args);
  }
}
