import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { inProvider } from './support/play.js';

/**
 * `<hedge-speed-slider>` lets the player slow the game down to 50%. The settings dialog already has
 * this slider, and you can put another anywhere on your page. It controls the nearest provider, or
 * the whole page if there is none.
 */
export default { title: 'Controls/Speed slider', component: 'hedge-speed-slider' } satisfies Meta;

/** The slider needs no attributes. The player's choice is saved. */
export const Default: StoryObj = {};

/** To start at a lower speed, set `game-speed` on a provider. */
export const Slowed: StoryObj = { render: inProvider({ 'game-speed': 75 }) };

/** `mode="multiplayer"` on the provider fixes the speed at 100%. The slider says why. */
export const LockedInMultiplayer: StoryObj = { render: inProvider({ mode: 'multiplayer' }) };

/** `mode="ranked"` has the same effect, with its own reason. */
export const LockedInRanked: StoryObj = { render: inProvider({ mode: 'ranked' }) };

/** In a tournament, `tournament-min-speed` sets the slowest speed. */
export const LimitedInTournament: StoryObj = {
  render: inProvider({ mode: 'tournament', 'tournament-min-speed': 75 }),
};

/** With no `tournament-min-speed`, a tournament fixes the speed at 100%. */
export const LockedInTournament: StoryObj = { render: inProvider({ mode: 'tournament' }) };

/** `disabled` turns the control off, but does not lock the setting. */
export const Disabled: StoryObj = { args: { disabled: true } };
