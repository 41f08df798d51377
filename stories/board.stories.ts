import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { BOARDS } from './support/deals.js';
import { replayable } from './support/replay.js';

/**
 * `<hedge-board>` shows the five community cards. Inside a game it follows the round. Outside a
 * game it shows its `cards` attribute.
 */
export default { title: 'Views/Board', component: 'hedge-board' } satisfies Meta;

/** The flop is the first three cards. They flip over one after another. */
export const Flop: StoryObj = replayable({ cards: BOARDS.flop }, 'cards', BOARDS.hole);

/** The turn is the fourth card. */
export const Turn: StoryObj = replayable({ cards: BOARDS.turn }, 'cards', BOARDS.flop);

/** The river is the fifth card. */
export const River: StoryObj = replayable({ cards: BOARDS.river }, 'cards', BOARDS.turn);

/** `highlight` rings the cards that you list, and dims the others. */
export const Highlight: StoryObj = {
  args: { cards: 'Ah 3s 9s Td Tc', highlight: 'Ah Td Tc' },
};

/** With no `cards`, all five cards are face down. */
export const FaceDown: StoryObj = {};
