import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import logo from '../examples/themes/art/casino-logo.svg';
import { DEAD_HEAT, FIXED_DEAL } from './support/deals.js';
import { attributes, element } from './support/element.js';
import { playTo } from './support/play.js';

/** Hides a control while `fixed-hands` is set. */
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

/** If the round pays no more than was staked, the game states the amount and does not celebrate. */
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

/** In a currency with no decimals, the default chips, limits and balance are 100 times as large. */
export const Yen: StoryObj = {
  args: { ...FIXED_DEAL, currency: 'JPY' },
  play: playTo('hole', { hole: [2500] }),
};

export const Disabled: StoryObj = { args: { disabled: true } };

/** Points are play money. They are whole numbers, and have no currency symbol. */
export const Points: StoryObj = {
  args: { ...FIXED_DEAL, currency: 'points' },
  play: playTo('hole', { hole: [250] }),
};

export const NamedRunners: StoryObj = {
  args: { ...FIXED_DEAL, names: 'Red Admiral, Blue Moon, Saffron' },
  play: playTo('flop'),
};

/** With `fit="contain"` the game fills the box that the page gives it. Drag the corner. */
export const InABox: StoryObj = {
  name: 'In a Box',
  args: { ...FIXED_DEAL, fit: 'contain' },
  render: (args) => html`<div class="box">${element('hedge-game', args)}</div>`,
  play: playTo('flop'),
};

/** Named slots add your content to the default layout. Open Settings to see the `help` slot. */
export const Slots: StoryObj = {
  args: FIXED_DEAL,
  render: (args) => html`
    <hedge-game ${attributes(args)}>
      <img slot="logo" src=${logo} alt="" />
      <span slot="banner">Your name here</span>
      <span slot="toolbar">18+</span>
      <p slot="help">Your own words follow ours.</p>
    </hedge-game>
  `,
  play: playTo('hole'),
};
