import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { alone, NO_CONTROLS } from './support/alone.js';
import { inGame, playTo } from './support/play.js';

const board = html`<hedge-board></hedge-board>`;

/**
 * `<hedge-run-button>` plays the next stage of the game around it. Its label says what will happen.
 */
export default {
  title: 'Controls/Run button',
  component: 'hedge-run-button',
  render: inGame(board),
  parameters: { controls: NO_CONTROLS },
} satisfies Meta;

/** Before the first round, the button deals the hands. */
export const Deal: StoryObj = {};

/** During a round, it sends the bets and plays the next stage. */
export const Run: StoryObj = { play: playTo('hole') };

/** After the river, it starts a new round. */
export const NewRound: StoryObj = { play: playTo('river') };

/** The button is unavailable while a stage plays, and while the game is `disabled`. */
export const Unavailable: StoryObj = { render: inGame(board, { disabled: true }) };

/** This game has no dealer yet. The button also waits for a slow dealer. */
export const Waiting: StoryObj = { render: inGame(board, { dealer: 'external' }) };

/** Outside a game, `stage` and `activity` set what the button shows. */
export const OutsideAGame: StoryObj = alone({ stage: 'flop' });

/** After the dealer has failed, the button offers to try again. */
export const AfterAFailure: StoryObj = alone({ activity: 'failed' }, ['activity']);

/** The button waits while `min-round-duration` holds back the next deal. */
export const Pausing: StoryObj = alone({ stage: 'river', activity: 'pausing' }, ['activity']);
