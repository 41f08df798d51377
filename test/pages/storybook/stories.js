import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it, test } from 'node:test';
import { violationsOn } from '../support/axe.js';
import { fromRoot } from '../support/index.js';
import { IN_PARALLEL, openStory, sharedPages, stories } from './support.js';

/** A story is a fragment, so the rules about a whole page's outline do not apply. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one'];
const violationsInStory = (page) => violationsOn(page, '#storybook-root', PAGE_RULES);

/**
 * The story's custom elements, through shadow roots, leaving out the toolbar's own provider. Each
 * comes with the names of the parts that it renders.
 */
const customElementsOn = (page) =>
  page.$eval('.page', (provider) => {
    const under = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        element,
        ...(element.shadowRoot ? under(element.shadowRoot) : []),
      ]);
    return under(provider)
      .filter(({ localName }) => localName.includes('-'))
      .map((element) => ({
        tag: element.localName,
        isDefined: element.matches(':defined'),
        parts: under(element.shadowRoot ?? element).flatMap(({ part }) => [...part]),
      }));
  });

/** Each part that some story shows, as in `hedge-hand winner`. */
const shownParts = new Set();

describe('the stories', IN_PARALLEL, () => {
  const show = sharedPages();
  for (const story of stories) {
    const { id, tags } = story;
    it(`story ${id} is drawn, with a clean console and no axe violation`, async (context) => {
      const { page, problems } = await show(context, story);
      const found = await customElementsOn(page);
      for (const { tag, parts } of found) parts.forEach((part) => shownParts.add(`${tag} ${part}`));
      // A tool shows the game in a frame, and has tests of its own.
      assert.ok(found.some(({ tag }) => id.startsWith('tools-') || tag.startsWith('hedge-')));
      assert.deepEqual(
        found.filter(({ isDefined }) => !isDefined),
        [],
      );
      assert.deepEqual(await violationsInStory(page), []);
      if (tags.includes('reports-error')) assert.match(problems.shift() ?? '', /^<hedge-/);
      assert.deepEqual(problems, []);
    });
  }
});

test('every part of every tag, with each of its states, is in some story', () => {
  const manifest = JSON.parse(readFileSync(fromRoot('custom-elements.json'), 'utf8'));
  const tags = manifest.modules.flatMap(({ declarations = [] }) => declarations);
  const partsOf = ({ cssParts = [] }) => cssParts.map(({ name }) => name);
  const piecesParts = tags.filter(({ tagName }) => tagName !== 'hedge-game').flatMap(partsOf);
  // The pieces' stories show the parts that the game exports, and runners differ only in colour.
  const isNeeded = (tag, part) =>
    !/^runner-\d/.test(part) && !(tag === 'hedge-game' && piecesParts.includes(part));
  const missing = tags.flatMap((tag) =>
    partsOf(tag)
      .filter((part) => isNeeded(tag.tagName, part))
      .map((part) => `${tag.tagName} ${part}`)
      // The dialog exports its controls' parts, but never disables a control.
      .filter((name) => !shownParts.has(name) && name !== 'hedge-settings disabled'),
  );
  assert.deepEqual(missing, []);
});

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
  const { page } = await openStory(context, 'tools-scrubber--scrubber');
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
