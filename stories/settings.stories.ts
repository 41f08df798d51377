import type { Decorator, Meta, StoryObj } from '@storybook/web-components-vite';
import { useArgs, useEffect } from 'storybook/preview-api';
import { inProvider } from './support/play.js';

/** Updates the `open` control when the player opens or closes the dialog. */
const followOpen: Decorator = (story, { canvasElement }) => {
  const [args, updateArgs] = useArgs();
  useEffect(() => {
    const settings = canvasElement.querySelector('hedge-settings')!;
    const observer = new MutationObserver(() => {
      if (settings.open !== Boolean(args.open)) updateArgs({ open: settings.open });
    });
    observer.observe(settings, { attributeFilter: ['open'] });
    return () => observer.disconnect();
  });
  return story();
};

export default {
  title: 'Controls/Settings',
  component: 'hedge-settings',
  decorators: [followOpen],
} satisfies Meta;

export const Closed: StoryObj = {};

// An open dialog would cover the docs page, so the stories below are left out of that page.
export const Open: StoryObj = { tags: ['!autodocs'], args: { open: true } };

export const Locked: StoryObj = {
  ...Open,
  tags: ['!autodocs'],
  render: inProvider({ mode: 'ranked', 'no-fast-play': true }),
};

/** `hide-settings` hides a setting but does not lock it. To lock one, use the provider. */
export const SomeHidden: StoryObj = {
  tags: ['!autodocs'],
  args: { open: true, 'hide-settings': 'fast-play four-hands keyboard' },
};
