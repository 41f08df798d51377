import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`;

export default {
  title: 'Controls/Balance',
  component: 'hedge-balance',
  render: inGame(rest),
} satisfies Meta;

export const Staked: StoryObj = { play: playTo('hole', { hole: [100, 500] }) };

export const AfterAWin: StoryObj = {
  name: 'After a Win',
  play: playTo('river', { hole: [100, 500] }),
};

export const ThreeDecimals: StoryObj = {
  render: inGame(rest, { currency: 'KWD' }),
  play: playTo('hole', { hole: [1250] }),
};

export const Refill: StoryObj = {
  render: inGame(rest, { 'starting-balance': 5 }),
  play: playTo('river', { hole: [500] }),
};
