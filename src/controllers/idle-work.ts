import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Does work ahead of its need, a step at a time, while the page is idle. A browser without idle
 * callbacks does none, so the work must also be done on demand.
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
    this.#callback = globalThis.requestIdleCallback?.(() => this.#step() && this.hostConnected());
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Once a stage is under way, script may run only at its cues. */
  stop(): void {
    if (this.#callback) cancelIdleCallback(this.#callback);
  }
}
