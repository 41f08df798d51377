import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { DEAD_HEAT, FIXED_DEAL } from './support/deals.js';
import { playTo } from './support/play.js';

/** Fixed hands leave these nothing to decide. */
const unlessFixed = { if: { arg: 'fixed-hands', truthy: false } };

export default {
  title: 'Game/Game',
  component: 'hedge-game',
  argTypes: { seed: unlessFixed, 'hand-count': unlessFixed },
} satisfies Meta;

export const Race: StoryObj = {};

export const TableView: StoryObj = { args: { view: 'table', ...FIXED_DEAL }, play: playTo('flop') };

export const TwoHands: StoryObj = {
  args: { 'hand-count': '2', seed: 'two' },
  play: playTo('hole'),
};

export const SixHands: StoryObj = {
  args: { 'hand-count': '6', seed: 'six' },
  play: playTo('flop'),
};

/** Each bet keeps the price of the stage at which it was placed. */
export const BetsPlaced: StoryObj = {
  args: FIXED_DEAL,
  play: playTo('flop', { hole: [100, 500], flop: [0, 150, 50] }),
};

export const BetRefused: StoryObj = {
  args: { ...FIXED_DEAL, 'max-bet': '5' },
  play: playTo('hole', { hole: [2500] }),
};

export const Won: StoryObj = { args: FIXED_DEAL, play: playTo('river', { hole: [100, 500] }) };

/** A return at or below the round's total stake is stated, and not celebrated. */
export const PartlyReturned: StoryObj = {
  args: FIXED_DEAL,
  play: playTo('river', { hole: [2500, 100] }),
};

export const DeadHeat: StoryObj = {
  args: { 'fixed-hands': DEAD_HEAT.hands, 'fixed-board': DEAD_HEAT.river },
  play: playTo('river', { hole: [500] }),
};

export const OutOfPlayMoney: StoryObj = {
  args: { ...FIXED_DEAL, 'starting-balance': '5' },
  play: playTo('river', { hole: [500] }),
};

/** A currency with no decimals has a hundred times the default chips, limits and balance. */
export const Yen: StoryObj = {
  args: { ...FIXED_DEAL, currency: 'JPY' },
  play: playTo('hole', { hole: [2500] }),
};

export const Disabled: StoryObj = { args: { disabled: true } };
