import type { Args, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { html, type LitElement } from 'lit';
import { renderElement } from './element.js';
import { withScript } from './script.js';

/**
 * Creates a story that shows a view with `args`, and a Replay button. The button sets `attribute`
 * to `from` and then back again, which plays the animation between the two.
 */
export function replayable(args: Args, attribute: string, from: string): StoryObj {
  async function replay(event: Event, to: string): Promise<void> {
    const view = (event.target as Element).closest('.stack')?.firstElementChild as LitElement;
    // Going back can start an animation too, such as gathering the cards. The next change ends it.
    view.setAttribute(attribute, from);
    await view.updateComplete;
    view.setAttribute(attribute, to);
  }
  const script = ({ component, args: current }: StoryContext): string => `
    const view = document.querySelector('${component}');
    document.querySelector('button').addEventListener('click', async () => {
      view.setAttribute('${attribute}', '${from}');
      await view.updateComplete;
      view.setAttribute('${attribute}', '${current[attribute] ?? ''}');
    });
  `;
  return {
    args,
    render: withScript(
      script,
      (current: Args, context: StoryContext) => html`
        <div class="stack">
          ${renderElement(current, context)}
          <div class="row">
            <button @click=${(event: Event) => replay(event, current[attribute])}>Replay</button>
          </div>
        </div>
      `,
    ),
  };
}
