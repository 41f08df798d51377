import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { cssBeyondFloor } from '../../scripts/browser-floor/css.js';
import { DEMO_FOLDERS } from '../../scripts/demo-folders.js';
import { elementsOf, readManifest } from '../../scripts/manifest/elements.js';
import { cutText } from '../support/cut-text.js';
import { violationsOn } from './support/axe.js';
import { fromRoot, launchChromium, openPage, serve } from './support/index.js';

const SKINS = readdirSync(fromRoot('examples/themes'))
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.replace('.html', ''));
const documented = elementsOf(readManifest())
  .flatMap(({ cssParts = [], cssProperties = [] }) => [...cssParts, ...cssProperties])
  .map(({ name }) => name);

let browser, site;
before(async () => {
  browser = await launchChromium();
  site = await serve({ ...DEMO_FOLDERS, '/test/': fromRoot('test') });
});
after(() => Promise.all([browser?.close(), site?.close()]));

it('has three skins', () => assert.equal(SKINS.length, 3));

for (const skin of SKINS) {
  describe(`the ${skin} skin`, () => {
    it('TH-1 uses documented tokens and parts alone, in CSS that the oldest browsers have', () => {
      const sheet = readFileSync(fromRoot('examples/themes', `${skin}.css`), 'utf8');
      const parts = [...sheet.matchAll(/::part\((.*?)\)/g)].flatMap(([, names]) =>
        names.split(' '),
      );
      const used = [...sheet.match(/--(hedge-|_)[\w-]+/g), ...parts];
      assert.deepEqual(
        used.filter((name) => !documented.includes(name)),
        [],
      );
      assert.deepEqual(cssBeyondFloor(sheet), []);
    });

    for (const width of [360, 1280]) {
      it(`TH-2 plays a round at ${width} px with no axe violation, and no text cut or faint`, async (t) => {
        const url = `${site.url}examples/themes/${skin}.html`;
        const { page, problems } = await openPage(browser, url, { width, height: 900 });
        t.after(() => page.close());
        await page.addScriptTag({ type: 'module', url: '/test/pages/support/pixel-checks.js' });
        const game = await page.waitForSelector('hedge-game:defined');
        await game.evaluate((game) => {
          const provider = document.createElement('hedge-provider');
          Object.assign(provider, { motion: 'none', storage: 'none' });
          const hands = ['AcKd', 'QsJs', '8h7c', '4d4c'].slice(0, game.handCount);
          Object.assign(game, { fixedHands: hands, fixedBoard: 'Ah 3s 9s Td 2s' });
          game.before(provider);
          provider.append(game);
        });
        const check = (name, ...args) =>
          page.evaluate((name, args) => window.checks[name](...args), name, args);

        for (const stage of ['hole', 'flop', 'turn', 'river']) {
          await page.click('hedge-game >>> hedge-run-button >>> button');
          await check('restingAt', stage);
          if (stage !== 'river')
            await page.mouse.click(...(await check('centreOf', 'hedge-hand', 1)));
          await check('still');
          assert.deepEqual(await game.evaluate(cutText), [], stage);
          assert.deepEqual(await violationsOn(page), [], stage);
          // Axe passes over text on a gradient, and on a button that is closed.
          const { faint } = await check('faintText', await page.screenshot({ encoding: 'base64' }));
          assert.deepEqual(faint, [], stage);
        }
        const { bets, winMinor } = await check('state');
        assert.deepEqual([bets.length, winMinor > 0], [3, true]);
        assert.equal(await page.$eval('html', (root) => root.scrollWidth), width);

        await page.click('hedge-game >>> [part~=settings-button]');
        await page.waitForSelector('[slot=help]', { visible: true });
        assert.deepEqual(await violationsOn(page), [], 'the dialog');
        assert.deepEqual(problems, []);
      });
    }
  });
}
