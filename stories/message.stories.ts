import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS, onlyWith, onlyWithout } from './support/alone.js';
import { AT_THE_FLOP, AT_THE_RIVER, BOARDS } from './support/deals.js';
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
  argTypes: {
    ...onlyWith('hands', 'board', 'bets', 'currency', 'names'),
    ...onlyWithout('hands', 'heading', 'kind'),
  },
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

/**
 * If you [describe a round](./?path=/docs/manual-composing--docs#describe-a-round), the message
 * says what a game would say, in the page's language.
 */
export const DescribedRound: StoryObj = alone(AT_THE_RIVER, ['bets', 'currency', 'text']);

/** After a cash out, it gives the amount. */
export const CashedOut: StoryObj = alone(
  { ...AT_THE_FLOP, board: BOARDS.turn, bets: '10 on AcKd; flop: cash out' },
  ['bets'],
);

/** While a stage plays there is nothing to say, so it shows the game's name. */
export const NothingToSay: StoryObj = alone({}, ['text']);
