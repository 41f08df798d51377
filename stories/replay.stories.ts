import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import finalTable from '../examples/article/final-table.phh?raw';
import riverCall from '../examples/article/river-call.txt?raw';
import '../src/components/replay/define.js';
import { attributes, withoutControls } from './support/element.js';
import { withScript } from './support/script.js';

/**
 * The replay shows one real hand of Texas Hold'em as a race. Use it in an article, a lesson or a
 * list of past rounds. Give it cards, or a hand history from a poker site.
 */
export default {
  title: 'Game/Replay',
  component: 'hedge-replay',
} satisfies Meta;

/** Cards alone have no betting and no other hands, so these controls would do nothing. */
const FOR_HISTORIES = ['index', 'picker', 'units', 'anonymous'];
const FOR_CARDS = ['hands', 'board'];

const withCards = (args: StoryObj['args']): StoryObj => ({
  args,
  parameters: withoutControls(...FOR_HISTORIES),
});

const withHistory = (history: string, notes: unknown = nothing): StoryObj => ({
  parameters: withoutControls(...FOR_CARDS, 'index', 'picker'),
  render: (args) =>
    html`<hedge-replay ${attributes(args)}>
      <pre>${history}</pre>
      ${notes}</hedge-replay
    >`,
});

/** Moves a story's replay to its end. A change of any control would load the hand again. */
const atTheEnd = (story: StoryObj): StoryObj => ({
  ...story,
  parameters: { ...story.parameters, controls: { disable: true } },
  play: withScript<NonNullable<StoryObj['play']>>(
    () => `const replay = document.querySelector('hedge-replay');
      await replay.updateComplete;
      replay.currentTime = replay.duration;`,
    async ({ canvasElement }) => {
      const replay = canvasElement.querySelector('hedge-replay')!;
      await replay.updateComplete;
      replay.currentTime = replay.duration;
    },
  ),
});

const SIDE_POT = `variant = 'NT'
blinds_or_straddles = [50, 100, 0]
starting_stacks = [1200, 5000, 4200]
finishing_stacks = [3600, 800, 6000]
players = ['North', 'East', 'South']
actions = [
  'd dh p1 AcAd', 'd dh p2 QsJs', 'd dh p3 9h9c',
  'p3 cbr 250', 'p1 cbr 1200', 'p2 cc', 'p3 cc',
  'd db Ts8s2d', 'p2 cbr 3000', 'p3 cc', 'd db 4c', 'd db 3h',
]`;

const FACE_DOWN = `variant = 'NT'
blinds_or_straddles = [1, 2, 0]
starting_stacks = [200, 200, 200]
players = ['Hero', 'East', 'South']
actions = [
  'd dh p1 QcQd', 'd dh p2 ????', 'd dh p3 ????',
  'p3 cbr 5', 'p1 cc', 'p2 f', 'd db Kd8c2h', 'p1 cc', 'p3 cbr 8', 'p1 f',
]`;

/** The simplest replay needs only the hands and the board. Press Play. */
export const HeadsUp = withCards({
  hands: 'AcAd KhKs',
  board: 'Kd 7c 2h 9s As',
  names: 'Seat 1, Seat 4',
});

/** A hand history in a child `<pre>` adds the betting. The inner arrows step by action. */
export const WithBetting = withHistory(riverCall);

/** For a lesson, hide the opponents' cards, open at a later street, and add a note to any stage. */
export const Lesson: StoryObj = {
  ...withHistory(
    riverCall,
    html`<p slot="turn">The cutoff bets half the pot. Do you call?</p>
      <p slot="result">You needed to win 25% of the time, and you had 33%.</p>`,
  ),
  args: { reveal: 'showdown', start: 'turn', units: 'bb', anonymous: true },
};

/** North is all in for less than the others, so they also play for a side pot. */
export const SidePot = withHistory(SIDE_POT);

/** Set `currentTime` to jump to any moment. At the end, the replay divides the pots. */
export const Finished = atTheEnd(SidePot);

/** `play()` starts the replay from code. It moves, so it is left out of the docs page. */
export const Playing: StoryObj = {
  args: HeadsUp.args,
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
  play: ({ canvasElement }) => canvasElement.querySelector('hedge-replay')!.play(),
};

/** A player who folds stops, and their cards cannot be dealt. The last player left wins. */
export const WonByFolds: StoryObj = {
  ...withHistory(finalTable),
  // These players are already named by position.
  parameters: withoutControls(...FOR_CARDS, 'index', 'picker', 'anonymous'),
};

/** Everyone who sees the flop runs. Cards that were never shown stay face down. */
export const WonFaceDown: StoryObj = {
  ...withHistory(FACE_DOWN),
  // Only the hero's cards are known, so there is nothing to hide.
  parameters: withoutControls(...FOR_CARDS, 'index', 'picker', 'reveal'),
};

/** With `picker`, the reader chooses from all the hands of a history. */
export const Session: StoryObj = {
  ...withHistory([riverCall, SIDE_POT, FACE_DOWN, finalTable].join('\n\n')),
  parameters: withoutControls(...FOR_CARDS),
  args: { picker: true },
};

/** Up to ten hands can race. */
export const TenHandedAllIn = withCards({
  hands: 'AcAd KhKs QcQd JhTh 9s9c 8d7d AsKd 5c5h 4s3s 6h2c',
  board: 'Kc 7h 2h 9d 3h',
});

/** Equal hands split the pot, and the race ends in a dead heat. */
export const SplitPot = withCards({ hands: 'AcKd AhKs QsQd', board: 'Kc 7h 2d 9s 3h' });

/** A game's `state`, or a table from a dealer, has these fields and more. */
const ROUND = {
  hands: [{ cards: 'AcKd' }, { cards: 'QsJs' }, { cards: '8h7h' }],
  board: 'Ah Ts 9h 2c Ks',
  currency: 'GBP',
  bets: [
    { stage: 'hole', hand: 0, price: 2.3, stakeMinor: 500, cashedOut: true },
    { stage: 'turn', hand: 1, price: 8.1, stakeMinor: 500 },
    { stage: 'turn', hand: 2, price: 3.1, stakeMinor: 100 },
  ],
  cashedOutMinor: 480,
};

/** When `record` is a dealer's table or a game's `state`, the replay also lists the bets. */
export const PastRound: StoryObj = {
  parameters: {
    ...withoutControls(...FOR_CARDS, ...FOR_HISTORIES),
    script: `document.querySelector('hedge-replay').record = ${JSON.stringify(ROUND, null, 2)};`,
  },
  render: (args) => html`<hedge-replay ${attributes(args)} .record=${ROUND}></hedge-replay>`,
};

/** At the end, each bet says what it paid. */
export const PastRoundFinished = atTheEnd(PastRound);

/** A history that cannot be read is refused with its cause. This one is Omaha. */
export const UnreadableHistory: StoryObj = {
  tags: ['reports-error', '!autodocs'],
  parameters: withoutControls(...FOR_CARDS, ...FOR_HISTORIES, 'names', 'reveal', 'start'),
  args: { src: "data:text/plain,variant = 'PO'" },
};
