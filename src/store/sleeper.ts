/** One real-time wait, whose length may change while it lasts. */
export class Sleeper {
  #wake: (() => void) | undefined;

  /** Resolves when no time is left. It asks again on waking, as timers can fire a little early. */
  async sleep(remainingMs: () => number): Promise<void> {
    for (let left = remainingMs(); left > 0; left = remainingMs()) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        timer = setTimeout(resolve, Math.ceil(left));
        this.#wake = resolve;
      });
      clearTimeout(timer);
    }
  }

  /** Has a wait under way ask again how much is left. */
  wake(): void {
    this.#wake?.();
  }
}
