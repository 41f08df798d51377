import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { inProvider } from './support/play.js';

export default { title: 'Controls/Speed slider', component: 'hedge-speed-slider' } satisfies Meta;

export const Default: StoryObj = {};

export const Slowed: StoryObj = { globals: { gameSpeed: '75' } };

export const LockedInMultiplayer: StoryObj = { render: inProvider({ mode: 'multiplayer' }) };

export const LockedInRanked: StoryObj = { render: inProvider({ mode: 'ranked' }) };

export const LimitedInTournament: StoryObj = {
  render: inProvider({ mode: 'tournament', 'tournament-min-speed': 75 }),
};

/** With no `tournament-min-speed`, a tournament fixes the speed at 100%. */
export const LockedInTournament: StoryObj = { render: inProvider({ mode: 'tournament' }) };

export const Disabled: StoryObj = { args: { disabled: true } };
