import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { attributes, withoutControls } from './support/element.js';
import { overToolbar } from './support/play.js';

export default {
  title: 'Game/Provider',
  component: 'hedge-provider',
  args: { storage: 'none' },
  argTypes: { 'tournament-min-speed': { if: { arg: 'mode', eq: 'tournament' } } },
  render: (args, context) => html`
    <hedge-provider ${attributes(overToolbar(args, context))}>
      <div class="stack">
        <div class="row">
          <hedge-fast-play-toggle></hedge-fast-play-toggle>
          <hedge-speed-slider></hedge-speed-slider>
        </div>
        <hedge-game></hedge-game>
      </div>
    </hedge-provider>
  `,
} satisfies Meta;

/** In tournament mode, `tournament-min-speed` sets the slowest speed that a player can choose. */
export const Tournament: StoryObj = {
  args: { mode: 'tournament', 'tournament-min-speed': '60', 'game-speed': '50' },
};

/** The nearest provider sets the speed, so these controls override the toolbar. */
export const Solo: StoryObj = {};

export const Preset: StoryObj = { args: { 'fast-play': true, 'game-speed': '75' } };

export const EverythingLocked: StoryObj = {
  args: { mode: 'ranked', 'no-fast-play': true },
  parameters: withoutControls('fast-play', 'game-speed'),
};

/** With reduced motion, nothing moves across the screen. Each change is a cross-fade. */
export const ReducedMotion: StoryObj = { args: { motion: 'reduced' } };
