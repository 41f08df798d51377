import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { RANKS, SUITS } from '../src/poker/cards.js';
import { attributes, withoutControls } from './support/element.js';
import { replayable } from './support/replay.js';

export default { title: 'Views/Card', component: 'hedge-card' } satisfies Meta;

const DECK = [...SUITS].reverse().flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const deck = (width: number): StoryObj => ({
  parameters: { controls: { include: ['face-down'] } },
  render: (args) => html`
    <div class="deck" style="--width: ${width}px">
      ${DECK.map((card) => html`<hedge-card card=${card} ${attributes(args)}></hedge-card>`)}
    </div>
  `,
});

export const FaceUp: StoryObj = { args: { card: 'Qh' } };

export const FaceDown: StoryObj = {
  args: { card: 'Qh', 'face-down': true },
  parameters: withoutControls('card'),
};

export const Flip: StoryObj = { ...replayable({ card: 'As' }, 'card', '??') };

/** With no `card` attribute, the element shows an empty space for a card. */
export const Empty: StoryObj = {};

/** Set the width with CSS. A narrow card shows only one large rank and suit. */
export const Sizes: StoryObj = {
  args: { card: 'Kd' },
  render: (args) => html`
    <div class="row">
      ${[25, 46, 80, 200].map(
        (width) => html`<hedge-card style="width: ${width}px" ${attributes(args)}></hedge-card>`,
      )}
    </div>
  `,
};

export const WholeDeck: StoryObj = deck(100);

export const CompactDeck: StoryObj = deck(40);

/** The deck looks like this when the player turns on the `fourColour` setting. */
export const FourColourDeck: StoryObj = {
  ...deck(100),
  play: ({ canvasElement }) =>
    canvasElement.querySelector('hedge-provider')?.updateSettings({ fourColour: true }),
};
