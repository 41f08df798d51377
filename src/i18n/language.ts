import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Listeners } from '../subscriptions/listeners.js';
import type { Words } from './english.js';
import { languages } from './registry.js';

export type Values = Record<string, string | number>;

let observer: MutationObserver | undefined;

/** One observer serves every element, for as long as there is one. */
const changes = new Listeners(() => {
  const notify = (): void => changes.notify();
  const leave = languages.changes.add(notify);
  observer = new MutationObserver(notify);
  return () => {
    observer?.disconnect();
    leave();
  };
});

/** Formats are slow to make, and every hand on the page wants the same few. */
const formats = new Map<string, Intl.NumberFormat>();

/** `pt_br` as `pt-BR`; nothing for a tag that `Intl` would throw on. */
export function canonicalLang(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Gives an element the words and number formats of its nearest `lang`. */
export class Language<Key extends keyof Words> implements ReactiveController {
  lang = 'en';

  readonly #host: ReactiveControllerHost & Element;
  readonly #english: Record<Key, string>;
  /** Where a phrase is looked for, in order. */
  #tags = ['en'];
  #leave: (() => void) | undefined;

  constructor(host: ReactiveControllerHost & Element, english: Record<Key, string>) {
    this.#host = host;
    this.#english = english;
    host.addController(this);
  }

  hostConnected(): void {
    this.#leave = changes.add(() => this.#findLang());
    this.#findLang();
  }

  hostDisconnected(): void {
    this.#leave?.();
  }

  /** A phrase in the closest language that has it: `pt-BR`, then `pt`, then English. */
  say(key: Key, values: Values = {}): string {
    const phrase =
      this.#tags
        .map((tag) => languages.words.get(tag)?.[key])
        .find((found) => found !== undefined) ?? this.#english[key];
    return phrase.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    const key = this.lang + JSON.stringify(options);
    const format = formats.get(key) ?? new Intl.NumberFormat(this.lang, options);
    formats.set(key, format);
    return format.format(value);
  }

  /** `percent` runs from 0 to 100. */
  percent(percent: number, maximumFractionDigits = 0): string {
    return this.number(percent / 100, { style: 'percent', maximumFractionDigits });
  }

  #findLang(): void {
    let lang: string | null | undefined;
    for (let element: Element | undefined = this.#host; element;) {
      const root = element.getRootNode() as Partial<ShadowRoot> & Node;
      observer?.observe(root, { subtree: true, attributeFilter: ['lang'] });
      lang ??= element.closest('[lang]')?.getAttribute('lang');
      element = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? root.host : undefined;
    }
    this.lang = (lang && canonicalLang(lang)) || 'en';
    const parts = this.lang.toLowerCase().split('-');
    this.#tags = [...parts.map((_, drop) => parts.slice(0, parts.length - drop).join('-')), 'en'];
    this.#host.requestUpdate();
  }
}
