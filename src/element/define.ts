/**
 * Without `color-mix()` the game would take bets with its figures unseen. `theme/reserve.css` makes
 * the same test. A DOM stand-in cannot be asked, and counts as able.
 */
const isTooOld = (): boolean =>
  globalThis.CSS?.supports?.('color', 'color-mix(in srgb, red, red)') === false;

/**
 * Registers a tag once. A second copy of the package, or a server with no registry, is harmless. In
 * a browser that is too old the tag stays undefined, so that its fallback content stays on show.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag) && !isTooOld()) registry.define(tag, element);
}
