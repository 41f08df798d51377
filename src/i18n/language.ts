import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Listeners } from '../subscriptions/listeners.js';
import type { Words } from './english.js';
import { lookupOrder } from './lookup-order.js';
import { PLACEHOLDER } from './phrase.js';
import { languages } from './registry.js';

/** The values for a phrase's placeholders. `{ amount: '£5' }` fills in `{amount}`. */
export type Values = Record<string, string | number>;

let observer: MutationObserver | undefined;

/**
 * Notifies the elements when a `lang` attribute changes or a language is registered. They all share
 * one observer, which is disconnected when the last element leaves the page.
 */
const changes = new Listeners(() => {
  const notify = (): void => changes.notify();
  const unsubscribe = languages.changes.add(notify);
  observer = new MutationObserver(notify);
  return () => {
    observer?.disconnect();
    unsubscribe();
  };
});

/**
 * Number formats are cached, because they are slow to create and most elements use the same few.
 */
const formats = new Map<string, Intl.NumberFormat>();

/**
 * Cards and saddle cloths have Latin digits, so all other numbers have them too. A page can choose
 * other digits in its language tag, as in `ar-EG-u-nu-arab`.
 */
function createFormat(lang: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const numberingSystem = lang.includes('-nu-') ? undefined : 'latn';
  return new Intl.NumberFormat(lang, { numberingSystem, ...options });
}

/** Normalises a language tag, so `pt_br` becomes `pt-BR`. An invalid tag gives `undefined`. */
export function canonicalLang(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/**
 * A controller that gives an element its words and number formats. The language comes from the
 * nearest `lang` attribute, and the element renders again when that changes.
 */
export class Language<Key extends keyof Words> implements ReactiveController {
  lang = 'en';

  readonly #host: ReactiveControllerHost & Element;
  readonly #english: Record<Key, string>;
  /** The languages to search for a phrase, closest first. */
  #tags = ['en'];
  #unsubscribe: (() => void) | undefined;

  constructor(host: ReactiveControllerHost & Element, english: Record<Key, string>) {
    this.#host = host;
    this.#english = english;
    host.addController(this);
  }

  hostConnected(): void {
    this.#unsubscribe = changes.add(() => this.#findLang());
    this.#findLang();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }

  /**
   * Returns a phrase with its placeholders filled in. It uses the closest language that has the
   * phrase: for example `pt-BR`, then `pt`, then English.
   */
  say(key: Key, values: Values = {}): string {
    const phrase =
      this.#tags
        .map((tag) => languages.words.get(tag)?.[key])
        .find((found) => found !== undefined) ?? this.#english[key];
    return phrase.replace(PLACEHOLDER, (placeholder, name: string) =>
      String(values[name] ?? placeholder),
    );
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    const key = this.lang + JSON.stringify(options);
    const format = formats.get(key) ?? createFormat(this.lang, options);
    formats.set(key, format);
    return format.format(value);
  }

  /** Formats a number from 0 to 100 as a percentage. */
  percent(percent: number, maximumFractionDigits = 0): string {
    return this.number(percent / 100, { style: 'percent', maximumFractionDigits });
  }

  /**
   * Finds the nearest `lang`, even outside the element's shadow root, and observes each root on the
   * way.
   */
  #findLang(): void {
    let lang: string | null | undefined;
    for (let element: Element | undefined = this.#host; element;) {
      const root = element.getRootNode() as Partial<ShadowRoot> & Node;
      observer?.observe(root, { subtree: true, attributeFilter: ['lang'] });
      lang ??= element.closest('[lang]')?.getAttribute('lang');
      element = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? root.host : undefined;
    }
    this.lang = (lang && canonicalLang(lang)) || 'en';
    this.#tags = languages.words.size ? lookupOrder(this.lang) : [];
    this.#host.requestUpdate();
  }
}
