import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { violationsOn } from '../support/axe.js';
import { fromRoot } from '../support/index.js';
import { open, openPath } from './support.js';

const recipes = readdirSync(fromRoot('stories/recipes/pages')).map((file) =>
  file.replace('.html', ''),
);

/** Opens a recipe's page by itself, on a phone. The test fails if the page logs a problem. */
async function openRecipe(context, name) {
  const { page, problems } = await openPath(context, `files/${name}.html`, {
    width: 360,
    height: 640,
  });
  context.after(() => assert.deepEqual(problems, []));
  await page.$$eval('body *', (all) => Promise.all(all.map((element) => element.updateComplete)));
  return {
    page,
    textOf: (selector) => page.$eval(selector, (element) => element.textContent.trim()),
    restingAt: (stage) =>
      page.waitForFunction(
        (stage) => {
          const { state } = document.querySelector('hedge-game');
          return state.stage === stage && !state.busy;
        },
        {},
        stage,
      ),
    /** Fixes the cards, so that the second hand wins on the river. */
    fixDeal: () =>
      page.$eval('hedge-game', (game) => {
        game.fixedHands = 'AcKd QsJs 8h7c';
        game.fixedBoard = 'Ks 9s 6d 2h Ts';
      }),
  };
}

for (const name of recipes) {
  test(`the ${name} recipe shows the code of the page that it runs`, async (context) => {
    const { page } = await open(context, `recipes-${name}--docs`, 'docs');
    const block = await page.waitForSelector('.prismjs');
    const url = await page.$eval('.live-page iframe', (frame) => frame.src);
    const served = await (await fetch(url)).text();
    assert.equal(await block.evaluate((code) => code.textContent.trim()), served.trim());
  });

  test(`the ${name} recipe fits a phone, and has no axe violation`, async (context) => {
    const { page } = await openRecipe(context, name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await violationsOn(page), []);
  });
}

test('the control bar plays a round with bets', async (context) => {
  const { page, textOf, restingAt, fixDeal } = await openRecipe(context, 'control-bar');
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await fixDeal();
  await page.click('.run');
  await restingAt('hole');
  await page.click('.chips :nth-child(3)');
  assert.equal(await textOf('.chips [aria-pressed=true]'), '€5.00');
  const hands = await page.$$('hedge-game >>> hedge-hand');
  await hands[1].click();
  await hands[0].click();
  assert.equal(await textOf('.balance'), '€90.00');
  await page.click('.undo');
  assert.equal(await textOf('.balance'), '€95.00');
  const { price } = await page.$eval('hedge-game', (game) => game.state.bets[0]);
  for (const stage of ['flop', 'turn', 'river']) {
    await page.click('.run');
    await restingAt(stage);
  }
  assert.deepEqual(
    [await textOf('.balance'), await textOf('.run')],
    [`€${(95 + 5 * price).toFixed(2)}`, 'New round'],
  );
});

test('the reality check holds a race, and stops the game after the round', async (context) => {
  const { page, textOf, restingAt, fixDeal } = await openRecipe(context, 'reality-check');
  const setMotion = (motion) =>
    page.$eval('hedge-provider', (provider, motion) => (provider.motion = motion), motion);
  const playStates = () =>
    page.$eval('hedge-game >>> hedge-fence-track', (track) => [
      ...new Set(track.shadowRoot.getAnimations().map(({ playState }) => playState)),
    ]);
  await fixDeal();
  await setMotion('none');
  await page.$eval('hedge-game', async (game) => {
    await game.run();
    game.bet(0, 500);
  });
  await setMotion('full');
  await page.$eval('hedge-game', (game) => void game.run());
  const track = await page.$('hedge-game >>> hedge-fence-track');
  await page.waitForFunction(
    (track) => {
      if (!track.shadowRoot.getAnimations().length) return false;
      document.querySelector('#remind').click();
      return true;
    },
    {},
    track,
  );
  assert.deepEqual(await playStates(), ['paused']);
  assert.equal(await textOf('#staked'), '£5.00');
  assert.deepEqual(await violationsOn(page), []);

  await page.click('[value=stop]');
  await restingAt('flop');
  await setMotion('none');
  for (const stage of ['turn', 'river', 'river']) {
    await page.$eval('hedge-game', (game) => game.run());
    await restingAt(stage);
  }
  assert.match(await textOf('#goodbye'), /^You have stopped/);
});

test('the lesson works out the chances for the card that the reader picks', async (context) => {
  const { page, textOf } = await openRecipe(context, 'lesson');
  await page.click('[value="3s"]');
  assert.equal(await textOf('#result'), 'The second hand now has: flush.');
  const chances = await page.$$eval('hedge-table >>> hedge-hand', (hands) =>
    hands.map((hand) => hand.shadowRoot.querySelector('[part~=price]').textContent.trim()),
  );
  assert.deepEqual(chances, ['Out', 'Can’t lose']);
});

test('DS-4 the mock-up shows a round with no game, and its own figures agree', async (context) => {
  const { page, textOf } = await openRecipe(context, 'mock-up');
  assert.equal(await page.$('hedge-game, script:not([src])'), null);
  assert.equal((await page.$$('hedge-bet-slip >>> [part~=slip-bet]')).length, 3);
  assert.match(await textOf('hedge-bet-slip >>> dl'), /Total staked\s*£17\.00/);
  assert.match(await textOf('hedge-balance >>> dl'), /Total bet\s*£17\.00/);
});

test('a lobby tile opens its own table, and keeps the round', async (context) => {
  const { page, restingAt } = await openRecipe(context, 'lobby-tile');
  const openTable = async () => {
    await page.click('.night h2');
    return page.$eval('dialog[open] hedge-game', async (game) => {
      await game.updateComplete;
      return game.state.hands.map(({ cards }) => cards);
    });
  };
  assert.deepEqual(await openTable(), []);
  await page.click('hedge-game >>> hedge-run-button >>> button');
  await restingAt('hole');
  const dealt = await page.$eval('hedge-game', (game) =>
    game.state.hands.map(({ cards }) => cards),
  );
  assert.equal(dealt.length, 4);
  await page.keyboard.press('Escape');
  await page.waitForSelector('hedge-game', { hidden: true });
  assert.deepEqual(await openTable(), dealt);
});
