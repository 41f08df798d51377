import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { inGame, playTo } from './support/play.js';

const table = html`<hedge-table></hedge-table>`;

export default {
  title: 'Controls/Chip rack',
  component: 'hedge-chip-rack',
  render: inGame(table),
  play: playTo('hole'),
} satisfies Meta;

export const Default: StoryObj = {};

export const WithBetsToUndo: StoryObj = { play: playTo('hole', { hole: [100, 550] }) };

/** The game's `chips` attribute sets the values. */
export const HighStakes: StoryObj = {
  render: inGame(table, {
    chips: '5 25 100 500 1000 2500',
    'starting-balance': 10000,
    'max-bet': 5000,
  }),
};
