import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import finalTable from '../examples/article/final-table.phh?raw';
import '../src/components/replay/define.js';
import { localDealer, type Table } from '../src/entry-points/game.js';
import { parseHandHistory, type HandRecord } from '../src/entry-points/history.js';
import { attributes, withoutControls } from './support/element.js';

export default {
  title: 'Game/Replay',
  component: 'hedge-replay',
  // Each story has only one hand, so `index` needs no control.
  argTypes: { index: { control: false } },
} satisfies Meta;

const withRecord = (record: unknown): StoryObj => ({
  parameters: withoutControls('hands', 'board'),
  render: (args) => html`<hedge-replay ${attributes(args)} .record=${record}></hedge-replay>`,
});

export const HeadsUp: StoryObj = {
  args: { hands: 'AcAd KhKs', board: 'Kd 7c 2h 9s As', names: 'Seat 1, Seat 4' },
};

export const TenHandedAllIn: StoryObj = {
  args: { hands: 'AcAd KhKs QcQd JhTh 9s9c 8d7d AsKd 5c5h 4s3s 6h2c', board: 'Kc 7h 2h 9d 3h' },
};

export const SplitPot: StoryObj = { args: { hands: 'AcKd AhKs QsQd', board: 'Kc 7h 2d 9s 3h' } };

/** This hand comes from a PHH file. A player who folds stops, and their cards cannot be dealt. */
export const WonByFolds = withRecord(parseHandHistory(finalTable));

/** A player whose cards were never shown has no horse, unless everyone else folds. */
export const WonFaceDown = withRecord({
  id: '1',
  board: ['Kd', '8c', '2h'],
  players: [
    { name: 'North', cards: ['Qc', 'Qd'], folded: 'flop' },
    { name: 'East', cards: null, folded: 'hole' },
    { name: 'South', cards: null, folded: null },
  ],
} satisfies HandRecord);

/** Plays a round against a dealer, and bets on a different hand at each stage. */
async function playedRound(): Promise<Table> {
  const dealer = localDealer({ fixedHands: 'AcKd QsJs 8h7h', fixedBoard: 'Ah Ts 9h 2c Ks' });
  const { signal } = new AbortController();
  let table = await dealer.load({ signal });
  for (const hand of [-1, 0, 1, 2]) {
    const { roundId, stage } = table;
    const price = table.hands[hand]?.price;
    const bets = price ? [{ stage, hand, price, stakeMinor: 500 }] : [];
    table = await dealer.advance({ roundId, stage, bets, handCount: 3 }, { signal });
  }
  return table;
}

/** When `record` is a dealer's table or a game's `state`, the replay also lists the bets. */
export const PastRound: StoryObj = {
  parameters: withoutControls('hands', 'board'),
  loaders: [async () => ({ table: await playedRound() })],
  render: (args, { loaded }) =>
    html`<hedge-replay ${attributes(args)} .record=${loaded.table}></hedge-replay>`,
};

export const UnreadableHistory: StoryObj = {
  tags: ['reports-error', '!autodocs'],
  parameters: withoutControls('hands', 'board', 'names'),
  args: { src: "data:text/plain,variant = 'PO'" },
};
