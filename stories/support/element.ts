import type { Args, StoryContext } from '@storybook/web-components-vite';
import { nothing, type ElementPart, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { html, unsafeStatic } from 'lit/static-html.js';

class Attributes extends Directive {
  #applied: Args = {};

  render(args: Args): Args {
    return args;
  }

  override update({ element }: ElementPart, [args]: [Args]): unknown {
    for (const name of Object.keys({ ...this.#applied, ...args })) {
      const value = args[name] ?? false;
      if (value === false) element.removeAttribute(name);
      else if (value !== this.#applied[name])
        element.setAttribute(name, value === true ? '' : value);
    }
    this.#applied = { ...args };
    return nothing;
  }
}

/** Sets args as attributes on an existing element, so that changing a control animates it. */
export const attributes = directive(Attributes);

export function element(tag: string, args: Args = {}): TemplateResult {
  const name = unsafeStatic(tag);
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- the tag name is static
  return html`<${name} ${attributes(args)}></${name}>`;
}

/** The default `render` of a story. It renders the story's tag, with the args as attributes. */
export const renderElement = (args: Args, { component }: StoryContext): TemplateResult =>
  element(String(component), args);

/** Returns story parameters that hide the named controls, for those that would have no effect. */
export const withoutControls = (...exclude: string[]): Args => ({ controls: { exclude } });
