import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS, onlyWith } from './support/alone.js';
import { AT_THE_FLOP } from './support/deals.js';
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
  parameters: { controls: NO_CONTROLS },
  argTypes: onlyWith('hands', 'bets'),
} satisfies Meta;

/** Each category has an exact chance and a price. */
export const Open: StoryObj = { play: playTo('hole') };

/** A category shows its stake. One that no card can make is out. */
export const Staked: StoryObj = { play: playTo('turn', {}, (game) => game.sideBet('flush', 250)) };

/** At the river, one category wins. */
export const Result: StoryObj = { play: playTo('river') };

/** Before the deal there are no prices. */
export const BeforeTheDeal: StoryObj = {};

/**
 * Outside a game, `hands`, `board` and `bets`
 * [describe a round](./?path=/docs/manual-composing--docs#describe-a-round).
 */
export const OutsideAGame: StoryObj = alone({ ...AT_THE_FLOP, bets: '2 on flush, 1 on two-pair' });

/** No category takes a bet while a stage plays. Outside a game, `disabled` gives that look. */
export const Unavailable: StoryObj = alone({ ...AT_THE_FLOP, disabled: true }, ['disabled']);
