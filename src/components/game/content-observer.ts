import type { ReactiveController, ReactiveControllerHost } from 'lit';

const NEVER_CONTENT = ['br', 'noscript', 'script', 'style', 'template'];

/**
 * Editors and formatters often leave white space, a `<br>` or an empty `<p>` inside a tag. None of
 * these counts as content.
 */
function isContent(element: Element): boolean {
  if (element.hasAttribute('slot') || NEVER_CONTENT.includes(element.localName)) return false;
  const isText = (node: Node): boolean =>
    node.nodeType === Node.TEXT_NODE && !!node.textContent?.trim();
  return (
    element.localName !== 'p' ||
    [...element.childNodes].some(isText) ||
    [...element.children].some(isContent)
  );
}

/** Our tags may also be in the shadow root of another element, or arrive through a slot. */
const mayHoldOurTags = (host: Element): boolean =>
  [...host.querySelectorAll('*')].some(
    ({ localName, shadowRoot }) => localName.includes('-') || localName === 'slot' || shadowRoot,
  );

/** Tracks whether the page has put its own layout in the game. Content may arrive at any time. */
export class ContentObserver implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #observer: MutationObserver | undefined;
  #hadContent = false;
  #hasWarned = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  get hasContent(): boolean {
    this.#hadContent = [...this.#host.children].some(isContent);
    return this.#hadContent;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => {
      const had = this.#hadContent;
      if (had !== this.hasContent) this.#host.requestUpdate();
    });
    const watched = { childList: true, subtree: true, characterData: true };
    this.#observer.observe(this.#host, { ...watched, attributeFilter: ['slot'] });
  }

  hostUpdated(): void {
    if (!this.#hadContent || this.#hasWarned || !this.#host.isConnected) return;
    const page = this.#host.ownerDocument;
    // The page is still being parsed, so our tags may not have arrived yet.
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', this.#warn);
    else this.#warn();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#host.ownerDocument.removeEventListener('DOMContentLoaded', this.#warn);
  }

  readonly #warn = (): void => {
    if (!this.#hadContent || mayHoldOurTags(this.#host)) return;
    this.#hasWarned = true;
    console.warn(
      '<hedge-game> has content but none of its tags, so it draws no game. Empty it, or end it ' +
        'with </hedge-game>: HTML ignores the slash in <hedge-game />.',
    );
  };
}
