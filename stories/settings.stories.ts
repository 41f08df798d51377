import type { Decorator, Meta, StoryObj } from '@storybook/web-components-vite';
import { useArgs, useEffect } from 'storybook/preview-api';
import { onlyWith } from './support/alone.js';
import { AT_THE_RIVER } from './support/deals.js';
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

/**
 * A button that opens the player's settings. Inside a game, the dialog also explains how to play and
 * lists the last ten rounds. The default layout has one already, so add it only to your own layout.
 */
export default {
  title: 'Controls/Settings',
  component: 'hedge-settings',
  decorators: [followOpen],
  argTypes: {
    ...onlyWith('open', 'hands'),
    ...onlyWith('hands', 'board', 'bets', 'currency', 'names', 'cash-out', 'side-bets'),
  },
} satisfies Meta;

/** Press the button to open the dialog. Each setting takes effect at once, and is saved. */
export const Closed: StoryObj = {};

/**
 * If the dealer [commits to its deals](./?path=/docs/manual-fair-deals--docs), the button shows the
 * last check. Outside a game, `deal-check` sets it.
 */
export const DealVerified: StoryObj = {
  args: { 'deal-check': 'verified' },
  parameters: { controls: { include: ['deal-check'] } },
};

/** A failed check stays on the button, and the dialog opens with a warning. */
export const DealFailed: StoryObj = { ...DealVerified, args: { 'deal-check': 'failed' } };

// An open dialog would cover the docs page, so the stories below are left out of that page.

/** Set `open` to show the dialog from your own code. */
export const Open: StoryObj = { tags: ['!autodocs'], args: { open: true } };

/** A provider can lock the speed. The dialog then says why the player cannot change it. */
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

/**
 * The dialog ends with the past rounds. Outside a game,
 * [describe a round](./?path=/docs/manual-composing--docs#describe-a-round) that has five cards.
 */
export const PastRound: StoryObj = {
  tags: ['!autodocs'],
  args: { open: true, ...AT_THE_RIVER, 'deal-check': 'unchecked' },
  parameters: { controls: { include: ['bets', 'deal-check'] } },
};
