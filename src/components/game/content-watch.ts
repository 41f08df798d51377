import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Editors and formatters leave white space, `<br>` and empty `<p>` between a tag and its end. */
function isContent(node: Node): boolean {
  if (node.nodeType === Node.TEXT_NODE) return !!node.textContent?.trim();
  if (node.nodeType !== Node.ELEMENT_NODE) return false;
  const { localName } = node as Element;
  return localName === 'p' ? [...node.childNodes].some(isContent) : localName !== 'br';
}

/** Whether the host has content of its own, which may be parsed or added after it connects. */
export class ContentWatch implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #observer: MutationObserver | undefined;
  #hadContent = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  get hasContent(): boolean {
    return (this.#hadContent = [...this.#host.childNodes].some(isContent));
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => {
      const had = this.#hadContent;
      if (had !== this.hasContent) this.#host.requestUpdate();
    });
    this.#observer.observe(this.#host, { childList: true, subtree: true, characterData: true });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
