import type { ReactiveElement } from 'lit';

// A mover is an element that a plan can animate. A component names its movers with `data-move`.

/**
 * Finds a mover by a path through shadow roots. For example, `hand-0/card-1/face` is the face of
 * the first hand's second card.
 */
export function findMover(host: Element, path: string): Element | undefined {
  let element: Element | null | undefined = host;
  for (const name of path.split('/')) {
    element = element?.shadowRoot?.querySelector(`[data-move="${name}"]`);
  }
  return element ?? undefined;
}

/**
 * Resolves when the host's movers, and their movers, have rendered. Returns `undefined` if none of
 * them is a Lit element.
 */
export function moversRendered(host: Element): Promise<unknown> | undefined {
  const movers = [...(host.shadowRoot?.querySelectorAll('[data-move]') ?? [])].filter(
    // An element that has never been connected would never render.
    (mover): mover is ReactiveElement => 'updateComplete' in mover && mover.isConnected,
  );
  if (!movers.length) return undefined;
  return Promise.all(movers.map((mover) => mover.updateComplete.then(() => moversRendered(mover))));
}
