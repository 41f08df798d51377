import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { buildSync } from 'esbuild';
import { fromRoot } from '../../scripts/root.js';
import { launchChromium, openPage } from '../harness/browser.js';
import { bundle } from '../harness/bundle.js';
import { playRound } from '../harness/play.js';

const PAGE = `<!doctype html><html lang="en"><hedge-provider fast-play storage="none">
  <hedge-game fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2c"></hedge-game>
</hedge-provider>`;

const GLOBALS = { 'the single file': 'HedgeElements', npm: 'FromNpm' };
const SCRIPTS = {
  'the single file': readFileSync(fromRoot('dist/hedge-elements.iife.js'), 'utf8'),
  npm: buildSync({
    stdin: { contents: `export * from 'hedge-elements'`, resolveDir: fromRoot() },
    bundle: true,
    minify: true,
    globalName: GLOBALS.npm,
    write: false,
  }).outputFiles[0].text,
};

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

async function openEmptyPage(t) {
  const { page, problems } = await openPage(browser, 'about:blank');
  t.after(() => page.close());
  await page.setContent(PAGE);
  return { page, problems };
}

const isFrom = (page, copy, tag, name) =>
  page.evaluate(`customElements.get('${tag}') === ${GLOBALS[copy]}.${name}`);

/** Backs the winner with a click, plays to the river, and checks the balance on screen. */
async function playAndWin(page) {
  const { winners } = await playRound(page, async (stage) => {
    if (stage === 'hole') await page.click('hedge-game >>> hedge-hand');
  });
  const { bets, balanceMinor } = await page.$eval('hedge-game', (game) => game.state);
  assert.deepEqual([winners, bets.map(({ hand }) => hand)], [[0], [0]]);
  assert.ok(balanceMinor > 10_000);
  const shown = await page.$eval(
    'hedge-game >>> hedge-balance',
    (tag) => tag.shadowRoot.textContent,
  );
  assert.ok(shown.includes((balanceMinor / 100).toFixed(2)), shown);
}

it('GU-16 a Run button from npm, loaded before the single file, plays its game', async (t) => {
  const { page, problems } = await openEmptyPage(t);
  await page.addScriptTag({ content: `(() => { ${bundle('run-button.js')} })()` });
  await page.addScriptTag({ content: SCRIPTS['the single file'] });
  assert.ok(await isFrom(page, 'the single file', 'hedge-game', 'HedgeGame'));
  assert.ok(!(await isFrom(page, 'the single file', 'hedge-run-button', 'HedgeRunButton')));
  await playAndWin(page);
  assert.deepEqual(problems, []);
});

/**
 * Runs in the page. The first copy to load would define every tag, so the two would never meet.
 * This lets the next script define only the game, or only the other tags.
 */
function allowOnly(isGame) {
  customElements.define = (tag, element) => {
    if ((tag === 'hedge-game') === isGame)
      CustomElementRegistry.prototype.define.call(customElements, tag, element);
  };
}

for (const [game, tags] of [
  ['the single file', 'npm'],
  ['npm', 'the single file'],
]) {
  for (const order of [
    [game, tags],
    [tags, game],
  ]) {
    it(`GU-16 tags from ${tags} work in a game from ${game}, with ${order[0]} first`, async (t) => {
      const { page, problems } = await openEmptyPage(t);
      for (const copy of order) {
        await page.evaluate(allowOnly, copy === game);
        await page.addScriptTag({ content: SCRIPTS[copy] });
      }
      assert.ok(await isFrom(page, game, 'hedge-game', 'HedgeGame'));
      assert.ok(await isFrom(page, tags, 'hedge-hand', 'HedgeHand'));
      await playAndWin(page);
      assert.deepEqual(problems, []);
    });
  }
}
