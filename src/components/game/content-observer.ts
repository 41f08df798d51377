import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isSameJson } from '../../data/same-json.js';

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

/**
 * Whether a child fills the named slot. If a component wraps the game, the child may be one of that
 * component's own `<slot>` elements. Such a child counts only while it has content.
 */
const fillsSlot = (child: Element, name: string): boolean =>
  child.getAttribute('slot') === name &&
  (child.localName !== 'slot' ||
    (child as HTMLSlotElement).assignedElements({ flatten: true }).length > 0);

/** Which parts of the default layout the page has replaced. */
export interface OwnContent {
  readonly layout: boolean;
  readonly topBar: boolean;
  readonly controls: boolean;
}

/** Tracks whether the page has put its own layout or bars in the game. They may arrive at any time. */
export class ContentObserver implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #observer: MutationObserver | undefined;
  #lastRead: OwnContent | undefined;
  #hasWarned = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('slotchange', () => this.#updateIfChanged());
  }

  /** Returns which parts the page has replaced. The host updates when that result changes. */
  read(): OwnContent {
    this.#lastRead = this.#findContent();
    return this.#lastRead;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#updateIfChanged());
    const watched = { childList: true, subtree: true, characterData: true };
    this.#observer.observe(this.#host, { ...watched, attributeFilter: ['slot'] });
  }

  hostUpdated(): void {
    if (!this.#lastRead?.layout || this.#hasWarned || !this.#host.isConnected) return;
    const page = this.#host.ownerDocument;
    // The page is still being parsed, so our tags may not have arrived yet.
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', this.#warn);
    else this.#warn();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#host.ownerDocument.removeEventListener('DOMContentLoaded', this.#warn);
  }

  #findContent(): OwnContent {
    const children = [...this.#host.children];
    return {
      layout: children.some(isContent),
      topBar: children.some((child) => fillsSlot(child, 'top-bar')),
      controls: children.some((child) => fillsSlot(child, 'controls')),
    };
  }

  #updateIfChanged(): void {
    if (!isSameJson(this.#findContent(), this.#lastRead)) this.#host.requestUpdate();
  }

  readonly #warn = (): void => {
    if (!this.#lastRead?.layout || mayHoldOurTags(this.#host)) return;
    this.#hasWarned = true;
    console.warn(
      '<hedge-game> has content but none of its tags, so it draws no game. Empty it, or end it ' +
        'with </hedge-game>: HTML ignores the slash in <hedge-game />.',
    );
  };
}
