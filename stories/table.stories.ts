import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { onlyWith } from './support/alone.js';
import { AT_THE_FLOP, AT_THE_RIVER, BOARDS, HANDS, SIX_HANDS, TWO_HANDS } from './support/deals.js';
import { withoutControls } from './support/element.js';
import { replayable } from './support/replay.js';

/**
 * `<hedge-table>` shows all the hands on the felt. Inside a game, it follows the round and takes
 * the bets. Outside a game, it shows its `hands` attribute.
 */
export default {
  title: 'Views/Table',
  component: 'hedge-table',
  argTypes: {
    ...onlyWith('hands', 'bets'),
    ...onlyWith('bets', 'currency', 'disabled'),
  },
} satisfies Meta;

/** Giving `hands` to an empty table deals them from the shoe. Press Replay to see the deal. */
export const Deal: StoryObj = replayable({ hands: HANDS }, 'hands', '');

/** With `board`, the table calculates each hand's exact chance and price. It does not draw the board. */
export const WithOdds: StoryObj = { args: { hands: HANDS, board: BOARDS.flop } };

/** With all five cards, it shows the winner. */
export const Result: StoryObj = { args: { hands: HANDS, board: BOARDS.river } };

/**
 * `bets` [describes the player's bets](./?path=/docs/manual-composing--docs#describe-a-round). Each
 * hand then shows what the player gains or loses if it wins.
 */
export const WithBets: StoryObj = { args: AT_THE_FLOP };

/** At the river, a backed winner shows what it paid. */
export const Paid: StoryObj = {
  args: AT_THE_RIVER,
  parameters: { controls: { include: ['bets'] } },
};

/** A hand that is certain to win takes no bets, and the others are out. */
export const Decided: StoryObj = {
  args: { hands: TWO_HANDS, board: 'Ks 9s 6d 3s' },
  parameters: { controls: { include: ['board'] } },
};

/** The table arranges its seats for the number of hands. */
export const TwoHands: StoryObj = replayable({ hands: TWO_HANDS }, 'hands', '');

/** A game has up to six hands. */
export const SixHands: StoryObj = replayable({ hands: SIX_HANDS }, 'hands', '');

/** Removing the hands gathers the cards back into the shoe. */
export const Gather: StoryObj = {
  ...replayable({ hands: '' }, 'hands', HANDS),
  parameters: withoutControls('board'),
};
