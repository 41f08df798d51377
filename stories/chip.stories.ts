import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';

/**
 * `<hedge-chip>` draws one chip, as the chip rack does. Use it in a control bar of your own, in a
 * lesson or in a promotion. It is only a picture, so put it inside a button or a label to make it a
 * control.
 */
export default { title: 'Views/Chip', component: 'hedge-chip' } satisfies Meta;

/** `value` is the amount on the chip. It also chooses the colour. */
export const Default: StoryObj = { args: { value: 5 } };

/** These are the five chips of a default game. Their colours are `--hedge-color-chip-1` to `-5`. */
export const EveryColour: StoryObj = {
  parameters: { controls: { disable: true } },
  render: () => html`
    <div class="row">
      ${[0.1, 0.5, 1, 5, 25].map((value) => html`<hedge-chip value=${value}></hedge-chip>`)}
    </div>
  `,
};

/** If your game has its own `chips`, give the same list here. The colours then match its rack. */
export const YourOwnChips: StoryObj = { args: { value: 500, chips: '100 500 2500 10000' } };

/** With no `value`, the chip is blank, and screen readers skip it. */
export const Blank: StoryObj = { parameters: { controls: { include: ['value'] } } };
