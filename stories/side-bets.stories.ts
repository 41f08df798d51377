import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-chip-rack></hedge-chip-rack><hedge-run-button></hedge-run-button>`;

/**
 * `<hedge-side-bets>` takes bets on what the winning hand will be. It needs a game with `side-bets`.
 * Pressing a category bets the chosen chip.
 */
export default {
  title: 'Controls/Side bets',
  component: 'hedge-side-bets',
  render: inGame(rest, { 'side-bets': true }),
} satisfies Meta;

/** Each category has an exact chance and a price. */
export const Open: StoryObj = { play: playTo('hole') };

/** A category shows its stake. One that no card can make is out. */
export const Staked: StoryObj = { play: playTo('turn', {}, (game) => game.sideBet('flush', 250)) };

/** At the river, one category wins. */
export const Result: StoryObj = { play: playTo('river') };
