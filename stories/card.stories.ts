import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { HedgeProvider } from '../src/index.js';
import { RANKS, SUITS } from '../src/poker/cards.js';
import { attributes, withoutControls } from './support/element.js';
import { replayable } from './support/replay.js';

/**
 * `<hedge-card>` draws one playing card. It needs no game, so you can use it in an article or a
 * lesson.
 */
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

/** `card` takes any common notation, such as `Qh`, `QH` or `Q♥`. */
export const FaceUp: StoryObj = { args: { card: 'Qh' } };

/**
 * With `face-down`, the card shows its back. Its face is not in the page until you turn it over.
 */
export const FaceDown: StoryObj = {
  args: { card: 'Qh', 'face-down': true },
  parameters: withoutControls('card'),
};

/** The card flips when it changes from face down to face up, or back. */
export const Flip: StoryObj = { ...replayable({ card: 'As' }, 'card', '??') };

/** `highlighted` rings the card, as the game does for the five cards that win. */
export const Highlighted: StoryObj = { args: { card: 'Ah', highlighted: true } };

/** `dimmed` darkens the card, as the game does for a card that plays no part in the result. */
export const Dimmed: StoryObj = { args: { card: '3s', dimmed: true } };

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

/** These are all 52 cards. Each of the twelve court cards has its own figure. */
export const WholeDeck: StoryObj = deck(100);

/** This is the same deck at the size that it has on a phone. */
export const CompactDeck: StoryObj = deck(40);

/** The deck looks like this when the player turns on the `fourColour` setting. */
export const FourColourDeck: StoryObj = {
  parameters: {
    controls: { include: ['face-down'] },
    script: "document.querySelector('#four-colour').updateSettings({ fourColour: true });",
  },
  render: (args, context) => html`
    <hedge-provider id="four-colour" storage="none"
      >${deck(100).render!(args, context)}</hedge-provider
    >
  `,
  play: ({ canvasElement }) =>
    canvasElement
      .querySelector<HedgeProvider>('#four-colour')
      ?.updateSettings({ fourColour: true }),
};
