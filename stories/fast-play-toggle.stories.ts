import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { inProvider } from './support/play.js';

export default {
  title: 'Controls/Fast Play toggle',
  component: 'hedge-fast-play-toggle',
} satisfies Meta;

export const Default: StoryObj = {};

export const On: StoryObj = { globals: { fastPlay: 'on' } };

/**
 * When the provider has `no-fast-play`, the switch can still be focused and says why it is locked.
 */
export const Locked: StoryObj = { render: inProvider({ 'no-fast-play': true }) };

export const Disabled: StoryObj = { args: { disabled: true } };
