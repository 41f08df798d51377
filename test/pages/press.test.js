import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { mount, openLab } from '../harness/lab.js';

const GAME = '<hedge-game fixed-hands="AcKd QsJs"></hedge-game>';

let lab;
before(async () => (lab = await openLab()));
after(() => lab?.close());

/** Runs in the page. It records what the game shows as a click ends, and then two tasks later. */
function watchNextClick(game) {
  const find = (root, tag) => root.shadowRoot.querySelector(tag);
  const hands = [...find(game, 'hedge-table').shadowRoot.querySelectorAll('hedge-hand')];
  const look = () => ({
    positions: hands.map((hand) => !!find(hand, '[part~=position]')),
    isHorseBacked: !!find(find(game, 'hedge-fence-track'), '[part~=backed]'),
    balanceMinor: game.state.balanceMinor,
  });
  window.looks = new Promise((clicked) => addEventListener('click', clicked)).then(async () => {
    for (let count = 0; count < 1000; count++) await null;
    const atOnce = look();
    await scheduler.yield();
    await scheduler.yield();
    return [atOnce, look()];
  });
}

/** Deals a round, presses the first hand, and returns what `watchNextClick` saw. */
const looksAfter = (press) =>
  lab.withPage(async (page) => {
    await mount(page, `<hedge-provider motion="none">${GAME}</hedge-provider>`);
    await page.$eval('hedge-game', (game) => game.run());
    await page.$eval('hedge-game', watchNextClick);
    await press(await page.$('hedge-game >>> hedge-hand'));
    return page.evaluate(() => window.looks);
  });

describe('a press on a hand', () => {
  const whole = { positions: [true, true], isHorseBacked: true, balanceMinor: 9900 };

  it('places the bet and shows it on that hand at once, and then on every piece', async () => {
    const [atOnce, later] = await looksAfter((hand) => hand.click());
    assert.deepEqual(atOnce, { ...whole, positions: [true, false], isHorseBacked: false });
    assert.deepEqual(later, whole);
  });

  it('shows the bet on every piece at once when a script sends the click', async () => {
    const [atOnce] = await looksAfter((hand) => hand.evaluate((element) => element.click()));
    assert.deepEqual(atOnce, whole);
  });
});
