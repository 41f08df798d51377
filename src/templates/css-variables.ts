import { Directive, directive, type ElementPart } from 'lit/directive.js';

class CssVariables extends Directive {
  render(_values: Record<string, number>): void {}

  override update({ element }: ElementPart, [values]: [Record<string, number>]): void {
    for (const [name, value] of Object.entries(values)) {
      (element as HTMLElement).style.setProperty(`--_${name}`, String(value));
    }
  }
}

/** Sets private variables on an element. `styleMap` writes an attribute, which a strict CSP blocks. */
export const cssVariables = directive(CssVariables);
