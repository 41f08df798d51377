/** The callbacks that follow one changing thing. */
export class Listeners<Args extends unknown[] = []> {
  readonly #callbacks = new Set<(...args: Args) => void>();
  readonly #start: (() => () => void) | undefined;
  #stop: (() => void) | undefined;

  /** `start` runs when the first one joins, and what it returns when the last one leaves. */
  constructor(start?: () => () => void) {
    this.#start = start;
  }

  /** Returns the way to leave. */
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
