import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { HANDS } from './support/deals.js';
import { element } from './support/element.js';

export default { title: 'Game/Bad input', tags: ['!autodocs', 'reports-error'] } satisfies Meta;

function showError(event: HTMLElementEventMap['hedge-error']): void {
  const output = (event.currentTarget as Element).querySelector('output')!;
  output.value = `${event.detail.code}: ${event.detail.message}`;
}

/** Creates a story with an invalid attribute, and shows the `hedge-error` under the element. */
const refusing = (tag: string, args: Record<string, string>): StoryObj => ({
  args,
  parameters: { controls: { include: [Object.keys(args).at(-1)] } },
  // Each change creates a new element, because an existing one would keep its last valid value.
  render: (current) =>
    html`${keyed(
      JSON.stringify(current),
      html`<div class="stack" @hedge-error=${showError}>
        ${element(tag, current)}<output dir="ltr"></output>
      </div>`,
    )}`,
});

/** A card needs a rank and a suit. */
export const UnknownCard = refusing('hedge-card', { card: '1x' });

/** A board has no cards, or three to five. */
export const BoardOfTwo = refusing('hedge-board', { cards: 'Ah 3s' });

/** A card can appear only once. */
export const RepeatedCard = refusing('hedge-table', { hands: 'AcKd AcJs' });

/** Percentages go from 0 to 100. */
export const FractionsForPercentages = refusing('hedge-fence-track', {
  hands: HANDS,
  'percent-win': '0.5 0.3 0.2',
});

/** A game has two to six hands. */
export const TooManyHands = refusing('hedge-game', { 'hand-count': '9' });
