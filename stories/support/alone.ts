import type { Args, ArgTypes, StoryObj } from '@storybook/web-components-vite';
import { renderElement } from './element.js';

/**
 * The `controls` parameter for the stories of a control inside a game, where it ignores its
 * attributes. Write a file's `parameters` as an object literal: Storybook replaces any other value
 * when it adds the file's comment to them.
 */
export const NO_CONTROLS = { disable: true };

/**
 * A story of such a control outside a game, where its attributes set all that it shows. If only some
 * attributes have an effect, list them in `include`.
 */
export const alone = (args: Args, include?: string[]): StoryObj => ({
  args,
  render: renderElement,
  play: () => {},
  parameters: { controls: { disable: false, include } },
});

const showIf = (condition: ArgTypes[string]['if'], names: string[]): ArgTypes =>
  Object.fromEntries(names.map((name) => [name, { if: condition }]));

/** Shows the named controls only while the attribute `arg` is set. */
export const onlyWith = (arg: string, ...names: string[]): ArgTypes => showIf({ arg }, names);

/** Shows the named controls only while the attribute `arg` is not set. */
export const onlyWithout = (arg: string, ...names: string[]): ArgTypes =>
  showIf({ arg, truthy: false }, names);
