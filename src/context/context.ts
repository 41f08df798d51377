import { ContextEvent, type Context } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { pageSingleton } from '../browser/page-singleton.js';
import { Listeners } from '../subscriptions/listeners.js';

/** What travels through a context: one lasting object that says when it has changed. */
export interface Source {
  readonly changes: Listeners;
}

/** Hears when a provider comes or goes, which may change anyone's nearest. */
export const rearrangements = pageSingleton('providers', () => new Listeners<[context: symbol]>());

/** Offers a source to the host's descendants, whether they were there before it or not. */
export function provide<Value extends Source>(
  host: ReactiveElement,
  context: Context<symbol, Value>,
  source: Value,
): void {
  host.addEventListener('context-request', (request) => {
    if (request.context !== context || request.contextTarget === host) return;
    request.stopPropagation();
    request.callback(source);
  });
  const announce = (): void => rearrangements.notify(context);
  // In a shadow root, a new slot brings it new descendants.
  host.addEventListener('slotchange', announce);
  host.addController({ hostConnected: announce, hostDisconnected: announce });
}

/**
 * Follows the nearest source, and updates the host when it changes. Lit's own consumer would keep
 * the old value after leaving its provider.
 */
export class Consumer<Value extends Source> implements ReactiveController {
  value: Value | undefined;

  readonly #host: ReactiveElement;
  readonly #context: Context<symbol, Value>;
  readonly #fallback: Value | undefined;
  #leaveSource: (() => void) | undefined;
  #leavePage: (() => void) | undefined;

  constructor(host: ReactiveElement, context: Context<symbol, Value>, fallback?: Value) {
    this.#host = host;
    this.#context = context;
    this.value = this.#fallback = fallback;
    host.addController(this);
  }

  hostConnected(): void {
    this.#leavePage = rearrangements.add((context) => {
      if (context === this.#context && this.#host.isConnected) this.#ask();
    });
    this.#ask();
  }

  hostDisconnected(): void {
    this.#leavePage?.();
    this.#leaveSource?.();
    this.#leaveSource = undefined;
  }

  #ask(): void {
    let nearest = this.#fallback;
    const answer = (value: Value): void => void (nearest = value);
    this.#host.dispatchEvent(new ContextEvent(this.#context, this.#host, answer));
    if (nearest === this.value && (this.#leaveSource || !nearest)) return;
    this.#leaveSource?.();
    this.value = nearest;
    this.#leaveSource = nearest?.changes.add(() => this.#host.requestUpdate());
    this.#host.requestUpdate();
  }
}
