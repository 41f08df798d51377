import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { HANDS, SIX_HANDS, TWO_HANDS } from './support/deals.js';
import { replayable } from './support/replay.js';

export default { title: 'Views/Table', component: 'hedge-table' } satisfies Meta;

export const Deal: StoryObj = replayable({ hands: HANDS }, 'hands', '');

export const TwoHands: StoryObj = replayable({ hands: TWO_HANDS }, 'hands', '');

export const SixHands: StoryObj = replayable({ hands: SIX_HANDS }, 'hands', '');

export const Gather: StoryObj = replayable({ hands: '' }, 'hands', HANDS);
