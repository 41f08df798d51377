import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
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
