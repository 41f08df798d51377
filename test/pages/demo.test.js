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

describe('the demo page', () => {
  for (const [view, tag, width] of [
    ['race', 'hedge-fence-track', 1280],
    ['table', 'hedge-board', 320],
  ]) {
    it(`GA-1 plays a round in the ${view} view at ${width} px, and shows its own HTML`, async (t) => {
      const { page, problems } = await openDemo(t, { width, height: 800 });
      await page.locator(`input[value="${view}"]`).click();
      await page.locator('aside hedge-fast-play-toggle >>> input').click();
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

  it('switches between the skins, and back', async (t) => {
    const { page, problems } = await openDemo(t);
    await page.click('input[value="table"]');
    const seen = [];
    for (const skin of ['casino', 'social', 'newspaper', '']) {
      await page.click(`input[value="${skin}"]`);
      const game = await page.waitForSelector(`#skin[class="${skin}"] hedge-game[view="table"]`);
      seen.push(
        await game.evaluate(async (game) => {
          await Promise.all([...game.querySelectorAll('img')].map((image) => image.decode()));
          return [game.state.currency, getComputedStyle(game).getPropertyValue('--hedge-radius')];
        }),
      );
    }
    assert.deepEqual(seen, [
      ['EUR', '4px'],
      ['points', '26px'],
      ['GBP', '0px'],
      ['GBP', ''],
    ]);
    assert.deepEqual(problems, []);
  });

  it('serves nothing outside its folders', async () => {
    for (const path of ['..%2F..%2Fpackage.json', 'dist/..%2Fpackage.json', '%E0%A4%A']) {
      assert.equal((await fetch(site.url + path)).status, 404);
    }
  });
});
