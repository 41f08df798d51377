import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS, onlyWith } from './support/alone.js';
import { AT_THE_FLOP, AT_THE_RIVER } from './support/deals.js';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`;

/**
 * `<hedge-bet-slip>` lists the bets of the round in the game around it. The default layout opens it
 * with a button. In a layout of your own, put it wherever you have room.
 */
export default {
  title: 'Controls/Bet slip',
  component: 'hedge-bet-slip',
  render: inGame(rest, { 'cash-out': true }),
  parameters: { controls: NO_CONTROLS },
  argTypes: onlyWith('hands', 'bets'),
} satisfies Meta;

/** The player can remove a bet until Run sends it to the dealer. */
export const NewBets: StoryObj = { play: playTo('hole', { hole: [1000, 250] }) };

/** Before the first bet, the slip only describes the hands. */
export const Empty: StoryObj = { play: playTo('hole') };

/** A cash-out offer comes with its calculation. */
export const WithAnOffer: StoryObj = { play: playTo('flop', { hole: [1000], flop: [0, 500] }) };

/** After the round, each bet says what it paid. */
export const Settled: StoryObj = { play: playTo('river', { hole: [1000], flop: [0, 800] }) };

/** A bet that was cashed out pays nothing more. */
export const CashedOut: StoryObj = {
  play: playTo('turn', { hole: [1000] }, (game) => game.cashOut()),
};

/**
 * Outside a game, `hands`, `board` and `bets`
 * [describe a round](./?path=/docs/manual-composing--docs#describe-a-round). The slip calculates
 * the rest.
 */
export const OutsideAGame: StoryObj = alone({ ...AT_THE_FLOP, 'cash-out': true });

/** With five cards, it shows the result. This round has a side bet and a cash out. */
export const ResultOutsideAGame: StoryObj = alone(AT_THE_RIVER, ['bets']);
