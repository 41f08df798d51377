interface Timer {
  readonly delay: number;
  readonly run: () => void;
  readonly release: (() => void) | undefined;
  id?: ReturnType<typeof setTimeout>;
}

/** A game's real-time waits, none of which may outlive its place on the page. */
export class Timers {
  readonly #timers = new Set<Timer>();
  #suspended = false;

  /**
   * Returns the way to cancel it. While suspended, a timer with `release` calls that and is over;
   * one without waits, and starts again on resuming.
   */
  after(delay: number, run: () => void, release?: () => void): () => void {
    const timer = { delay, run, release };
    this.#timers.add(timer);
    this.#update(timer);
    return () => this.#drop(timer);
  }

  set suspended(suspended: boolean) {
    if (suspended === this.#suspended) return;
    this.#suspended = suspended;
    for (const timer of [...this.#timers]) this.#update(timer);
  }

  #update(timer: Timer): void {
    const end = (callback: () => void): void => {
      this.#drop(timer);
      callback();
    };
    clearTimeout(timer.id);
    if (!this.#suspended) timer.id = setTimeout(() => end(timer.run), timer.delay);
    else if (timer.release) end(timer.release);
  }

  #drop(timer: Timer): void {
    clearTimeout(timer.id);
    this.#timers.delete(timer);
  }
}
