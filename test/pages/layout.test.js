import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { elementsOf, readManifest } from '../../scripts/manifest/elements.js';
import { cutText } from '../support/cut-text.js';
import { fromRoot, launchChromium, serve } from './support/index.js';

const snippetsOf = (file, language) =>
  [...readFileSync(fromRoot(file), 'utf8').matchAll(/```(\w+)\n([^]*?)```/g)]
    .filter(([, name]) => name === language)
    .map(([, , code]) => code);
const [README_SNIPPET] = snippetsOf('README.md', 'html');
const SCRIPTS = README_SNIPPET.match(/<(link|script).*>/g).join('');

let browser, site, folder;
before(async () => {
  folder = mkdtempSync(join(tmpdir(), 'hedge-layout-'));
  browser = await launchChromium();
  site = await serve({ '/': fromRoot('dist'), '/page/': folder });
});
after(async () => {
  await Promise.all([browser?.close(), site?.close()]);
  rmSync(folder, { recursive: true });
});

/** Opens a top-level page whose scripts are held back until `load` is called. */
async function openHeld(t, body, [width, height]) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const held = [];
  await page.setViewport({ width, height });
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().endsWith('.js') ? held.push(request) : request.continue(),
  );
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><base href="/">${body}`,
  );
  const loaded = page.goto(`${site.url}page/`);
  await page.waitForFunction(
    () => document.readyState === 'interactive' && document.styleSheets[0]?.cssRules,
  );
  const load = async () => {
    for (const request of held) await request.continue();
    await loaded;
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return { page, load };
}

const boxOf = (page, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

describe('the default game in a window', () => {
  for (const size of [
    [360, 640],
    [390, 664],
    [667, 375],
    [844, 390],
    [800, 600],
    [1280, 720],
  ]) {
    it(`LA-1 in ${size.join(' × ')} it is all in view, at one height for any hands and either view`, async (t) => {
      const { page, load } = await openHeld(t, `${SCRIPTS}<hedge-game></hedge-game>`, size);
      await load();
      const heights = await page.$eval('hedge-game', async (game) => {
        const seen = [];
        for (const view of ['race', 'table']) {
          for (const handCount of [2, 3, 4, 5, 6]) {
            await Object.assign(game, { view, handCount }).updateComplete;
            seen.push(game.getBoundingClientRect().height, document.documentElement.scrollHeight);
          }
        }
        return [...new Set(seen)];
      });
      assert.equal(heights.length, 2);
      assert.equal(heights[1], size[1]);
    });
  }

  for (const width of [320, 420, 550]) {
    it(`LA-1 a column of ${width} px fits a window of 667 × 375, and its place is held`, async (t) => {
      const tag = `<hedge-game seed="5" hand-count="6" style="width: ${width}px"></hedge-game>`;
      const body = `${SCRIPTS}<hedge-provider motion="none">${tag}</hedge-provider>`;
      const { page, load } = await openHeld(t, body, [667, 375]);
      const reserved = await boxOf(page, 'hedge-game');
      await load();
      const game = await page.$('hedge-game');
      await game.evaluate(async (game) => {
        await game.run();
        game.bet(3, 100);
        await game.run();
        await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      });
      assert.deepEqual([reserved.height, (await boxOf(page, 'hedge-game')).height], [359, 359]);
      assert.deepEqual(await game.evaluate(cutText), []);
      const controls = await page.$$eval('hedge-game >>> :is(button, input)', (all) =>
        all.map((control) => control.getBoundingClientRect().toJSON()),
      );
      assert.ok(controls.length > 12);
      assert.deepEqual(
        controls.filter((box) => Math.min(box.width, box.height) < 23.9 || box.bottom > 367),
        [],
      );
    });
  }

  it('LA-1 a short frame does not cap it', async (t) => {
    const frame = `<iframe width="400" height="150" srcdoc='${SCRIPTS}<hedge-game></hedge-game>'></iframe>`;
    const page = await browser.newPage();
    t.after(() => page.close());
    writeFileSync(join(folder, 'index.html'), `<!doctype html><base href="/">${frame}`);
    await page.goto(`${site.url}page/`);
    const { width, height } = await boxOf(page.frames()[1], 'hedge-game');
    assert.equal(Math.round(height), Math.round(1.7 * width + 28));
  });
});

describe('the README’s snippet, with its script delayed', () => {
  const PAGES = {
    'a plain page': '',
    'a max-width': 'hedge-game { max-width: 760px }',
    'a narrow column': 'main { max-width: 500px; font: 18px/1.6 serif }',
    'a centred flex page': 'body { display: flex; justify-content: center }',
    'a centred grid page': 'body { display: grid; place-items: center }',
    'a flex column': 'main { display: flex; flex-direction: column; align-items: center }',
    'a grid': 'main { display: grid; gap: 8px }',
    'a dialog': 'dialog',
  };
  for (const [name, css] of Object.entries(PAGES)) {
    for (const size of [
      [360, 640],
      [844, 390],
      [1280, 720],
    ]) {
      it(`LA-4 in ${name} at ${size.join(' × ')}, nothing moves`, async (t) => {
        const content = `${README_SNIPPET}<p id="after">Terms</p>`;
        const body =
          css === 'dialog' ? `<dialog open>${content}</dialog>` : `<main>${content}</main>`;
        const { page, load } = await openHeld(t, `${body}<style>${css}</style>`, size);
        const boxes = () => Promise.all(['#after', 'hedge-game'].map((each) => boxOf(page, each)));
        const early = await boxes();
        await load();
        const late = await boxes();
        for (const side of ['top', 'left', 'width', 'height']) {
          late.forEach((box, index) =>
            assert.ok(
              Math.abs(box[side] - early[index][side]) <= 1,
              `${side}: ${early[index][side]} to ${box[side]}`,
            ),
          );
        }
        assert.ok(late[1].width >= 300 && late[1].right <= size[0], `${late[1].width} px wide`);
      });
    }
  }

  for (const width of [360, 900]) {
    it(`LA-4 at ${width} px every other tag has a near place, and a fitted game its own`, async (t) => {
      const attributes = {
        'hedge-game': 'fit="contain"',
        'hedge-hand': 'index="0"',
        'hedge-replay': 'hands="AcAd KhKs" board="Kd 7c 2h 9s As"',
      };
      const tags = elementsOf(readManifest()).map(({ tagName }) => tagName);
      const body = tags.map((tag) => `<div><${tag} ${attributes[tag] ?? ''}></${tag}></div>`);
      const replay = '<script type="module" src="hedge-replay.js"></script>';
      const { page, load } = await openHeld(t, SCRIPTS + replay + body.join(''), [width, 700]);
      const heights = () => page.$$eval('div', (all) => all.map((each) => each.offsetHeight));
      const early = await heights();
      await load();
      const far = (await heights()).flatMap((height, index) =>
        Math.abs(height - early[index]) > Math.max(4, height * 0.1)
          ? `${tags[index]} ${early[index]} to ${height}`
          : [],
      );
      assert.deepEqual(far, []);
    });
  }
});

describe('the layout in the manual', () => {
  for (const size of [
    [1280, 720],
    [360, 640],
  ]) {
    it(`LA-5 at ${size.join(' × ')} it cuts no text, and shows why a bet is refused`, async (t) => {
      const [html, css] = ['html', 'css'].map((kind) => snippetsOf('docs/composing.md', kind)[0]);
      const { page, load } = await openHeld(t, `${SCRIPTS}<style>${css}</style>${html}`, size);
      await load();
      const game = await page.$('hedge-game');
      await game.evaluate(async (game) => {
        game.closest('hedge-provider').motion = 'none';
        await game.run();
        game.bet(
          game.state.hands.findIndex(({ price }) => price),
          99_999,
        );
        await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      });
      assert.deepEqual(await game.evaluate(cutText), []);
      assert.match(
        await page.$eval('hedge-message >>> p', (line) => line.textContent),
        /The most you can bet/,
      );
      const [rack, run] = [
        await boxOf(page, 'hedge-chip-rack'),
        await boxOf(page, 'hedge-run-button'),
      ];
      assert.ok(Math.max(run.left - rack.right, run.top - rack.bottom) >= 8, 'Cancel touches Run.');
      const { right, bottom } = await boxOf(page, 'hedge-game');
      assert.ok(
        right <= size[0] && (size[0] < 1280 || bottom <= size[1]),
        `It ends at ${right}, ${bottom}.`,
      );
    });
  }
});
