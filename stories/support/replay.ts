import type { Args, StoryObj } from '@storybook/web-components-vite';
import { html, type LitElement } from 'lit';
import { renderElement } from './element.js';

/** A view at rest on `args`, with a button that plays the step there from `attribute="from"`. */
export function replayable(args: Args, attribute: string, from: string): StoryObj {
  async function replay(event: Event, to: string): Promise<void> {
    const view = (event.target as Element).closest('.stack')?.firstElementChild as LitElement;
    // Going back can be a step too, as when a table gathers. The next step completes it at once.
    view.setAttribute(attribute, from);
    await view.updateComplete;
    view.setAttribute(attribute, to);
  }
  return {
    args,
    render: (current, context) => html`
      <div class="stack">
        ${renderElement(current, context)}
        <div class="row">
          <button @click=${(event: Event) => replay(event, current[attribute])}>Replay</button>
        </div>
      </div>
    `,
  };
}
