import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { onlyWith, onlyWithout } from './support/alone.js';
import { AT_THE_FLOP } from './support/deals.js';
import { withoutControls } from './support/element.js';
import { inGame, playTo } from './support/play.js';

/**
 * `<hedge-hand>` shows two cards with their chance and their price. Inside a game, the player
 * presses it to bet. Outside a game, it shows its attributes, so you can use it in a lesson or a
 * mock-up.
 */
export default {
  title: 'Views/Hand',
  component: 'hedge-hand',
  args: { index: '0', cards: 'AcKd' },
  argTypes: {
    ...onlyWith('stake', 'currency'),
    ...onlyWith('hands', 'bets', 'disabled'),
    ...onlyWithout('hands', 'cards', 'percent-win', 'percent-draw', 'price', 'previous-price'),
    ...onlyWithout('hands', 'status', 'outs', 'stake', 'position'),
  },
} satisfies Meta;

/**
 * `index` chooses the number and the colour, and the first hand is 0. The chance is `percent-win`
 * plus `percent-draw`.
 */
export const Live: StoryObj = {
  args: { 'percent-win': '24.5', 'percent-draw': '0.5', price: '3.88' },
};

/** `status="favourite"` marks the hand with the best chance. */
export const Favourite: StoryObj = {
  args: { status: 'favourite', 'percent-win': '62.5', price: '1.55' },
};

/** A hand that can no longer win is dimmed, and takes no bets. */
export const Dead: StoryObj = {
  args: { status: 'dead', 'percent-win': '0', price: '0' },
  parameters: withoutControls('percent-win', 'percent-draw', 'price', 'previous-price'),
};

/** A hand that is certain to win or tie takes no bets either. */
export const CantLose: StoryObj = {
  name: 'Can’t Lose',
  args: { status: 'cant-lose', 'percent-win': '100', price: '0' },
  parameters: withoutControls('percent-win', 'percent-draw', 'price', 'previous-price'),
};

/** At the river, each hand is a `winner` or is `dead`. */
export const Winner: StoryObj = {
  args: { status: 'winner', 'percent-win': '100', price: '0' },
  parameters: withoutControls('percent-win', 'percent-draw', 'price', 'previous-price'),
};

/** Betting closes on a hand so likely to win that its price would be 1.00 or less. */
export const BettingClosed: StoryObj = {
  args: { status: 'favourite', 'percent-win': '97.6', price: '0' },
  parameters: withoutControls('previous-price'),
};

/** With `board`, the hand says what it holds. `outs` lists the river cards that would win. */
export const WithABoard: StoryObj = {
  name: 'With a Board',
  args: {
    index: '2',
    cards: '8h7c',
    board: 'Ks 9s 6d 2h',
    outs: '5c 5d 5h',
    'percent-win': '7.1',
    price: '13.58',
  },
};

/** `previous-price` adds an arrow that shows which way the price has moved. */
export const PriceMoved: StoryObj = {
  args: { 'percent-win': '40.4', price: '2.39', 'previous-price': '2.9' },
};

/** `stake` shows a bet. `position` is what the player gains or loses on the round if this hand wins. */
export const WithAStake: StoryObj = {
  name: 'With a Stake',
  args: { 'percent-win': '24.5', price: '3.95', stake: '5', position: '14.75' },
};

/** A negative `position` is a loss, because the player has backed other hands. */
export const LosesIfItWins: StoryObj = {
  args: { 'percent-win': '24.5', price: '3.95', position: '-5' },
};

/**
 * If you [describe a round](./?path=/docs/manual-composing--docs#describe-a-round), the hand at
 * `index` calculates all its figures. This one shows the bet that would cover its loss.
 */
export const WithACover: StoryObj = {
  name: 'With a Cover',
  args: { ...AT_THE_FLOP, index: '1' },
};

/** Each stage's bet has its own price. A bet of the current stage has a Cancel button. */
export const WithSeveralBets: StoryObj = {
  args: { ...AT_THE_FLOP, bets: '10 on AcKd; flop: 5 on AcKd' },
  parameters: { controls: { include: ['bets', 'disabled'] } },
};

/** A hand takes no bets while a stage plays. Outside a game, `disabled` gives that look. */
export const Unavailable: StoryObj = {
  args: { ...AT_THE_FLOP, disabled: true },
  parameters: { controls: { include: ['disabled'] } },
};

/** Inside a game, a hand needs only its `index`. Pressing the hand places a bet on it. */
export const Backed: StoryObj = {
  args: { cards: undefined },
  parameters: { controls: { include: ['index'] } },
  render: inGame(html`<hedge-chip-rack></hedge-chip-rack>`),
  play: playTo('hole', { hole: [660] }),
};
