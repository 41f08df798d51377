import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SKINS } from '../../../scripts/build/static-files.js';
import { plainColors } from '../../support/plain-colors.js';
import { fromRoot, waitInShadow } from '../support/index.js';
import { countMagenta, MAGENTA, pictureOf } from '../support/magenta.js';
import { openStory } from './support.js';

const field = (name) => `theme-editor >>> [name=${name}]`;

async function openEditor(context, globals) {
  const { page, problems } = await openStory(context, 'tools-theme-editor--theme-editor', globals);
  const measured = () => waitInShadow(page, 'theme-editor >>> [aria-busy=false]');
  await measured();
  const frame = await page.$('theme-editor >>> iframe');
  return {
    page,
    problems,
    frame,
    preview: await frame.contentFrame(),
    valueOf: (selector) => page.$eval(selector, ({ value }) => value),
    choose: (values) =>
      page.$eval(
        'theme-editor',
        async (editor, values) => {
          for (const [name, value] of Object.entries(values)) {
            const input = editor.shadowRoot.querySelector(`[name=${name}]`);
            Object.assign(input, { value }).dispatchEvent(new Event('input'));
            await editor.updateComplete;
          }
        },
        values,
      ),
    pickers: () =>
      page.$$eval('theme-editor >>> [type=color]', (all) => all.map(({ name }) => name)),
    failures: async () => {
      await measured();
      return page.$$eval('theme-editor >>> .fails', (all) => all.map((li) => li.innerText));
    },
  };
}

/** Runs in a page. Lists the paint of every part of the game, the toggle and the slider. */
function paintOfParts() {
  const under = (element) =>
    [...(element.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((one) => [one, ...under(one)]);
  return [...document.querySelectorAll('hedge-game, hedge-fast-play-toggle, hedge-speed-slider')]
    .flatMap(under)
    .filter((element) => element.part.length)
    .map((element) => {
      const { color, background, boxShadow, fontFamily, accentColor } = getComputedStyle(element);
      return [element.part.value, color, background, boxShadow, fontFamily, accentColor].join('; ');
    });
}

test('the theme editor’s CSS gives a plain page what it previewed', async (context) => {
  const { page, problems, frame, preview, valueOf, choose } = await openEditor(context);
  const plain = await page.browserContext().newPage();
  await plain.setViewport({ width: await frame.evaluate((it) => it.clientWidth), height: 2000 });
  await plain.setContent(`<!doctype html><style></style>
    <body style="font: 14px system-ui, sans-serif"><hedge-provider motion="none" storage="none">
      <hedge-game cash-out side-bets fixed-hands="AcKd QsJs 8h7c" fixed-board="Ks 9s 6d 2h Ts"></hedge-game>
      <hedge-fast-play-toggle></hedge-fast-play-toggle><hedge-speed-slider></hedge-speed-slider>
    </hedge-provider>`);
  await plain.addScriptTag({ path: fromRoot('dist/hedge-elements.iife.js') });
  await plain.$eval('hedge-game', async (game) => {
    await game.run();
    await game.run();
    game.bet(1, 500);
  });

  const looks = new Set();
  for (const skin of ['default', ...SKINS]) {
    await choose({ skin, scheme: 'dark', surface: '#101030', accent: '#e65100', font: 'serif' });
    const css = await valueOf('theme-editor >>> [aria-label=CSS]');
    await plain.$eval('style', (style, css) => (style.textContent = css), css);
    const previewed = (await preview.evaluate(paintOfParts)).map(plainColors);
    assert.deepEqual((await plain.evaluate(paintOfParts)).map(plainColors), previewed, skin);
    looks.add(previewed.join());
  }
  assert.equal(looks.size, SKINS.length + 1);
  assert.deepEqual(problems, []);
});

// skin-rebranding.test.js checks that each skin paints the tokens that reach the game.
test('every picker of the theme editor changes the preview, under every skin', async (context) => {
  const { page, frame, preview, choose, pickers } = await openEditor(context);
  const names = await pickers();
  assert.ok(names.length > 25);
  const before = countMagenta(await pictureOf(frame));
  const unpainted = [];
  // To save time, only the last chip and the last silk get a screenshot.
  for (const name of names.filter((name) => !/chip-[1-4]|silk-\d$/.test(name))) {
    await choose({ [name]: MAGENTA });
    if (countMagenta(await pictureOf(frame)) < before + 10) unpainted.push(name);
    await page.$eval(field('start-again'), (button) => button.click());
  }
  assert.deepEqual(unpainted, []);

  await choose(Object.fromEntries(names.map((name) => [name, MAGENTA])));
  for (const skin of ['default', ...SKINS]) {
    await choose({ skin });
    const values = await preview.$eval(
      'hedge-game',
      (game, names) =>
        names.map((name) => getComputedStyle(game).getPropertyValue(`--hedge-color-${name}`)),
      names,
    );
    assert.deepEqual([...new Set(values)], [MAGENTA], skin);
  }
});

test('the theme editor’s contrast check measures what is drawn', async (context) => {
  const { valueOf, choose, failures } = await openEditor(context, 'scheme:dark');
  assert.equal(await valueOf(field('accent')), '#f2c14e');
  assert.deepEqual(await failures(), []);
  for (const skin of [...SKINS, 'default']) {
    await choose({ skin, scheme: 'light' });
    assert.deepEqual(await failures(), [], skin);
  }

  // Only the drawing shows this fault: the gold stake now lies on a white hand.
  await choose({ hand: '#ffffff' });
  assert.match((await failures()).join('\n'), /^Fails “.*” in the part stake: 1\.\d:1/m);

  await choose({ skin: 'casino', hand: '#000000', text: '#000000' });
  assert.match((await failures()).join('\n'), /^Fails “£95\.00” in the part figure-value: 1/m);

  await choose({ surface: '#ffffff', accent: '#000000', text: '#777777' });
  assert.ok(
    (await failures()).includes('Fails Text in the settings dialog: 4.4:1, and needs 4.5:1'),
  );
});

test('the theme editor takes pictures, copies its CSS and starts again', async (context) => {
  const { page, problems, preview, valueOf, choose } = await openEditor(context);
  const before = await preview.evaluate(paintOfParts);
  await choose({ accent: '#5b2a86', font: '"Open Sans', radius: '0' });
  for (const name of ['card-back-image', 'logo-image']) {
    await (await page.$(field(name))).uploadFile(fromRoot('examples/demo/icon.svg'));
  }
  await preview.waitForSelector('hedge-game > img[slot=logo]', { visible: true });

  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
  await waitInShadow(page, 'theme-editor >>> [aria-busy=false]');
  await page.click('theme-editor >>> [aria-label=CSS] + button');
  await waitInShadow(page, 'theme-editor >>> ::-p-text(Copied)');
  // The font is left out, because its open quote would break the lines after it.
  assert.equal(
    (await page.evaluate(() => navigator.clipboard.readText())).replace(/^.*\n/, ''),
    `:root {
  color-scheme: light;
  --hedge-color-accent: #5b2a86;
  --hedge-radius: 0px;
  --hedge-card-back-image: url("/icon.svg");
}
`,
  );
  assert.match(await valueOf('theme-editor >>> [aria-label=HTML]'), /slot="logo" src="\/icon.svg"/);

  await page.click(field('start-again'));
  assert.equal(await valueOf(field('accent')), '#0d6b43');
  assert.equal(await preview.$('hedge-game > img'), null);
  assert.deepEqual(await preview.evaluate(paintOfParts), before);
  assert.deepEqual(problems, []);
});
