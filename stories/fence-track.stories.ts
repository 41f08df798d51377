import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { onlyWith } from './support/alone.js';
import { BOARDS, DEAD_HEAT, ELIMINATION, HANDS, SIX_HANDS, TWO_HANDS } from './support/deals.js';
import { attributes, renderElement, withoutControls } from './support/element.js';
import { replayable } from './support/replay.js';

/**
 * `<hedge-fence-track>` is the race. Each hand is a horse, and each stage is a fence. Use it in
 * your own [layout](./?path=/docs/manual-composing--docs), or alone as a moving picture, as in the
 * lobby [tile](./?path=/docs/recipes-lobby-tile--docs). It animates when `board` moves on to the
 * next stage.
 */
export default {
  title: 'Views/Fence track',
  component: 'hedge-fence-track',
  args: { hands: HANDS },
  argTypes: { ...onlyWith('hands', 'bets'), ...onlyWith('bets', 'currency') },
} satisfies Meta;

/**
 * Give the track `hands` and a `board`. The better a hand's chance, the further ahead its horse
 * runs. Press Replay to see the flop.
 */
export const Flop: StoryObj = replayable({ board: BOARDS.flop }, 'board', BOARDS.hole);

/** The fourth card of `board` is the second fence. */
export const Turn: StoryObj = replayable({ board: BOARDS.turn }, 'board', BOARDS.flop);

/** The fifth card decides the race, and the winner crosses the line. */
export const River: StoryObj = {
  ...replayable({ board: BOARDS.river }, 'board', BOARDS.turn),
  parameters: withoutControls('percent-win', 'percent-draw'),
};

/** With no `hands`, the horses wait at the start. */
export const AtTheStart: StoryObj = {
  args: { hands: '' },
  parameters: withoutControls('board', 'percent-win', 'percent-draw', 'highlight'),
};

/** The deal has no fence. The horses move to their first positions. */
export const Hole: StoryObj = {
  ...replayable({}, 'hands', ''),
  parameters: withoutControls('highlight'),
};

/** A horse with no chance left drops back out of the scene. */
export const Elimination: StoryObj = {
  ...replayable({ board: ELIMINATION.turn }, 'board', ELIMINATION.flop),
};

/** The second horse wins from behind. The race does not hint at the result before the fence. */
export const Comeback: StoryObj = {
  ...replayable({ hands: 'Kd6c 4h5c QdTs', board: '8c Kh 2h 5d 5s' }, 'board', '8c Kh 2h 5d'),
  parameters: withoutControls('percent-win', 'percent-draw'),
};

/** Hands that tie cross the line together. */
export const DeadHeat: StoryObj = {
  ...replayable({ hands: DEAD_HEAT.hands, board: DEAD_HEAT.river }, 'board', DEAD_HEAT.turn),
  parameters: withoutControls('percent-win', 'percent-draw'),
};

/** The camera frames the field, so two horses are drawn larger than six. */
export const TwoHorses: StoryObj = replayable(
  { hands: TWO_HANDS, board: BOARDS.flop },
  'board',
  '',
);

/** A game has up to six horses. */
export const SixHorses: StoryObj = replayable(
  { hands: SIX_HANDS, board: BOARDS.flop },
  'board',
  '',
);

/** A lone track takes up to ten hands. `names` lists their names in order. */
export const TenNamedHorses: StoryObj = replayable(
  {
    hands: `${SIX_HANDS} QhQd JcTc 9h9d 7s6s`,
    names: 'Aster, Bracken, Clover, Dune, Ember, Fable, Gorse, Heron, Indigo, Juniper',
    board: BOARDS.flop,
  },
  'board',
  '',
);

/**
 * Your own percentages replace the ones calculated from the cards. Change them to move the horses.
 */
export const HostsPercentages: StoryObj = {
  name: 'Host’s Percentages',
  args: { board: BOARDS.flop, 'percent-win': '10 25 65', 'percent-draw': '0 0 0' },
  parameters: withoutControls('hands'),
};

/** `backed` marks the horses that the player has a bet on. The first hand is 0. */
export const Backed: StoryObj = {
  args: { board: BOARDS.flop, backed: '1' },
  parameters: withoutControls('bets'),
};

/**
 * With [`bets`](./?path=/docs/manual-composing--docs#describe-a-round), the track celebrates a
 * profit. The celebration grows when the win is more than twice the stakes, and again above five
 * times. Press Replay to see the finish.
 */
export const PlayerWins: StoryObj = {
  ...replayable({ board: BOARDS.river, bets: '5 on QsJs' }, 'board', BOARDS.turn),
  parameters: { controls: { include: ['bets'] } },
};

/** `highlight` rings the community cards that you list, and dims the others. */
export const Highlight: StoryObj = { args: { board: BOARDS.flop, highlight: '9s 6d' } };

/** The slot `banner` hangs your own words or pictures above the course. */
export const WithABanner: StoryObj = {
  name: 'With a Banner',
  args: { board: BOARDS.flop },
  parameters: { controls: { include: ['board'] } },
  render: (args) =>
    html`<hedge-fence-track ${attributes(args)}
      ><b slot="banner">Autumn Cup</b></hedge-fence-track
    >`,
};

/** In the dark colour scheme, the race takes place at dusk under floodlights. */
export const AtDusk: StoryObj = {
  args: { board: BOARDS.flop },
  render: (args, context) => html`
    <div class="stack" style="color-scheme: dark">${renderElement(args, context)}</div>
  `,
};
