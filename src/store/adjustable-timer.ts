/** Waits in real time, for a duration that may change during the wait. */
export class AdjustableTimer {
  #interrupt: (() => void) | undefined;

  /**
   * Resolves when `remainingMs` returns 0 or less. That function is called again whenever the timer
   * fires, because timers can fire a little early.
   */
  async wait(remainingMs: () => number): Promise<void> {
    for (let left = remainingMs(); left > 0; left = remainingMs()) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        timer = setTimeout(resolve, Math.ceil(left));
        this.#interrupt = resolve;
      });
      clearTimeout(timer);
    }
  }

  /** Makes the current wait, if there is one, calculate its remaining time again. */
  recalculate(): void {
    this.#interrupt?.();
  }
}
