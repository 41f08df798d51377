import type { Args, StoryObj } from '@storybook/web-components-vite';
import { renderElement } from './element.js';

/**
 * The `controls` parameter for the stories of a control inside a game, where it ignores its
 * attributes. Write a file's `parameters` as an object literal: Storybook replaces any other value
 * when it adds the file's comment to them.
 */
export const NO_CONTROLS = { disable: true };

/** A story of such a control outside a game, where its attributes set all that it shows. */
export const alone = (args: Args): StoryObj => ({
  args,
  render: renderElement,
  play: () => {},
  parameters: { controls: { disable: false } },
});
