import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS } from './support/alone.js';
import { inGame, playTo } from './support/play.js';

const table = html`<hedge-table></hedge-table>`;

/**
 * `<hedge-chip-rack>` lets the player choose a chip, and take bets back. Pressing a hand bets the
 * chosen chip. Put the rack anywhere inside a game.
 */
export default {
  title: 'Controls/Chip rack',
  component: 'hedge-chip-rack',
  render: inGame(table),
  play: playTo('hole'),
  parameters: { controls: NO_CONTROLS },
} satisfies Meta;

/** Choose a chip, and then press a hand. */
export const Default: StoryObj = {};

/** Undo refunds the last bet, and Cancel refunds all the bets of this stage. */
export const WithBetsToUndo: StoryObj = { play: playTo('hole', { hole: [100, 550] }) };

/** The game's `chips` attribute sets the values. */
export const HighStakes: StoryObj = {
  render: inGame(table, {
    chips: '5 25 100 500 1000 2500',
    'starting-balance': 10000,
    'max-bet': 5000,
  }),
};

/** Outside a game, attributes set what the rack shows. Use this for a mock-up or a lesson. */
export const OutsideAGame: StoryObj = alone({ selected: 1, unavailable: '25', 'can-undo': true });
