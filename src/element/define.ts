/**
 * Without `color-mix()`, the game would take bets while its figures were invisible.
 * `theme/reserve.css` makes the same check. A simulated DOM has no `CSS.supports`, and passes.
 */
const isTooOld = (): boolean =>
  globalThis.CSS?.supports?.('color', 'color-mix(in srgb, red, red)') === false;

/**
 * Registers a tag, unless it is already registered or there is no registry, as on a server. In a
 * browser that is too old the tag stays undefined, so that its fallback content stays visible.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag) && !isTooOld()) registry.define(tag, element);
}
