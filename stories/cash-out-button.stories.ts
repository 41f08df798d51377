import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { alone, NO_CONTROLS, onlyWith, onlyWithout } from './support/alone.js';
import { AT_THE_FLOP } from './support/deals.js';
import { renderElement } from './support/element.js';
import { inGame, playTo } from './support/play.js';

/** Leaves room for the explanation. */
const withRoom = (button: unknown): TemplateResult =>
  html`<div style="max-width: 420px; padding-top: 140px">${button}</div>`;

/** A story of the button outside a game. */
const aloneWithRoom = (args: Args, include?: string[]): StoryObj => ({
  ...alone(args, include),
  render: (args, context) => withRoom(renderElement(args, context)),
});

/**
 * `<hedge-cash-out-button>` shows what the player can take now for their bets. It needs a game with
 * `cash-out`. Leave room above it, because it explains the offer there after the first press.
 */
export default {
  title: 'Controls/Cash out button',
  component: 'hedge-cash-out-button',
  render: (args, context) =>
    html`<div style="padding-top: 120px">
      ${inGame(html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`, {
        'cash-out': true,
      })(args, context)}
    </div>`,
  parameters: { controls: NO_CONTROLS },
  argTypes: {
    ...onlyWith('hands', 'board', 'bets'),
    ...onlyWithout('hands', 'offer', 'cashed-out'),
  },
} satisfies Meta;

/** The first press asks the player to confirm. The second takes the offer and plays the next stage. */
export const Offer: StoryObj = { play: playTo('flop', { hole: [1000] }) };

/** There is an offer only at the flop and the turn, for bets of earlier stages. */
export const NoOffer: StoryObj = { play: playTo('hole') };

/** The button shows what the round has paid, until there is a new offer. */
export const CashedOut: StoryObj = {
  play: playTo('flop', { hole: [1000] }, (game) => game.cashOut()),
};

/** Outside a game, `offer` or `cashed-out` sets the amount. Use this for a mock-up or a lesson. */
export const OutsideAGame: StoryObj = alone({ offer: 6.63 }, ['offer', 'confirming', 'currency']);

/**
 * After the first press, the button explains the offer, and the player can decline it. Outside a
 * game, [describe the round](./?path=/docs/manual-composing--docs#describe-a-round) and add
 * `confirming`.
 */
export const Confirming: StoryObj = aloneWithRoom({ ...AT_THE_FLOP, confirming: true });

/** A press with no offer says how to get one. */
export const PressedWithNoOffer: StoryObj = aloneWithRoom(
  { hands: AT_THE_FLOP.hands, confirming: true },
  ['confirming'],
);

/** The offer cannot be taken while a stage plays. Outside a game, `disabled` gives that look. */
export const Unavailable: StoryObj = alone({ offer: 6.63, disabled: true }, ['disabled']);
