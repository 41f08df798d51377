// Compares the art with the pictures in test/pages/art. `npm run art` replaces those pictures.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { startStopMotion } from '../../scripts/stop-motion.js';
import { fromRoot, launchChromium } from './support/index.js';

const IS_UPDATE = process.argv.includes('--update');
/** Versions of Chromium smooth edges a little differently. One jockey is about 500 pixels. */
const MAX_CHANGED_PIXELS = 120;

const THREE = { 'fixed-hands': 'AcKd QsJs 8h7c', 'fixed-board': 'Qh 6s 9s Kc 5d' };
const SIX = { 'fixed-hands': 'AcKd QsJs 8h7c 4d4c Td9h 2h3h', 'fixed-board': 'Ah 6s 9s Qd 4s' };
const TIE = { 'fixed-hands': 'AcKd QsJs 8h7c AsKh', 'fixed-board': 'Ah 6s 9s 3d 2c' };

/** Each frame is `ms` into the last of `stages` stages, or at rest after it if there is no `ms`. */
const FRAMES = {
  start: { deal: THREE, stages: 0 },
  'six-at-rest': { deal: SIX, stages: 1 },
  'flop-jump': { deal: THREE, stages: 2, ms: 1750 },
  'stumble-at-night': { deal: SIX, stages: 3, ms: 1750, scheme: 'dark' },
  'photo-finish': { deal: TIE, stages: 4, ms: 2600 },
  'winner-at-night': { deal: THREE, stages: 4, scheme: 'dark' },
};

/** Runs in the page. Fonts differ between machines, so it hides text, and boxes that text sizes. */
function hideText({ game, elements }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:not(svg, svg *), ::before { -webkit-text-fill-color: #0000 !important }
    [part=caption], [part=progress], [part=runner-name], .photo > span, text { display: none !important }`);
  for (const { shadowRoot } of [game, ...elements()]) shadowRoot?.adoptedStyleSheets.push(sheet);
}

/** Runs in the page. The player backs the third hand after the deal. */
async function playTo({ game, startStage, step }, { stages, ms }) {
  for (let stage = 1; stage <= stages; stage++) {
    if (stage === 2) game.bet(2, 500);
    await startStage();
    if (stage === stages && ms) await step(ms);
    else while (await step(10_000));
  }
}

function assertSameAsSaved(name, screenshot) {
  const saved = fromRoot('test/pages/art', `${name}.png`);
  if (IS_UPDATE) return writeFileSync(saved, screenshot);
  const [expected, actual] = [readFileSync(saved), Buffer.from(screenshot)].map((bytes) =>
    PNG.sync.read(bytes),
  );
  const { width, height } = expected;
  assert.deepEqual([actual.width, actual.height], [width, height]);
  const diff = new PNG({ width, height });
  const changed = pixelmatch(expected.data, actual.data, diff.data, width, height);
  if (changed <= MAX_CHANGED_PIXELS) return;
  const folder = join(tmpdir(), 'hedge-art');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), screenshot);
  writeFileSync(join(folder, `${name}.diff.png`), PNG.sync.write(diff));
  assert.fail(`${changed} pixels changed: see ${folder}. If you meant it, run "npm run art".`);
}

describe('the art', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());

  async function withPage(scheme, use) {
    const page = await browser.newPage();
    try {
      await page.setViewport({ width: 1000, height: 560 });
      await page.setContent(`<!doctype html><body style="margin: 0; color-scheme: ${scheme}">`);
      await page.addScriptTag({ path: fromRoot('dist/hedge-elements.iife.js') });
      await use(page);
    } finally {
      await page.close();
    }
  }

  for (const [name, { deal, scheme = 'light', ...frame }] of Object.entries(FRAMES)) {
    it(`the race's frame "${name}" is unchanged`, () =>
      withPage(scheme, async (page) => {
        const film = await page.evaluateHandle(startStopMotion, { ...deal, fit: 'contain' });
        await film.evaluate(playTo, frame);
        await film.evaluate(hideText);
        const track = await page.$('hedge-game >>> hedge-fence-track');
        assertSameAsSaved(name, await track.screenshot());
      }));
  }

  it('the court cards, the ace of spades and the back of a card are unchanged', () =>
    withPage('light', async (page) => {
      const courts = [...'JQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
      const cards = [...courts, 'As', '??'].map(
        (card) => `<hedge-card card="${card}" style="width: 120px"></hedge-card>`,
      );
      await page.$eval(
        'body',
        async (body, markup) => {
          body.innerHTML = `<div style="display: flex; flex-wrap: wrap; width: 840px">${markup}</div>`;
          await Promise.all([...body.querySelectorAll('hedge-card')].map((c) => c.updateComplete));
        },
        cards.join(''),
      );
      assertSameAsSaved('cards', await (await page.$('div')).screenshot());
    }));
});
