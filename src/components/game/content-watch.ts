import type { ReactiveController, ReactiveControllerHost } from 'lit';

const NEVER_CONTENT = /^(br|noscript|script|style|template)$/;

/** Editors and formatters leave white space, `<br>` and empty `<p>` between a tag and its end. */
function isContent(element: Element): boolean {
  if (element.hasAttribute('slot') || NEVER_CONTENT.test(element.localName)) return false;
  const isText = (node: Node): boolean =>
    node.nodeType === Node.TEXT_NODE && !!node.textContent?.trim();
  return (
    element.localName !== 'p' ||
    [...element.childNodes].some(isText) ||
    [...element.children].some(isContent)
  );
}

/** Another custom element may hold our tags in a shadow root, and a slot may be given them. */
const mayHoldOurTags = (host: Element): boolean =>
  [...host.querySelectorAll('*')].some(
    ({ localName, shadowRoot }) => localName.includes('-') || localName === 'slot' || shadowRoot,
  );

/** Whether the host has a layout of its own, which may be parsed or added after it connects. */
export class ContentWatch implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #observer: MutationObserver | undefined;
  #hadContent = false;
  #hasWarned = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  get hasContent(): boolean {
    return (this.#hadContent = [...this.#host.children].some(isContent));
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
    // Our tags may be further on in a page that is still being parsed.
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
      '<hedge-game> has content but none of its tags. Empty it, or end it with </hedge-game>.',
    );
  };
}
