import type { Args, StoryObj } from '@storybook/web-components-vite';
import { renderElement } from './element.js';

/** Parameters for the stories of a control inside a game, where it ignores its attributes. */
export const NO_CONTROLS = { controls: { disable: true } };

/** A story of such a control outside a game, where its attributes set all that it shows. */
export const alone = (args: Args): StoryObj => ({
  args,
  render: renderElement,
  play: () => {},
  parameters: { controls: { disable: false } },
});
