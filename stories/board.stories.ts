import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { BOARDS } from './support/deals.js';
import { replayable } from './support/replay.js';

export default { title: 'Views/Board', component: 'hedge-board' } satisfies Meta;

export const Flop: StoryObj = replayable({ cards: BOARDS.flop }, 'cards', BOARDS.hole);

export const Turn: StoryObj = replayable({ cards: BOARDS.turn }, 'cards', BOARDS.flop);

export const River: StoryObj = replayable({ cards: BOARDS.river }, 'cards', BOARDS.turn);

export const FaceDown: StoryObj = {};
