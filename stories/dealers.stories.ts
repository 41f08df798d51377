import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { HedgeError, localDealer, type Dealer } from '../src/index.js';
import { BOARDS, HANDS } from './support/deals.js';
import { playTo } from './support/play.js';

export default {
  title: 'Game/Dealers',
  component: 'hedge-game',
  tags: ['!autodocs'],
  args: { dealer: 'external' },
  // The other attributes are the local dealer's.
  parameters: { controls: { include: ['view', 'fit', 'names', 'hide-settings'] } },
} satisfies Meta;

/** Deals, takes a bet and presses Run, against a dealer that answers the flop with `trouble`. */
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
    // The game shows the trouble itself, so the rejection needs no more handling.
    await playTo('hole', { hole: [500] }, (game) => void game.run().catch(() => {}))(context);
  };
}

/** With `dealer="external"`, the game waits until the host sets the `dealer` property. */
export const NoDealerYet: StoryObj = { parameters: { controls: { include: ['view', 'dealer'] } } };

/** After 15 seconds with no answer, the game offers a retry. */
export const Waiting: StoryObj = {
  async play(context) {
    await atTheFlop(() => new Promise(() => {}))?.(context);
    // The game says nothing of a dealer that is only a little slow.
    await new Promise((resolve) => setTimeout(resolve, 400));
  },
};

/** The dealer's message is shown, and the stage's bets are released. */
export const Refused: StoryObj = {
  play: atTheFlop(() =>
    Promise.reject(new HedgeError('refused', 'You have reached your daily limit.')),
  ),
};

/** Bets are held until the retry, which works here. */
export const Failed: StoryObj = {
  tags: ['reports-error'],
  play: atTheFlop(() => Promise.reject(new Error('The server answered 500.'))),
};
