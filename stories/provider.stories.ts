import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { attributes } from './support/element.js';

export default {
  title: 'Game/Provider',
  component: 'hedge-provider',
  args: { storage: 'none' },
  render: (args) => html`
    <hedge-provider ${attributes(args)}>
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

/** This provider is the nearest, so its controls set the speed, and the toolbar does not. */
export const Solo: StoryObj = {};

export const Preset: StoryObj = { args: { 'fast-play': true, 'game-speed': '75' } };

export const EverythingLocked: StoryObj = { args: { mode: 'ranked', 'no-fast-play': true } };

/** Nothing travels, spins or gallops: states cross-fade. */
export const ReducedMotion: StoryObj = { args: { motion: 'reduced' } };
