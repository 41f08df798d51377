import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS } from './support/alone.js';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`;

/**
 * `<hedge-message>` tells the player what to do next, why a bet was refused, and how the round
 * ended. The default layout shows it on the table. In your own layout, put it anywhere inside the
 * game.
 */
export default {
  title: 'Views/Message',
  component: 'hedge-message',
  render: inGame(rest),
  parameters: { controls: NO_CONTROLS },
} satisfies Meta;

/** During a round, it names the stage and says what the player can do. */
export const Prompt: StoryObj = { play: playTo('flop') };

/** When a bet is refused, it gives the reason. */
export const Refusal: StoryObj = {
  render: inGame(rest, { 'max-bet': 5 }),
  play: playTo('hole', { hole: [2500] }),
};

/** After the river, it names the winner and the amount won. */
export const Win: StoryObj = { play: playTo('river', { hole: [100, 500] }) };

/** After a lost round, it states the result and does not celebrate. */
export const Loss: StoryObj = { play: playTo('river', { hole: [500] }) };

/** Outside a game, attributes set the words and the look. Use this for a mock-up or a lesson. */
export const OutsideAGame: StoryObj = alone({
  kind: 'profit',
  heading: 'Hand 2 wins.',
  text: 'You win £13.80!',
});
