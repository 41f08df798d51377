import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import {
  HOW_TO_GET_OLD_FIREFOX,
  installOldFirefox,
  openOldFirefox,
} from '../../scripts/browsers/old-firefox.js';
import { isCi } from '../../scripts/set-up.js';
import { fromRoot, serve } from './support/index.js';

const isInstalled = installOldFirefox();
if (isCi) assert.ok(isInstalled, HOW_TO_GET_OLD_FIREFOX);

describe('Firefox 115', { skip: !isInstalled && HOW_TO_GET_OLD_FIREFOX }, () => {
  let browser, site;
  before(async () => {
    site = await serve({ '/test/': fromRoot('test'), '/dist/': fromRoot('dist') });
    browser = await openOldFirefox();
    await browser.send('POST', '/window/rect', { width: 1100, height: 1000 });
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** Calls a function of support/pixel-checks.js. */
  const inPage = (name, ...args) =>
    browser.send('POST', '/execute/sync', {
      script: `return window.checks.${name}(...arguments)`,
      args,
    });

  async function press(selector, index = 0) {
    const [x, y] = await inPage('centreOf', selector, index);
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await browser.send('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'mouse', actions }],
    });
  }

  const picture = () => inPage('still').then(() => browser.send('GET', '/screenshot'));

  for (const [brand, isFelt] of [
    ['default', ([red, green, blue]) => green > red + 20 && green > blue],
    ['pale', ([red, green, blue]) => red > green + 20 && blue > green],
  ]) {
    it(`GU-11 plays a round in the ${brand} colours, with felt, course and every word in sight`, async () => {
      await browser.send('POST', '/url', {
        url: `${site.url}test/pages/support/old-firefox.html#${brand}`,
      });
      await browser.send('POST', '/refresh', {});
      assert.match(await inPage('userAgent'), /Firefox\/115\./);

      await inPage('restingAt', 'idle');
      // The prompt is written on bare felt.
      const felt = await inPage('typicalColor', await picture(), 'hedge-message');
      assert.ok(isFelt(felt), `The felt is ${felt}.`);

      for (const stage of ['hole', 'flop', 'turn', 'river']) {
        await press('hedge-run-button');
        await inPage('restingAt', stage);
        if (stage === 'hole') await press('hedge-hand', 1);
        const { checked, faint } = await inPage('faintText', await picture());
        assert.deepEqual(faint, [], `at the ${stage}`);
        assert.ok(checked > 12, `Only ${checked} texts were found.`);
      }

      assert.deepEqual(await inPage('unpaintedGround', await picture()), []);
      const { bets, winMinor, balanceMinor } = await inPage('state');
      assert.deepEqual([bets.length, winMinor], [1, Math.round(100 * bets[0].price)]);
      assert.equal(balanceMinor, 9900 + winMinor);
      assert.deepEqual(await inPage('problems'), []);
    });
  }
});
