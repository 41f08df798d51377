import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/root.js';

/**
 * Clicks Run until the river, as a player does, and checks the winners against the exact odds.
 * @param {import('puppeteer-core').Page} page
 * @param {(stage: string) => unknown} [afterStage] Called when each stage has ended.
 * @returns {Promise<{ hands: unknown[], winners: number[] }>}
 */
export async function playRound(page, afterStage) {
  const game = await page.waitForSelector('hedge-game:defined');
  assert.ok(game);
  /** @param {string} stage */
  const restingAt = (stage) =>
    page.waitForFunction(
      (/** @type {any} */ { state }, wanted) => state?.stage === wanted && !state.busy,
      {},
      game,
      stage,
    );

  await restingAt('idle');
  for (const stage of ['hole', 'flop', 'turn', 'river']) {
    await page.locator('hedge-game >>> hedge-run-button >>> button').click();
    await restingAt(stage);
    await afterStage?.(stage);
  }

  /** @type {{ board: string[], hands: { cards: string[], status: string }[] }} */
  const { board, hands } = await game.evaluate((/** @type {any} */ element) => element.state);
  const { equity } = await import(pathToFileURL(fromRoot('dist/lib/entry-points/poker.js')).href);
  const counts = equity(
    hands.map((hand) => hand.cards),
    board,
  ).hands;
  const winners = [...hands.keys()].filter((index) => hands[index]?.status === 'winner');
  const best = [...hands.keys()].filter((index) => counts[index].wins + counts[index].ties);
  assert.equal(board.length, 5);
  assert.deepEqual(winners, best);
  return { hands, winners };
}
