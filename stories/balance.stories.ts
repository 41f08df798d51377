import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS } from './support/alone.js';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`;

/**
 * `<hedge-balance>` shows the player's money: the balance, this round's total bet and win, and the
 * net position. Put it anywhere inside a game.
 */
export default {
  title: 'Controls/Balance',
  component: 'hedge-balance',
  render: inGame(rest),
  parameters: { controls: NO_CONTROLS },
} satisfies Meta;

/** A stake leaves the balance as soon as the player places it. */
export const Staked: StoryObj = { play: playTo('hole', { hole: [100, 500] }) };

/** The win is marked only when it is more than the round's stakes. */
export const AfterAWin: StoryObj = {
  name: 'After a Win',
  play: playTo('river', { hole: [100, 500] }),
};

/** Amounts follow the game's `currency`. The Kuwaiti dinar has three decimals. */
export const ThreeDecimals: StoryObj = {
  render: inGame(rest, { currency: 'KWD' }),
  play: playTo('hole', { hole: [1250] }),
};

/** When the play money has run out, a Refill button appears in place of the win. */
export const Refill: StoryObj = {
  render: inGame(rest, { 'starting-balance': 5 }),
  play: playTo('river', { hole: [500] }),
};

/** Outside a game, attributes set the figures. Use this for a mock-up or a lesson. */
export const OutsideAGame: StoryObj = alone({ balance: 107.8, stake: 6, win: 13.8, net: 7.8 });
