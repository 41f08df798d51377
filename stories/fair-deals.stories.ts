import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { localDealer, type Dealer, type Table } from '../src/index.js';
import { playTo } from './support/play.js';

/**
 * A dealer with a `secret` commits to each round's cards, and the game checks them at the river.
 * These dealers run in the page so that you can try them. A real secret must stay on your server.
 */
export default {
  title: 'Game/Checked deals',
  component: 'hedge-game',
  tags: ['!autodocs'],
  args: { dealer: 'external' },
  // The other attributes configure the local dealer, which these stories do not use.
  parameters: { controls: { include: ['view', 'fit', 'names', 'hide-settings'] } },
} satisfies Meta;

/** Plays a round to the river. Every table passes through `change` on its way to the game. */
const playRound =
  (change = (table: Table): Table => table): StoryObj['play'] =>
  async (context) => {
    const house = localDealer({ secret: 'This secret is public, so never use it for money.' });
    const dealer: Dealer = {
      load: () => house.load().then(change),
      advance: (from) => house.advance(from).then(change),
    };
    context.canvasElement.querySelector('hedge-game')!.dealer = dealer;
    await playTo('river', { hole: [500] })(context);
  };

/** A green shield appears on the settings button. Press it to see the seeds under "Last rounds". */
export const Verified: StoryObj = { play: playRound() };

/** This dealer never reveals its seed. The game warns the player, and fires `hedge-error`. */
export const Failed: StoryObj = {
  tags: ['reports-error'],
  play: playRound((table) => ({ ...table, proof: { ...table.proof!, serverSeed: undefined } })),
};
