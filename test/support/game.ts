import '../../src/index.js';
import { deep, mountIn } from './dom.js';

/** Hand 0 leads throughout and wins with two pair; the others are live until the river. */
export const DEAL = 'fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td Tc"';

export async function mountGame(
  attributes = DEAL,
  providerAttributes = 'motion="none"',
  content = '',
  width = 680,
) {
  const markup = `<hedge-game ${attributes}>${content}</hedge-game>`;
  const { provider, element: game } = await mountIn(markup, providerAttributes, width);
  return { provider, game };
}

/** Plays to a stage without animation, then restores the provider's `motion`. */
export async function playTo(game, stage) {
  const provider = game.closest('hedge-provider');
  const { motion } = provider;
  provider.motion = 'none';
  await provider.updateComplete;
  do await game.run();
  while (game.state.stage !== stage);
  provider.motion = motion;
  await provider.updateComplete;
  await game.updateComplete;
}

export const buttonIn = (root, tag) => deep(deep(root, tag), 'button');

export const messageOf = (game) =>
  deep(game, '.message')
    ?.textContent.replace(/[ \n]+/g, ' ')
    .trim();

/** Collects what the game's live region says. */
export function listenTo(game) {
  const said = [];
  const region = game.shadowRoot.querySelector('[role="status"]');
  new MutationObserver((records) => {
    const added = records.flatMap((record) => [...record.addedNodes]);
    said.push(...added.filter((node) => node.localName).map((node) => node.textContent));
  }).observe(region, { childList: true, subtree: true });
  return said;
}
