import assert from 'node:assert/strict';
import { violationsOn } from '../pages/support/axe.js';
import { openPage } from '../pages/support/index.js';

const euros = (minor) => `€${(minor / 100).toFixed(2)}`;

/**
 * Plays a round with bets through an example's own bars, as a player on a phone would.
 * @returns {Promise<string[]>} What the page logged.
 */
export async function playOwnControls(browser, url) {
  const { page, problems } = await openPage(browser, url, { width: 360, height: 640 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const game = await page.waitForSelector('hedge-game:defined');
  await game.evaluate((element) => {
    Object.assign(element, { fixedHands: 'AcKd QsJs 8h7c', fixedBoard: 'Ah 3s 9s Td Tc' });
  });
  const reads = (selector, text) =>
    page.waitForFunction(
      (where, wanted) => document.querySelector(where).textContent === wanted,
      { timeout: 10_000 },
      selector,
      text,
    );
  const pressHand = async (index) => (await page.$$('>>> hedge-hand'))[index].click();
  const priceOfFirstHand = () => game.evaluate(({ state }) => state.hands[0].price);
  async function pressRun(label, stage) {
    await reads('#run', label);
    await page.locator('#run[aria-disabled=false]').click();
    const isResting = ({ state }, wanted) => state.stage === wanted && !state.busy;
    await page.waitForFunction(isResting, {}, game, stage);
  }

  await reads('#balance', '€100.00');
  assert.equal(await page.$('>>> :is(hedge-run-button, hedge-chip-rack, hedge-balance)'), null);
  await pressRun('Deal', 'hole');

  await page.click('#chips input[value="500"]');
  const holePrice = await priceOfFirstHand();
  await pressHand(0);
  await pressHand(1);
  await reads('#balance', '€90.00');
  await page.click('#undo[aria-disabled=false]');
  await reads('#balance', '€95.00');
  await pressRun('Run', 'flop');

  await page.focus('#chips input:checked');
  await page.keyboard.press('ArrowLeft');
  await pressHand(1);
  await reads('#result', 'Staked €6.00.');
  await pressRun('Run', 'turn');
  await pressRun('Run', 'river');

  const winMinor = 5 * Math.round(holePrice * 100);
  await reads('#result', `Won by hand 1. Staked €6.00. Paid ${euros(winMinor)}.`);
  await reads('#balance', euros(9400 + winMinor));
  await reads('#run', 'New round');
  const bottom = await page.$eval('#run', (button) => button.getBoundingClientRect().bottom);
  assert.ok(bottom <= 640, `Run ends ${bottom} px down.`);
  assert.deepEqual(await violationsOn(page), []);
  await page.close();
  return problems.filter((problem) => !problem.includes('Lit is in dev mode'));
}
