import type { Args, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { STAGES, type Stage } from '../../src/game/table.js';
import type { HedgeGame } from '../../src/index.js';
import { FIXED_DEAL } from './deals.js';
import { attributes, renderElement } from './element.js';
import { withScript } from './script.js';

type Play = NonNullable<StoryObj['play']>;

/** The stake on each hand in minor units, for each stage. */
type Stakes = Partial<Record<Stage, number[]>>;

type NextStep = (game: HedgeGame) => unknown;

/** Returns the calls that a step makes on a game, as lines of a script. */
function callsOf(step?: NextStep): string[] {
  const lines: string[] = [];
  const record =
    (method: string) =>
    async (...args: unknown[]) =>
      lines.push(`game.${method}(${JSON.stringify(args).slice(1, -1)});`);
  step?.(new Proxy({} as HedgeGame, { get: (_game, method: string) => record(method) }));
  return lines;
}

/** Returns the script with which a plain page plays its game to a stage. */
function scriptToReach(last: Stage, stakes: Stakes, next?: NextStep): string {
  const steps = STAGES.slice(1, STAGES.indexOf(last) + 1).flatMap((stage) => [
    `await game.run(); // ${stage === 'hole' ? 'Deals the hands' : `Plays the ${stage}`}.`,
    ...(stakes[stage] ?? []).flatMap((stake, hand) =>
      stake ? `game.bet(${hand}, ${stake});` : [],
    ),
  ]);
  return ["const game = document.querySelector('hedge-game');", ...steps, ...callsOf(next)].join(
    '\n',
  );
}

/**
 * Creates a `play` function that takes the story's game to a stage without animation, and places
 * the stakes on the way. It then restores the toolbar's motion setting and calls `next`.
 */
export const playTo = (last: Stage, stakes: Stakes = {}, next?: NextStep): Play =>
  withScript<Play>(
    () => scriptToReach(last, stakes, next),
    async ({ canvasElement }) => {
      const provider = canvasElement.querySelector('hedge-provider')!;
      const game = canvasElement.querySelector('hedge-game')!;
      const { motion } = provider;
      provider.motion = 'none';
      await game.updateComplete;
      // A control can disable the game or remove its dealer, so the stage may never be reached. The
      // loop counts its steps instead of waiting for the stage.
      for (let left = STAGES.indexOf(last) - STAGES.indexOf(game.state.stage); left > 0; left--) {
        await game.run();
        stakes[game.state.stage]?.forEach((stake, hand) => stake && game.bet(hand, stake));
      }
      provider.motion = motion;
      await next?.(game);
    },
  );

/** Renders a tag that works only inside a game. `rest` adds the tags needed to play that game. */
export const inGame =
  (rest: TemplateResult, gameArgs: Args = {}) =>
  (args: Args, context: StoryContext): TemplateResult => html`
    <hedge-game ${attributes({ ...FIXED_DEAL, ...gameArgs })}>
      <div class="stack">${renderElement(args, context)}${rest}</div>
    </hedge-game>
  `;

/** Fills in a provider's speed from the toolbar, because a nested provider does not inherit it. */
export const overToolbar = (args: Args, { globals }: StoryContext): Args => ({
  ...args,
  'fast-play': args['fast-play'] ?? globals.fastPlay === 'on',
  'game-speed': args['game-speed'] || globals.gameSpeed,
});

/** Renders the story's element inside its own provider, as a page that locks the speed would. */
export const inProvider =
  (providerArgs: Args) =>
  (args: Args, context: StoryContext): TemplateResult => html`
    <hedge-provider storage="none" ${attributes(overToolbar(providerArgs, context))}>
      ${renderElement(args, context)}
    </hedge-provider>
  `;
