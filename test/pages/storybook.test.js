import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fromRoot, launchChromium, openPage, serve } from './support/index.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
/** A story is a fragment, so the rules about a whole page's outline do not apply. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const folder = mkdtempSync(join(tmpdir(), 'hedge-storybook-'));
after(() => rmSync(folder, { recursive: true }));
execFileSync('npm', ['run', 'storybook:build', '--', '--output-dir', folder], { cwd: fromRoot() });

const server = await serve(folder);
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

const entries = Object.values(readJson(join(folder, 'index.json')).entries);
const elements = readJson(fromRoot('custom-elements.json'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);

/** Opens an entry for one test. The addon's own run of axe is off, as two cannot run at once. */
async function open(context, id, viewMode, globals = '') {
  const query = `id=${id}&viewMode=${viewMode}&globals=a11y.manual:!true${globals && `;${globals}`}`;
  const opened = await openPage(browser, `${server.url}iframe.html?${query}`);
  context.after(() => opened.page.close());
  return opened;
}

/** Resolves once the story has rendered and its play function has returned. */
async function openStory(context, id, globals) {
  const opened = await open(context, id, 'story', globals);
  await opened.page.waitForFunction(
    () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
  );
  return opened;
}

/** The story's custom elements, through shadow roots, leaving out the toolbar's own provider. */
const customElementsOn = (page) =>
  page.$eval('.page', (provider) => {
    const under = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        element,
        ...(element.shadowRoot ? under(element.shadowRoot) : []),
      ]);
    return under(provider)
      .filter(({ localName }) => localName.includes('-'))
      .map((element) => ({ tag: element.localName, isDefined: element.matches(':defined') }));
  });

async function violationsOn(page) {
  await page.addScriptTag({ path: AXE });
  const rules = Object.fromEntries(PAGE_RULES.map((id) => [id, { enabled: false }]));
  const { violations } = await page.evaluate(
    (rules) => window.axe.run('#storybook-root', { rules }),
    rules,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

for (const { id, tags } of entries.filter(({ type }) => type === 'story')) {
  test(`story ${id} is drawn, with a clean console and no axe violation`, async (context) => {
    const { page, problems } = await openStory(context, id);
    const found = await customElementsOn(page);
    assert.ok(found.some(({ tag }) => tag.startsWith('hedge-')));
    assert.deepEqual(
      found.filter(({ isDefined }) => !isDefined),
      [],
    );
    assert.deepEqual(await violationsOn(page), []);
    if (tags.includes('reports-error')) assert.match(problems.shift() ?? '', /^<hedge-/);
    assert.deepEqual(problems, []);
  });
}

for (const { tagName, attributes = [], events = [] } of elements) {
  test(`${tagName} has a docs page that lists its attributes and events`, async (context) => {
    const name = tagName.replace('hedge-', '');
    const entry = entries.find(({ id }) => id.replace(/^\w+-/, '') === `${name}--docs`);
    assert.ok(entry);
    const { page, problems } = await open(context, entry.id, 'docs');
    await page.waitForSelector(`.page ${tagName}:defined`);
    const listed = [...attributes, ...events].map((item) => item.name);
    if (listed.length) await page.waitForSelector('#storybook-docs .docblock-argstable');
    const rows = await page.$$eval('#storybook-docs .docblock-argstable td:first-child', (cells) =>
      cells.map((cell) => cell.textContent),
    );
    assert.deepEqual(
      listed.filter((item) => !rows.includes(item)),
      [],
    );
    assert.deepEqual(problems, []);
  });
}

for (const theme of ['default', 'royal-enclosure', 'seaside']) {
  for (const scheme of ['light', 'dark']) {
    test(`GU-10 the ${theme} theme has no axe violation in ${scheme}`, async (context) => {
      for (const id of ['game-game--bets-placed', 'game-game--won', 'controls-settings--open']) {
        const { page } = await openStory(context, id, `theme:${theme};scheme:${scheme}`);
        const style = await page.$eval('.page', (element) => {
          const computed = getComputedStyle(element);
          return {
            isBranded: CSS.supports('color', computed.getPropertyValue('--hedge-color-felt')),
            isDark: computed.colorScheme === 'dark',
          };
        });
        assert.deepEqual(style, { isBranded: theme !== 'default', isDark: scheme === 'dark' });
        assert.deepEqual(await violationsOn(page), []);
      }
    });
  }
}

test('the toolbar sets the speed, motion and language of a story', async (context) => {
  const globals = 'fastPlay:on;gameSpeed:75;motion:reduced;language:ar';
  const { page } = await openStory(context, 'game-game--race', globals);
  const provider = await page.$eval('.page', ({ resolved, motion, dir }) => [
    resolved.playSpeed,
    resolved.gameSpeedScalar,
    motion,
    dir,
  ]);
  assert.deepEqual(provider, [0.5, 0.75, 'reduced', 'rtl']);
  assert.equal(
    await page.$eval('hedge-game >>> hedge-run-button >>> button', (button) =>
      button.textContent.trim(),
    ),
    'وزّع',
  );
});

test('Replay plays the stage again, and its events reach the actions panel', async (context) => {
  const { page } = await openStory(context, 'views-fence-track--turn', 'motion:none');
  await page.evaluate(() => {
    window.logged = [];
    window.__STORYBOOK_ADDONS_CHANNEL__.on('storybook/actions/action-event', ({ data }) =>
      window.logged.push(data),
    );
  });
  await page.click('.row button');
  const cleared = await page.waitForFunction(
    () => window.logged.find(({ name }) => name === 'hedge-fence-cleared')?.args,
  );
  assert.deepEqual(await cleared.jsonValue(), ['hedge-fence-track', { stage: 'turn' }]);
});

test('the scrubber holds any frame, forwards and backwards', async (context) => {
  const { page } = await openStory(context, 'guides-scrubber--scrubber');
  await page.select('story-scrubber select', 'turn');
  const postAt = (time) =>
    page.$eval(
      'story-scrubber',
      async (scrubber, time) => {
        const slider = scrubber.querySelector('input');
        slider.value = time;
        slider.dispatchEvent(new Event('input'));
        await scrubber.updateComplete;
        const track = scrubber.querySelector('hedge-fence-track');
        const scene = track.getBoundingClientRect();
        const post = track.shadowRoot.querySelector('[part~=post][part~=turn]');
        return Math.round(((post.getBoundingClientRect().left - scene.left) * 680) / scene.width);
      },
      time,
    );
  assert.deepEqual([await postAt(500), await postAt(60_000), await postAt(250)], [480, 340, 580]);
});
