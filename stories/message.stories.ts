import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { inGame, playTo } from './support/play.js';

const rest = html`<hedge-table></hedge-table><hedge-run-button></hedge-run-button>`;

export default {
  title: 'Views/Message',
  component: 'hedge-message',
  render: inGame(rest),
} satisfies Meta;

export const Prompt: StoryObj = { play: playTo('flop') };

export const Refusal: StoryObj = {
  render: inGame(rest, { 'max-bet': 5 }),
  play: playTo('hole', { hole: [2500] }),
};

export const Win: StoryObj = { play: playTo('river', { hole: [100, 500] }) };

export const Loss: StoryObj = { play: playTo('river', { hole: [500] }) };
