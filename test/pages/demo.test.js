import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { after, before, describe, it } from 'node:test';
import { fromRoot, launchChromium, openPage, playRound, serve } from './support/index.js';

let browser, site;
before(async () => {
  browser = await launchChromium();
  site = await serve({ '/': fromRoot('examples/demo'), '/dist/': fromRoot('dist') });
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
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('axe-core/axe.min.js')) });
    const { violations } = await page.evaluate('axe.run()');
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });

  it('serves nothing outside its folders', async () => {
    for (const path of ['..%2F..%2Fpackage.json', 'dist/..%2Fpackage.json', '%E0%A4%A']) {
      assert.equal((await fetch(site.url + path)).status, 404);
    }
  });
});
