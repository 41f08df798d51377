import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Does work before it is needed, one step at a time, while the page is idle. Some browsers have no
 * idle callbacks, so the same work must also happen on demand.
 */
export class IdleWork implements ReactiveController {
  readonly #step: () => boolean | void;
  #callback: number | undefined;

  /** `step` returns true if there is more to do. */
  constructor(host: ReactiveControllerHost, step: () => boolean | void) {
    this.#step = step;
    host.addController(this);
  }

  hostConnected(): void {
    this.#scheduleStep();
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Call this when a stage starts. During a stage, script may run only at its cues. */
  stop(): void {
    if (this.#callback) cancelIdleCallback(this.#callback);
  }

  #scheduleStep(): void {
    this.#callback = globalThis.requestIdleCallback?.(() => {
      const hasMoreWork = this.#step();
      if (hasMoreWork) this.#scheduleStep();
    });
  }
}
