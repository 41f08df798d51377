import { Directive, directive, type ElementPart } from 'lit/directive.js';

class CssVariables extends Directive {
  #last: Record<string, number | string> = {};

  render(_values: Record<string, number | string>): void {}

  override update({ element }: ElementPart, [values]: [Record<string, number | string>]): void {
    for (const [name, value] of Object.entries(values)) {
      if (value === this.#last[name]) continue;
      (element as HTMLElement).style.setProperty(`--_${name}`, String(value));
    }
    this.#last = values;
  }
}

/**
 * Sets private CSS variables on an element, so `{ share: 40 }` sets `--_share: 40`. Lit's
 * `styleMap` is not used, because it writes a `style` attribute, which a strict Content Security
 * Policy blocks.
 */
export const cssVariables = directive(CssVariables);
