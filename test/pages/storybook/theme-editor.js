import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot, waitInShadow } from '../support/index.js';
import { openStory } from './support.js';

async function openEditor(context, globals = '') {
  const { page, problems } = await openStory(context, 'guides-theme-editor--theme-editor', globals);
  const field = (name) => `theme-editor >>> [name=${name}]`;
  return {
    page,
    problems,
    field,
    valueOf: (selector) => page.$eval(selector, ({ value }) => value),
    choose: (name, value) =>
      page.$eval(
        field(name),
        (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')),
        value,
      ),
    failures: () => page.$$eval('theme-editor >>> .fails', (all) => all.map((li) => li.innerText)),
    runButton: () =>
      page.$eval('hedge-game >>> hedge-run-button >>> button', (button) => {
        const { fontFamily, borderRadius } = getComputedStyle(button);
        const accent = getComputedStyle(button).getPropertyValue('--hedge-color-accent');
        return { fontFamily, borderRadius, accent };
      }),
  };
}

test('the theme editor restyles the game, copies its CSS and starts again', async (context) => {
  const { page, problems, field, valueOf, choose, runButton } = await openEditor(context);
  const before = await runButton();
  await choose('accent', '#5b2a86');
  await choose('font', 'monospace');
  await choose('radius', '0');
  for (const name of ['card-back-image', 'logo-image']) {
    await (await page.$(field(name))).uploadFile(fromRoot('examples/demo/icon.svg'));
  }
  assert.deepEqual(await runButton(), {
    fontFamily: 'monospace',
    borderRadius: '0px',
    accent: '#5b2a86',
  });
  await page.waitForSelector('hedge-game > img[slot=logo]', { visible: true });

  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
  await page.click('theme-editor >>> button[type=button]');
  await waitInShadow(page, 'theme-editor >>> ::-p-text(Copied)');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `hedge-game {
  --hedge-color-accent: #5b2a86;
  --hedge-font: monospace;
  --hedge-radius: 0px;
  --hedge-card-back-image: url("icon.svg");
}
`,
  );
  assert.match(
    await valueOf('theme-editor >>> [aria-label=HTML]'),
    /<img slot="logo" src="icon.svg"/,
  );

  await page.click('theme-editor >>> [type=reset]');
  await page.waitForFunction(({ value }) => value === '#0d6b43', {}, await page.$(field('accent')));
  assert.deepEqual(await runButton(), before);
  assert.equal(await page.$('hedge-game > img'), null);
  assert.deepEqual(problems, []);
});

test('the theme editor starts from the scheme, and names a contrast that fails', async (context) => {
  const { field, valueOf, choose, failures } = await openEditor(context, 'scheme:dark');
  assert.equal(await valueOf(field('accent')), '#f2c14e');
  assert.deepEqual(await failures(), []);
  await choose('surface', '#ffffff');
  await choose('accent', '#000000');
  await choose('text', '#777777');
  assert.deepEqual(await failures(), ['Fails Text on the surface: 4.4:1, and needs 4.5:1']);
});
