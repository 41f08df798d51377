import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildRelease, withoutRelease } from '../harness/releases.js';
import { scratchFolder } from '../harness/scratch.js';
import { fromRoot, launchChromium, openPage, playRound, serve } from '../pages/support/index.js';

const DEAL = 'fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s"';
const CHOICES = {
  fastPlay: true,
  gameSpeed: 75,
  sound: true,
  fourHands: true,
  potentialWins: false,
  fourColour: true,
  keyboard: true,
};

const script = (build) => `<script src="/${build}/hedge-elements.iife.js"></script>
  <script>window.${build} = HedgeElements</script>`;

describe('beside a build of the release', { skip: withoutRelease('5a31371') }, () => {
  const pages = scratchFolder();
  let browser, site;
  before(async () => {
    site = await serve({
      '/': pages,
      '/released/': join(buildRelease('5a31371'), 'dist'),
      '/ours/': fromRoot('dist'),
    });
    browser = await launchChromium();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** A tab with storage of its own, and a way to load a page in it. */
  async function openTab(t) {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const { page, problems } = await openPage(context, 'about:blank');
    let count = 0;
    async function show(markup) {
      writeFileSync(join(pages, `${++count}.html`), `<!doctype html><html lang="en">${markup}`);
      await page.goto(`${site.url}${count}.html`);
    }
    return { page, problems, show };
  }

  it('DE-3 a table that it saved opens in ours, and pays the same', async (t) => {
    const { page, problems, show } = await openTab(t);
    const game = `<hedge-provider motion="none"><hedge-game persist ${DEAL}></hedge-game></hedge-provider>`;
    const money = () =>
      page.$eval('hedge-game', async (game) => {
        await game.updateComplete;
        const { roundId, stage, board, bets, balanceMinor, netMinor, winMinor } = game.state;
        return { roundId, stage, board, bets, balanceMinor, netMinor, winMinor };
      });
    const run = (times) =>
      page.$eval(
        'hedge-game',
        async (game, times) => {
          while (times--) await game.run();
        },
        times,
      );
    const bet = (...args) => page.$eval('hedge-game', (game, args) => game.bet(...args), args);

    // A lost round, then a bet that the dealer holds and one that it has not yet taken.
    await show(script('released') + game);
    await run(1);
    await bet(0, 300);
    await run(4);
    await bet(1, 500);
    await run(1);
    await bet(1, 100);
    const saved = await money();
    assert.deepEqual([saved.stage, saved.bets.length, saved.balanceMinor], ['flop', 2, 9100]);
    const storage = await page.evaluate(() => ({ ...sessionStorage }));
    await run(2);
    const paid = await money();
    assert.ok(paid.winMinor > 600);

    await show('');
    await page.evaluate((storage) => void Object.assign(sessionStorage, storage), storage);
    await show(script('ours') + game);
    assert.deepEqual(await money(), saved);
    await run(2);
    assert.deepEqual(await money(), paid);
    assert.deepEqual(problems, []);
  });

  for (const [writer, reader] of [
    ['released', 'ours'],
    ['ours', 'released'],
  ]) {
    it(`GS-4 settings saved by ${writer} open in ${reader}`, async (t) => {
      const { page, problems, show } = await openTab(t);
      await show(`${script(writer)}<hedge-provider></hedge-provider>`);
      await page.$eval('hedge-provider', (node, choices) => node.updateSettings(choices), CHOICES);
      await show(`${script(reader)}<hedge-provider></hedge-provider>`);
      const settings = await page.$eval('hedge-provider', (provider) => provider.settings);
      assert.deepEqual(settings, { ...settings, ...CHOICES });
      assert.deepEqual(problems, []);
    });
  }

  for (const [first, second] of [
    ['released', 'ours'],
    ['ours', 'released'],
  ]) {
    it(`GU-2 ${first} then ${second} on one page play a round, with the second's dealer`, async (t) => {
      const { page, problems, show } = await openTab(t);
      await show(`${script(first)}${script(second)}
        <hedge-provider fast-play><hedge-game dealer="external"></hedge-game></hedge-provider>
        <script>document.querySelector('hedge-game').dealer = ${second}.localDealer({ seed: 7 })</script>`);
      assert.ok(await page.evaluate(`customElements.get('hedge-game') === ${first}.HedgeGame`));
      assert.deepEqual((await playRound(page)).winners, [0]);
      assert.deepEqual(problems, []);
    });
  }

  it('SP-8 our watchSpeed follows its provider', async (t) => {
    const { page, problems, show } = await openTab(t);
    await show(`${script('released')}${script('ours')}
      <hedge-provider game-speed="50"><p></p></hedge-provider>`);
    const heard = await page.$eval('hedge-provider', async (provider) => {
      const heard = [];
      window.ours.watchSpeed(provider.firstChild, (speed) => heard.push(speed));
      provider.paused = true;
      await provider.updateComplete;
      return [heard[0], heard.at(-1)].map(({ timeScale, paused }) => [timeScale, paused]);
    });
    assert.deepEqual(heard, [
      [2, false],
      [2, true],
    ]);
    assert.deepEqual(problems, []);
  });
});
