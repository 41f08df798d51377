import type { ReactiveElement } from 'lit';

// An element declares what a plan may move or measure by giving it a `data-move` name in its own markup.

/** A path of names leads through shadow roots: `hand-0/card-1/face` is the face of a hand's second card. */
export function findMover(host: Element, path: string): Element | undefined {
  let element: Element | null | undefined = host;
  for (const name of path.split('/')) {
    element = element?.shadowRoot?.querySelector(`[data-move="${name}"]`);
  }
  return element ?? undefined;
}

/** Resolves once the host's movers, and theirs, have rendered. `undefined` if none renders itself. */
export function moversRendered(host: Element): Promise<unknown> | undefined {
  const movers = [...(host.shadowRoot?.querySelectorAll('[data-move]') ?? [])].filter(
    // One that has never been on a page would never render.
    (mover): mover is ReactiveElement => 'updateComplete' in mover && mover.isConnected,
  );
  if (!movers.length) return undefined;
  return Promise.all(movers.map((mover) => mover.updateComplete.then(() => moversRendered(mover))));
}
