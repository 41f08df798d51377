import type { ReactiveController, ReactiveElement } from 'lit';
import { registerVariable } from '../../shared-state/register-variable.js';
import { prepareNextStrip } from './art/sprite.js';

/** Readies a page for `renderScene`, and draws the horse's gaits one by one while the page is idle. */
export class SceneArt implements ReactiveController {
  readonly #host: ReactiveElement;
  #idle: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const name of ['--_hedge-unit', '--_hedge-pixel']) {
      registerVariable(name, '<length>', '1px', this.#host.ownerDocument);
    }
    this.#prepare();
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Leaves the rest to be drawn when needed. */
  stop(): void {
    if (this.#idle !== undefined) cancelIdleCallback(this.#idle);
  }

  /** Where there are no idle callbacks, each gait is worked out when it is first needed. */
  #prepare(): void {
    if (typeof requestIdleCallback !== 'function') return;
    this.#idle = requestIdleCallback(() => {
      if (!prepareNextStrip()) return;
      this.#host.requestUpdate();
      this.#prepare();
    });
  }
}
