import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { TOKEN_DEFAULTS } from '../../dist/lib/theme/token-defaults.js';
import { SKINS } from '../../scripts/build/static-files.js';
import { fromRoot, launchChromium, openPage, serve } from './support/index.js';
import { countMagenta, MAGENTA, pictureOf } from './support/magenta.js';

/** The host's rules come first, so they cannot win by their order. */
const pageOf = (skin) => `<!doctype html>
  <html lang="en" class="${skin}">
  <style id="host"></style>
  <link rel="stylesheet" href="/dist/skins/${skin}.css">
  <link rel="stylesheet" href="/dist/hedge-tokens.css">
  <script type="module" src="/dist/hedge-elements.js"></script>
  <script type="module" src="/test/pages/support/pixel-checks.js"></script>
  <hedge-provider motion="none" storage="none">
    <hedge-game cash-out side-bets fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s">
      <a slot="toolbar" href="/cashier">Cashier</a>
    </hedge-game>
    <div style="display: flex">
      <hedge-card face-down style="width: 40px"></hedge-card>
      ${[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => `<hedge-horse number="${number}" style="width: 70px"></hedge-horse>`).join('')}
    </div>
  </hedge-provider>`;

const TOKENS = Object.keys(TOKEN_DEFAULTS);
const isNumbered = (token) => /\d$/.test(token);
const PARTS_EXAMPLE = /```css\n(hedge-game::part\(hand\)[^]*?)```/.exec(
  readFileSync(fromRoot('docs/theming.md'), 'utf8'),
)[1];

let browser, site;
before(async () => {
  browser = await launchChromium();
  site = await serve({ '/dist/': fromRoot('dist'), '/test/': fromRoot('test') });
});
after(() => Promise.all([browser?.close(), site?.close()]));

for (const skin of SKINS) {
  describe(`under the ${skin} skin`, () => {
    let page;
    const setHostRules = (rules) =>
      page.$eval('#host', (style, rules) => (style.textContent = rules), rules);
    const styleOf = (part, ...names) =>
      page.$eval(
        `hedge-game >>> [part~=${part}]`,
        (element, names) => names.map((name) => getComputedStyle(element)[name]),
        names,
      );

    before(async () => {
      const url = `${site.url}test/pages/support/empty.html`;
      ({ page } = await openPage(browser, url, { width: 800, height: 620 }));
      await page.setContent(pageOf(skin));
      await page.$eval('hedge-game', async (game) => {
        await game.run();
        await game.run();
        game.bet(1, 500);
      });
    });
    after(() => page?.close());

    it('GU-10 each colour token is painted, even when it is set on the game', async () => {
      await setHostRules('');
      const before = countMagenta(await pictureOf(page));
      const unpainted = [];
      for (const token of TOKENS.filter((name) => !isNumbered(name) && !/radius/.test(name))) {
        const value = token.endsWith('-image') ? `linear-gradient(${MAGENTA} 0 0)` : MAGENTA;
        await setHostRules(`hedge-game, hedge-card { ${token}: ${value} }`);
        if (countMagenta(await pictureOf(page)) < before + 20) unpainted.push(token);
      }
      assert.deepEqual(unpainted, []);
    });

    it('GU-10 each chip and silk token is painted on its own chip or horse', async () => {
      const boxesOf = async (selector) =>
        Promise.all((await page.$$(selector)).map((element) => element.boundingBox()));
      const boxes = {
        chip: await boxesOf('hedge-game >>> hedge-chip-rack >>> label'),
        silk: await boxesOf('hedge-horse'),
      };
      const numbered = TOKENS.filter(isNumbered).map((token) => {
        const [, kind, number] = /(\w+)-(\d+)$/.exec(token);
        return { token, box: boxes[kind][number - 1], isOdd: number % 2 === 1 };
      });
      // Two pictures are enough: one with the odd numbers set, and one with the even numbers.
      for (const isOdd of [true, false]) {
        const tokens = numbered.filter((one) => one.isOdd === isOdd).map(({ token }) => token);
        await setHostRules(
          `:where(html) { ${tokens.map((name) => `${name}: ${MAGENTA};`).join('')} }`,
        );
        const picture = await pictureOf(page);
        const painted = numbered.filter(({ box }) => countMagenta(picture, box) > 5);
        assert.deepEqual(
          painted.map(({ token }) => token),
          tokens,
        );
      }
    });

    it('GU-10 the font and the radius apply, to the Run button too', async () => {
      await setHostRules('hedge-game { --hedge-font: monospace; --hedge-radius: 10px }');
      const [rounded] = await styleOf('run-button', 'borderRadius');
      assert.deepEqual(await styleOf('frame', 'fontFamily', 'borderRadius'), ['monospace', '10px']);
      await setHostRules('hedge-game { --hedge-font: monospace; --hedge-radius: 0px }');
      assert.deepEqual(await styleOf('run-button', 'fontFamily', 'borderRadius'), [
        'monospace',
        '0px',
      ]);
      assert.notEqual(rounded, '0px');
    });

    it('TH-2 all text stays readable with a new accent, surface and text colour', async () => {
      for (const tokens of [
        '--hedge-color-accent: #e65100; --hedge-color-surface: #fafafa; --hedge-color-text: #111',
        '--hedge-color-accent: #ffe082; --hedge-color-surface: #101030; --hedge-color-text: #eee',
      ]) {
        await setHostRules(`.${skin} { ${tokens} }`);
        const png = await page.screenshot({ encoding: 'base64' });
        const { checked, faint } = await page.evaluate((png) => window.checks.faintText(png), png);
        assert.ok(checked > 10);
        assert.deepEqual(faint, [], tokens);
      }
    });

    it("TH-1 the manual's example of parts wins, and so does the weakest rule for a part", async () => {
      await setHostRules(`${PARTS_EXAMPLE} ::part(frame) { background: rgb(1, 2, 3) }`);
      const paint = ['backgroundColor', 'backgroundImage'];
      assert.deepEqual(await styleOf('hand', ...paint, 'color'), [
        'rgb(255, 255, 255)',
        'none',
        'rgb(0, 0, 128)',
      ]);
      assert.deepEqual(await styleOf('stake', 'color'), ['rgb(220, 20, 60)']);
      assert.deepEqual(await styleOf('frame', ...paint), ['rgb(1, 2, 3)', 'none']);
    });

    it('TH-3 a link in the toolbar stays a link', async () => {
      await setHostRules('');
      const link = await page.$eval('[slot=toolbar]', (link) => {
        const { borderRadius, textDecorationLine } = getComputedStyle(link);
        return [borderRadius, textDecorationLine, link.scrollWidth <= link.clientWidth];
      });
      assert.deepEqual(link, ['0px', 'underline', true]);
    });
  });
}
