import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { inProvider } from './support/play.js';

export default { title: 'Controls/Settings', component: 'hedge-settings' } satisfies Meta;

export const Closed: StoryObj = {};

// An open dialog is modal and would cover the docs page, so these two are left off it.
export const Open: StoryObj = { tags: ['!autodocs'], args: { open: true } };

export const Locked: StoryObj = {
  ...Open,
  tags: ['!autodocs'],
  render: inProvider({ mode: 'ranked', 'no-fast-play': true }),
};
