import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS } from './support/alone.js';
import { inGame, playTo } from './support/play.js';

/**
 * `<hedge-cash-out-button>` shows what the player can take now for their bets. It needs a game with
 * `cash-out`. Leave room above it, because it explains the offer there after the first press.
 */
export default {
  title: 'Controls/Cash out button',
  component: 'hedge-cash-out-button',
  render: (args, context) =>
    html`<div style="padding-top: 72px">
      ${inGame(html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`, {
        'cash-out': true,
      })(args, context)}
    </div>`,
  parameters: { controls: NO_CONTROLS },
} satisfies Meta;

/** The first press asks the player to confirm. The second takes the offer and plays the next stage. */
export const Offer: StoryObj = { play: playTo('flop', { hole: [1000] }) };

/** There is an offer only at the flop and the turn, for bets of earlier stages. */
export const NoOffer: StoryObj = { play: playTo('hole') };

/** The button shows what the round has paid, until there is a new offer. */
export const CashedOut: StoryObj = {
  play: playTo('flop', { hole: [1000] }, (game) => game.cashOut()),
};

/** Outside a game, attributes set what the button shows. Use this for a mock-up or a lesson. */
export const OutsideAGame: StoryObj = {
  ...alone({ offer: 6.63 }),
  parameters: { controls: { disable: false, exclude: ['cashed-out'] } },
};
