import { ContextEvent, type Context } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { pageSingleton } from '../browser/page-singleton.js';
import { Listeners } from '../subscriptions/listeners.js';

/** The value of a context. It is one long-lived object that notifies subscribers when it changes. */
export interface Source {
  readonly changes: Listeners;
}

/**
 * Notifies when a provider is added or removed, because that can change which provider is nearest
 * to any element.
 */
export const providerChanges = pageSingleton('providers', () => new Listeners<[context: symbol]>());

/** Provides a source to the host's descendants, including those that connected before the host. */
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
  const notify = (): void => providerChanges.notify(context);
  // If the host is in a shadow root, a slot can give it new descendants.
  host.addEventListener('slotchange', notify);
  host.addController({ hostConnected: notify, hostDisconnected: notify });
}

/**
 * Returns the value of the nearest provider, or `undefined` if there is none. A provider ignores a
 * request whose `requester` is itself.
 */
export function requestContext<Value>(
  element: Element,
  context: Context<symbol, Value>,
  requester = element,
): Value | undefined {
  let value: Value | undefined;
  element.dispatchEvent(new ContextEvent(context, requester, (provided) => (value = provided)));
  return value;
}

/**
 * Follows the nearest source, and updates the host when it changes. Lit's `ContextConsumer` is not
 * used because it keeps the old value after the host leaves its provider.
 */
export class Consumer<Value extends Source> implements ReactiveController {
  value: Value | undefined;

  readonly #host: ReactiveElement;
  readonly #context: Context<symbol, Value>;
  readonly #fallback: Value | undefined;
  #unsubscribe: (() => void) | undefined;
  #stopWatchingProviders: (() => void) | undefined;

  constructor(host: ReactiveElement, context: Context<symbol, Value>, fallback?: Value) {
    this.#host = host;
    this.#context = context;
    this.#fallback = fallback;
    this.value = fallback;
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopWatchingProviders = providerChanges.add((context) => {
      if (context === this.#context && this.#host.isConnected) this.#findSource();
    });
    this.#findSource();
  }

  hostDisconnected(): void {
    this.#stopWatchingProviders?.();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  protected get isSubscribed(): boolean {
    return this.#unsubscribe !== undefined;
  }

  /** Starts to follow a source, and returns a function that unsubscribes. */
  protected subscribe(source: Value): () => void {
    return source.changes.add(() => this.#host.requestUpdate());
  }

  #findSource(): void {
    const nearest = requestContext(this.#host, this.#context) ?? this.#fallback;
    if (nearest === this.value && (this.isSubscribed || !nearest)) return;
    this.#unsubscribe?.();
    this.value = nearest;
    this.#unsubscribe = nearest && this.subscribe(nearest);
    this.#host.requestUpdate();
  }
}
