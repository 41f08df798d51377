import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { DEMO_FOLDERS } from '../../scripts/demo-folders.js';
import { violationsOn } from './support/axe.js';
import { launchChromium, openPage, playRound, serve } from './support/index.js';

let browser, site;
before(async () => {
  browser = await launchChromium();
  site = await serve(DEMO_FOLDERS);
});
after(() => Promise.all([browser?.close(), site?.close()]));

async function openDemo(t, viewport) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  return openPage(context, site.url, viewport);
}

/** How far the game reaches past the edges of the window. */
const pixelsOutOfView = (page) =>
  page.$eval('hedge-game', async (game) => {
    await game.updateComplete;
    await new Promise(requestAnimationFrame);
    const { top, right, bottom, left } = game.getBoundingClientRect();
    return Math.max(0, -top, -left, right - innerWidth, bottom - innerHeight);
  });

describe('the demo page', () => {
  for (const [view, tag, width] of [
    ['race', 'hedge-fence-track', 1280],
    ['table', 'hedge-board', 320],
  ]) {
    it(`GA-1 plays a round in the ${view} view at ${width} px, and shows its own HTML`, async (t) => {
      const { page, problems } = await openDemo(t, { width, height: 800 });
      await page.locator(`input[value="${view}"]`).click();
      await page.locator('#pace hedge-fast-play-toggle >>> input').click();
      await playRound(page);

      assert.ok(await page.$(`hedge-game >>> ${tag}`));
      assert.equal(await page.$eval('html', (root) => root.scrollWidth), width);
      const { shown, real } = await page.evaluate(() => {
        const describeTags = (root) =>
          [
            ...root.querySelectorAll(
              'script[src^=dist], hedge-game, hedge-fast-play-toggle, hedge-speed-slider',
            ),
          ].map((node) => [node.localName, node.getAttribute('src'), node.getAttribute('view')]);
        const source = document.querySelector('code').textContent;
        const parsed = new DOMParser().parseFromString(source, 'text/html');
        return { shown: describeTags(parsed), real: describeTags(document) };
      });
      assert.deepEqual(shown, real);
      assert.equal(shown.length, 4);
      assert.deepEqual(problems, []);
    });
  }

  it('GU-8 has no violation that axe can find', async (t) => {
    const { page } = await openDemo(t);
    assert.deepEqual(await violationsOn(page), []);
  });

  for (const [width, height] of [
    [360, 640],
    [667, 375],
    [844, 390],
    [1280, 720],
    [1920, 800],
  ]) {
    it(`LA-1 shows the whole game at ${width} × ${height}`, async (t) => {
      const { page } = await openDemo(t, { width, height });
      assert.equal(await pixelsOutOfView(page), 0);
    });
  }

  it('LA-1 keeps the game in view when the phone is turned, both ways', async (t) => {
    const { page } = await openDemo(t, { width: 390, height: 844 });
    await page.$eval('footer', (footer) => footer.scrollIntoView());
    await page.$eval('hedge-game', (game) => game.scrollIntoView());
    for (const [width, height] of [
      [844, 390],
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewport({ width, height });
      assert.equal(await pixelsOutOfView(page), 0, `${width} × ${height}`);
    }
  });

  it('changes only the look when another is chosen, and keeps the round, bet and balance', async (t) => {
    const { page, problems } = await openDemo(t);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.click('input[value="table"]');
    await page.click('#pace hedge-fast-play-toggle >>> input');
    const stateAtFlop = await page.$eval('hedge-game', async (game) => {
      await game.run();
      const openHand = game.state.hands.findIndex(({ price }) => price);
      game.bet(openHand, 2500);
      await game.run();
      return game.state;
    });
    assert.deepEqual([stateAtFlop.stage, stateAtFlop.balanceMinor], ['flop', 7500]);

    for (const [look, banner, radius, scheme] of [
      ['casino', 'THE GILDED SPUR', '4px', 'dark'],
      ['social', 'GIDDY', '26px', 'light'],
      ['newspaper', 'The Morning Form', '0px', 'light'],
      ['night', '', '', 'dark'],
      ['day', '', '', 'light'],
    ]) {
      await page.click(`input[value="${look}"]`);
      await page.waitForFunction(
        (banner) => (document.querySelector('[slot=banner]')?.textContent ?? '') === banner,
        {},
        banner,
      );
      const seen = await page.$eval('hedge-game', async (game) => {
        await Promise.all([...game.querySelectorAll('img')].map((image) => image.decode()));
        const style = getComputedStyle(game);
        return [style.getPropertyValue('--hedge-radius'), style.colorScheme, game.view, game.state];
      });
      assert.deepEqual(seen, [radius, scheme, 'table', stateAtFlop], look);
    }
    assert.deepEqual(problems, []);
  });

  it('serves nothing outside its folders', async () => {
    for (const path of ['..%2F..%2Fpackage.json', 'dist/..%2Fpackage.json', '%E0%A4%A']) {
      assert.equal((await fetch(site.url + path)).status, 404);
    }
  });
});
