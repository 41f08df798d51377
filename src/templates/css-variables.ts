import { Directive, directive, type ElementPart } from 'lit/directive.js';

class CssVariables extends Directive {
  render(_values: Record<string, number | string>): void {}

  override update({ element }: ElementPart, [values]: [Record<string, number | string>]): void {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement).style.setProperty(`--_${name}`, String(value));
    }
  }
}

/**
 * Sets private CSS variables on an element, so `{ share: 40 }` sets `--_share: 40`. Lit's
 * `styleMap` is not used, because it writes a `style` attribute, which a strict Content Security
 * Policy blocks.
 */
export const cssVariables = directive(CssVariables);
