import type { Args, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { STAGES, type Stage } from '../../src/game/table.js';
import type { HedgeGame } from '../../src/index.js';
import { FIXED_DEAL } from './deals.js';
import { attributes, renderElement } from './element.js';

type Play = NonNullable<StoryObj['play']>;

/** Minor units to stake on each hand, by stage. */
type Stakes = Partial<Record<Stage, number[]>>;

/** Plays the story's game to a stage with no motion, then does `next` at the toolbar's pace. */
export const playTo =
  (last: Stage, stakes: Stakes = {}, next?: (game: HedgeGame) => unknown): Play =>
  async ({ canvasElement }) => {
    const provider = canvasElement.querySelector('hedge-provider')!;
    const game = canvasElement.querySelector('hedge-game')!;
    const { motion } = provider;
    provider.motion = 'none';
    await game.updateComplete;
    // A control can leave the game disabled or with no dealer, so this counts its presses.
    for (let left = STAGES.indexOf(last) - STAGES.indexOf(game.state.stage); left > 0; left--) {
      await game.run();
      stakes[game.state.stage]?.forEach((stake, hand) => stake && game.bet(hand, stake));
    }
    provider.motion = motion;
    await next?.(game);
  };

/** Draws a control that only means something inside a game, with the parts that make it change. */
export const inGame =
  (rest: TemplateResult, gameArgs: Args = {}) =>
  (args: Args, context: StoryContext): TemplateResult => html`
    <hedge-game ${attributes({ ...FIXED_DEAL, ...gameArgs })}>
      <div class="stack">${renderElement(args, context)}${rest}</div>
    </hedge-game>
  `;

/** A provider's args, over the toolbar's speed, which a provider does not inherit. */
export const overToolbar = (args: Args, { globals }: StoryContext): Args => ({
  ...args,
  'fast-play': args['fast-play'] ?? globals.fastPlay === 'on',
  'game-speed': args['game-speed'] || globals.gameSpeed,
});

/** Draws the story's element under a provider of its own, as a host that sets a lock would. */
export const inProvider =
  (providerArgs: Args) =>
  (args: Args, context: StoryContext): TemplateResult => html`
    <hedge-provider storage="none" ${attributes(overToolbar(providerArgs, context))}>
      ${renderElement(args, context)}
    </hedge-provider>
  `;
