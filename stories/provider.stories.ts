import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { attributes, withoutControls } from './support/element.js';
import { overToolbar } from './support/play.js';

/**
 * `<hedge-provider>` holds the speed and the player's settings for the tags inside it. Use it to
 * limit the speed, to pause the game, or to keep each player's settings apart. A page that needs
 * none of these can leave it out. [Speed](./?path=/docs/manual-speed--docs) explains each setting.
 */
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

/** The nearest provider sets the speed, so these controls override the toolbar. */
export const Solo: StoryObj = {};

/** In tournament mode, `tournament-min-speed` sets the slowest speed that a player can choose. */
export const Tournament: StoryObj = {
  args: { mode: 'tournament', 'tournament-min-speed': '60', 'game-speed': '50' },
};

/** `fast-play` and `game-speed` set the starting speed. The player can still change it. */
export const Preset: StoryObj = { args: { 'fast-play': true, 'game-speed': '75' } };

/**
 * `mode="ranked"` locks the game speed, and `no-fast-play` locks Fast Play. Each control says why
 * it is locked.
 */
export const EverythingLocked: StoryObj = {
  args: { mode: 'ranked', 'no-fast-play': true },
  parameters: withoutControls('fast-play', 'game-speed'),
};

/** With reduced motion, nothing moves across the screen. Each change is a cross-fade. */
export const ReducedMotion: StoryObj = { args: { motion: 'reduced' } };
