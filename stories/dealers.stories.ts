import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { HedgeError, localDealer, type Dealer } from '../src/index.js';
import { BOARDS, HANDS } from './support/deals.js';
import { playTo } from './support/play.js';

export default {
  title: 'Game/Dealers',
  component: 'hedge-game',
  tags: ['!autodocs'],
  args: { dealer: 'external' },
  // The other attributes configure the local dealer, which these stories do not use.
  parameters: { controls: { include: ['view', 'fit', 'names', 'hide-settings'] } },
} satisfies Meta;

/**
 * Deals, places a bet and presses Run. The dealer's first answer for the flop comes from `trouble`.
 */
function atTheFlop(trouble: Dealer['advance']): StoryObj['play'] {
  return async (context) => {
    const house = localDealer({ fixedHands: HANDS, fixedBoard: BOARDS.river });
    let isFirstTry = true;
    context.canvasElement.querySelector('hedge-game')!.dealer = {
      load: (options) => house.load(options),
      advance(from, options) {
        if (from.stage !== 'hole' || !isFirstTry) return house.advance(from, options);
        isFirstTry = false;
        return trouble(from, options);
      },
    };
    // The game shows the error itself, so the story can ignore the rejection.
    await playTo('hole', { hole: [500] }, (game) => void game.run().catch(() => {}))(context);
  };
}

/** With `dealer="external"`, the game waits until your page sets the `dealer` property. */
export const NoDealerYet: StoryObj = { parameters: { controls: { include: ['view', 'dealer'] } } };

/** If the dealer does not answer within 15 seconds, the game lets the player try again. */
export const Waiting: StoryObj = {
  async play(context) {
    await atTheFlop(() => new Promise(() => {}))?.(context);
    // The waiting message appears only after a short delay.
    await new Promise((resolve) => setTimeout(resolve, 400));
  },
};

/** The game shows the dealer's message, and returns this stage's bets to the player. */
export const Refused: StoryObj = {
  play: atTheFlop(() =>
    Promise.reject(new HedgeError('refused', 'You have reached your daily limit.')),
  ),
};

/** The game keeps the bets until the player tries again. In this story, the second try succeeds. */
export const Failed: StoryObj = {
  tags: ['reports-error'],
  play: atTheFlop(() => Promise.reject(new Error('The server answered 500.'))),
};
