import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { inProvider } from './support/play.js';

/**
 * `<hedge-fast-play-toggle>` turns Fast Play on or off. Fast Play halves the length of every
 * animation. The settings dialog already has this switch, and you can put another anywhere on your
 * page. It controls the nearest provider, or the whole page if there is none.
 */
export default {
  title: 'Controls/Fast Play toggle',
  component: 'hedge-fast-play-toggle',
} satisfies Meta;

/** The switch needs no attributes. The player's choice is saved. */
export const Default: StoryObj = {};

/** To start with Fast Play on, set `fast-play` on a provider. */
export const On: StoryObj = { render: inProvider({ 'fast-play': true }) };

/**
 * When the provider has `no-fast-play`, the switch can still be focused and says why it is locked.
 */
export const Locked: StoryObj = { render: inProvider({ 'no-fast-play': true }) };

/** `disabled` turns the control off, but does not lock the setting. */
export const Disabled: StoryObj = { args: { disabled: true } };
