import type { Context } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { providerChanges, requestContext, type Source } from './context.js';

export interface ContextWatcherOptions<Value> {
  readonly context: Context<symbol, Value>;
  /** The name of the tag that provides the context. */
  readonly providerTag: string;
  /** The source to follow when there is no provider. */
  readonly fallback?: Value;
  /** Called when the source changes, and when a different source becomes the nearest. */
  onChange(): void;
}

/** Returns an element and its ancestors, through slots and shadow roots, outermost first. */
function pathTo(element: Element): Node[] {
  const path: Node[] = [];
  let node: Node | null | undefined = element;
  while (node) {
    path.unshift(node);
    node = (node as Element).assignedSlot ?? node.parentNode ?? (node as Partial<ShadowRoot>).host;
  }
  return path;
}

/**
 * Follows the nearest source of a context for any element. `Consumer` does the same for a Lit
 * element. A plain element has no lifecycle callbacks, so this class observes the DOM to detect
 * when the element moves.
 */
export class ContextWatcher<Value extends Source> {
  value: Value | undefined;

  readonly #element: Element;
  readonly #options: ContextWatcherOptions<Value>;
  readonly #moveObserver = new MutationObserver(() => this.#refresh());
  #unsubscribe: (() => void) | undefined;
  #stopWatchingProviders: (() => void) | undefined;
  #isStopped = false;

  constructor(element: Element, options: ContextWatcherOptions<Value>) {
    this.#element = element;
    this.#options = options;
  }

  /** The providers around the element that have not had their first update, outermost first. */
  get uninitializedProviders(): ReactiveElement[] {
    return (pathTo(this.#element) as ReactiveElement[]).filter(
      (node) => node.localName === this.#options.providerTag && node.hasUpdated === false,
    );
  }

  start(): void {
    this.#stopWatchingProviders = providerChanges.add((context) => {
      // Wait for a microtask, because a provider that is only being moved is about to come back.
      if (context === this.#options.context) queueMicrotask(() => this.#refresh());
    });
    this.#followNearestSource();
    if (!this.#element.isConnected) this.#waitForConnection();
  }

  stop(): void {
    this.#isStopped = true;
    this.#moveObserver.disconnect();
    this.#stopWatchingProviders?.();
    this.#unsubscribe?.();
  }

  #refresh(): void {
    if (this.#isStopped) return;
    this.#moveObserver.disconnect();
    if (!this.#element.isConnected) {
      // If there is no fallback, a removed element has no source, and `onChange` must report that.
      if (!this.#options.fallback) this.#followNearestSource();
      return this.#waitForConnection();
    }
    // A new provider has not read its attributes yet, so its values would be wrong.
    const [provider] = this.uninitializedProviders;
    if (provider) void provider.updateComplete.then(() => this.#refresh());
    else this.#followNearestSource();
  }

  #followNearestSource(): void {
    const element = this.#element;
    const { context, fallback, onChange } = this.#options;
    // The element cannot move unless a child is removed from one of these nodes.
    for (const node of pathTo(element)) this.#moveObserver.observe(node, { childList: true });
    // A provider ignores its own requests. Name the root element as the requester, so that the
    // watched element can itself be the provider.
    const requester = element.ownerDocument.documentElement;
    const nearest = requestContext(element, context, requester) ?? fallback;
    if (nearest === this.value) return;
    this.#unsubscribe?.();
    this.value = nearest;
    this.#unsubscribe = nearest?.changes.add(() => onChange());
    onChange();
  }

  /** An element that is not on the page does not switch to the fallback. It waits to be added. */
  #waitForConnection(): void {
    this.#moveObserver.observe(this.#element.ownerDocument, { childList: true, subtree: true });
  }
}
