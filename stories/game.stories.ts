import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import logo from '../examples/themes/art/casino-logo.svg';
import { DEAD_HEAT, FIXED_DEAL } from './support/deals.js';
import { attributes, element } from './support/element.js';
import { playTo } from './support/play.js';

/** Hides a control while `fixed-hands` is set. */
const unlessFixed = { if: { arg: 'fixed-hands', truthy: false } };

/**
 * `<hedge-game>` is the whole game, so start with this tag. It deals, takes bets and pays them. It
 * uses play money unless you give it your own [dealer](./?path=/docs/manual-dealers--docs).
 * [Embedding](./?path=/docs/manual-embedding--docs) explains the game and its options.
 */
export default {
  title: 'Game/Game',
  component: 'hedge-game',
  argTypes: { seed: unlessFixed, 'hand-count': unlessFixed },
} satisfies Meta;

/** With no attributes, the game deals three hands and shows them as a race. Press Deal to play. */
export const Race: StoryObj = {};

/**
 * `view="table"` leaves out the race. `fixed-hands` and `fixed-board` choose the cards, which suits
 * a demonstration or a test.
 */
export const TableView: StoryObj = { args: { view: 'table', ...FIXED_DEAL }, play: playTo('flop') };

/**
 * `hand-count` takes a number from 2 to 6. A `seed` makes the game deal the same cards each time.
 */
export const TwoHands: StoryObj = {
  args: { 'hand-count': '2', seed: 'two' },
  play: playTo('hole'),
};

/** The game keeps the same height with any number of hands. */
export const SixHands: StoryObj = {
  args: { 'hand-count': '6', seed: 'six' },
  play: playTo('flop'),
};

/** Each bet keeps the price of the stage at which it was placed. */
export const BetsPlaced: StoryObj = {
  args: FIXED_DEAL,
  play: playTo('flop', { hole: [100, 500], flop: [0, 150, 50] }),
};

/**
 * `min-bet` and `max-bet` set the limits. The game tells the player why it refused a bet, and fires
 * `hedge-refused`.
 */
export const BetRefused: StoryObj = {
  args: { ...FIXED_DEAL, 'max-bet': '5' },
  play: playTo('hole', { hole: [2500] }),
};

/**
 * `cash-out` lets the player take the value of their bets early. `side-bets` adds bets on what the
 * winning hand will be. [Betting](./?path=/docs/manual-betting--docs) explains both.
 */
export const CashOutAndSideBets: StoryObj = {
  name: 'Cash Out and Side Bets',
  args: { ...FIXED_DEAL, 'cash-out': true, 'side-bets': true },
  play: playTo('flop', { hole: [1000] }),
};

/**
 * Creates a story that opens a sheet. A page has no way to do that, so such a story has no code to
 * copy, and is left out of the docs page.
 */
const withSheet = (button: string): StoryObj => ({
  args: { ...FIXED_DEAL, 'cash-out': true, 'side-bets': true },
  parameters: { controls: { disable: true } },
  async play(context) {
    await playTo('flop', { hole: [1000], flop: [0, 500] })(context);
    const game = context.canvasElement.querySelector('hedge-game')!;
    game.shadowRoot!.querySelector<HTMLElement>(`[part=${button}]`)!.click();
  },
});

/** The bet slip opens over the hands. */
export const BetSlipOpen: StoryObj = { ...withSheet('slip-button'), tags: ['!autodocs'] };

/** The side bets open in the same place. */
export const SideBetsOpen: StoryObj = { ...withSheet('side-bets-button'), tags: ['!autodocs'] };

/** A press on a hand after the result leaves the result as it is, and shows a hint. */
export const BetAfterTheResult: StoryObj = {
  args: FIXED_DEAL,
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
  play: playTo('river', { hole: [0, 500], river: [100] }),
};

/** `min-round-duration` makes the game wait before it deals the next round. */
export const Pausing: StoryObj = {
  args: { ...FIXED_DEAL, 'min-round-duration': '60s' },
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
  play: playTo('river', {}, (game) => void game.run()),
};

/** After the river, the game pays the winning bets and fires `hedge-round-end`. */
export const Won: StoryObj = { args: FIXED_DEAL, play: playTo('river', { hole: [100, 500] }) };

/** If the round pays no more than was staked, the game states the amount and does not celebrate. */
export const PartlyReturned: StoryObj = {
  args: FIXED_DEAL,
  play: playTo('river', { hole: [2500, 100] }),
};

/** If several hands tie, a bet on any of them pays in full. */
export const DeadHeat: StoryObj = {
  args: { 'fixed-hands': DEAD_HEAT.hands, 'fixed-board': DEAD_HEAT.river },
  play: playTo('river', { hole: [500] }),
};

/** When the play money has run out, a Refill button appears. */
export const OutOfPlayMoney: StoryObj = {
  args: { ...FIXED_DEAL, 'starting-balance': '5' },
  play: playTo('river', { hole: [500] }),
};

/** In a currency with no decimals, the default chips, limits and balance are 100 times as large. */
export const Yen: StoryObj = {
  args: { ...FIXED_DEAL, currency: 'JPY' },
  play: playTo('hole', { hole: [2500] }),
};

/** `disabled` stops runs and bets, and keeps the round. */
export const Disabled: StoryObj = { args: { disabled: true } };

/** Points are play money. They are whole numbers, and have no currency symbol. */
export const Points: StoryObj = {
  args: { ...FIXED_DEAL, currency: 'points' },
  play: playTo('hole', { hole: [250] }),
};

/** `names` gives each hand and its horse a name. */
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

/**
 * Content in the slot `controls` or `top-bar` replaces that bar. This bar holds only our Run button.
 * The [recipe](./?path=/docs/recipes-control-bar--docs) builds a whole bar from your own elements.
 */
export const OwnBar: StoryObj = {
  args: FIXED_DEAL,
  parameters: { controls: { include: ['view', 'fit', 'disabled'] } },
  render: (args) => html`
    <hedge-game ${attributes(args)}>
      <hedge-run-button slot="controls"></hedge-run-button>
    </hedge-game>
  `,
  play: playTo('hole'),
};
