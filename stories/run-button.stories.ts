import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { inGame, playTo } from './support/play.js';

const board = html`<hedge-board></hedge-board>`;

export default {
  title: 'Controls/Run button',
  component: 'hedge-run-button',
  render: inGame(board),
} satisfies Meta;

export const Deal: StoryObj = {};

export const Run: StoryObj = { play: playTo('hole') };

export const NewRound: StoryObj = { play: playTo('river') };

export const Unavailable: StoryObj = { render: inGame(board, { disabled: true }) };
