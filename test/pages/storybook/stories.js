import assert from 'node:assert/strict';
import { test } from 'node:test';
import { elementsOf, readManifest } from '../../../scripts/manifest/elements.js';
import { violationsOn } from '../support/axe.js';
import { entries, open, openStory, stories } from './support.js';

/** A story is a fragment, so the rules about a whole page's outline do not apply. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one'];
const violationsInStory = (page) => violationsOn(page, '#storybook-root', PAGE_RULES);

const elements = elementsOf(readManifest());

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

for (const { id, tags } of stories) {
  test(`story ${id} is drawn, with a clean console and no axe violation`, async (context) => {
    const { page, problems } = await openStory(context, id);
    const found = await customElementsOn(page);
    assert.ok(found.some(({ tag }) => tag.startsWith('hedge-')));
    assert.deepEqual(
      found.filter(({ isDefined }) => !isDefined),
      [],
    );
    assert.deepEqual(await violationsInStory(page), []);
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

for (const [theme, schemes] of Object.entries({
  default: ['light', 'dark'],
  casino: ['dark'],
  social: ['light'],
  newspaper: ['light'],
})) {
  for (const scheme of schemes) {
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
        assert.deepEqual(await violationsInStory(page), []);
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
