// Runs the first example of each guide, as the Markdown gives it, and follows the manual's links.
// Other tests run the examples of dealers.md and the framework examples.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { collectProblems, fromRoot, launchChromium, serve } from './support/index.js';

const CODE_BLOCK = /^```(\w*)\n(.*?)^```$/gms;

const read = (file) => readFileSync(fromRoot(file), 'utf8');
const examplesIn = (file, language) =>
  [...read(file).matchAll(CODE_BLOCK)]
    .filter(([, name]) => name === language)
    .map(([, , code]) => code);
const firstExample = (file, language = 'html') => examplesIn(file, language)[0];
const exampleWith = (file, text, language = 'html') =>
  examplesIn(file, language).find((code) => code.includes(text));

describe("the manual's examples", () => {
  let browser, site, folder;

  before(async () => {
    // The reader's site: the files from dist/, and those that the guides say to copy or save.
    folder = mkdtempSync(join(tmpdir(), 'hedge-manual-'));
    cpSync(fromRoot('dist'), folder, { recursive: true });
    const clock = exampleWith('docs/own-elements.md', 'class BetClock', 'js');
    writeFileSync(join(folder, 'bet-clock.js'), clock);
    [browser, site] = await Promise.all([launchChromium(), serve(folder)]);
  });

  after(async () => {
    await Promise.all([browser?.close(), site?.close()]);
    rmSync(folder, { recursive: true });
  });

  /** Opens an example with empty storage. The test fails if it leaves anything in `problems`. */
  async function open(t, html) {
    const start = html.startsWith('<!doctype')
      ? ''
      : '<!doctype html><html lang="en"><meta charset="utf-8">';
    writeFileSync(join(folder, 'index.html'), start + html);
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const problems = collectProblems(page);
    t.after(async () => {
      await context.close();
      assert.deepEqual(problems, []);
    });
    await page.setViewport({ width: 1024, height: 900 });
    await page.goto(site.url);
    await rendered(page);
    return { page, problems };
  }

  const rendered = (page) =>
    page.$$eval('body *', (elements) => Promise.all(elements.map((each) => each.updateComplete)));
  const textOf = (page, selector) =>
    page.$eval(selector, (element) => element.textContent.replace(/\s+/g, ' ').trim());
  const stateOf = (page) => page.$eval('hedge-game', (game) => game.state);
  const balanceOf = (page) => textOf(page, '>>> [part~=figure-value]');
  const restingAt = (page, stage) =>
    page.waitForFunction(
      (wanted) => {
        const { state } = document.querySelector('hedge-game');
        return state.stage === wanted && !state.busy;
      },
      {},
      stage,
    );

  async function pressRun(page, stage) {
    await page.click('>>> hedge-run-button >>> button');
    await restingAt(page, stage);
  }

  it('README: the game deals, and the two controls have space between them', async (t) => {
    const { page } = await open(t, firstExample('README.md'));
    const [toggle, slider] = await page.$$eval(
      'hedge-fast-play-toggle, hedge-speed-slider',
      (all) => all.map((control) => control.getBoundingClientRect().toJSON()),
    );
    assert.ok(slider.left - toggle.right >= 16, `They are ${slider.left - toggle.right} px apart.`);
    await pressRun(page, 'hole');
    assert.equal((await stateOf(page)).hands.length, 3);
  });

  it('README: its script renames the game', async (t) => {
    const script = `<script type="module">${firstExample('README.md', 'js')}</script>`;
    const { page } = await open(t, firstExample('README.md') + script);
    assert.ok(await page.$('::-p-aria(Card Derby)'));
  });

  it('embedding: the game has €100, takes a bet, and survives a reload', async (t) => {
    const { page } = await open(t, firstExample('docs/embedding.md'));
    assert.equal(await balanceOf(page), '€100.00');
    await pressRun(page, 'hole');
    const openHand = (await stateOf(page)).hands.findIndex(({ price }) => price > 0);
    await (await page.$$('>>> hedge-hand'))[openHand].click();
    await pressRun(page, 'flop');
    const flop = await stateOf(page);
    assert.deepEqual([flop.bets.length, flop.balanceMinor], [1, 9900]);
    await page.reload();
    await rendered(page);
    assert.deepEqual(await stateOf(page), flop);
  });

  it('betting: each script prints the figures in its comments', async (t) => {
    const imports = '{ "imports": { "hedge-elements/poker": "/hedge-elements.js" } }';
    const game = `<script type="importmap">${imports}</script>
      <hedge-provider motion="none">${firstExample('docs/betting.md')}</hedge-provider>`;
    const scripts = examplesIn('docs/betting.md', 'js');
    assert.ok(scripts.length >= 3);
    for (const script of scripts) {
      const expected = [...script.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, text]) => text);
      const { page } = await open(
        t,
        `${game}<script type="module">
          const printed = [];
          const console = { log: (value) => printed.push(String(value)) };
          ${script}
          window.printed = printed;
        </script>`,
      );
      const printed = await page.waitForFunction('window.printed');
      assert.deepEqual(await printed.jsonValue(), expected);
    }
  });

  it('theming: the skin colours the game, and the banner is on show', async (t) => {
    const { page } = await open(t, firstExample('docs/theming.md'));
    const runButtonPaint = () =>
      page.$eval('>>> [part~=run-button]', (button) => getComputedStyle(button).background);
    const skinned = await runButtonPaint();
    assert.ok(await (await page.$('[slot=banner]')).isVisible());
    await page.$eval('.social', (box) => box.classList.remove('social'));
    await page.$eval('>>> [part~=run-button]', (button) =>
      button.getAnimations().forEach((transition) => transition.finish()),
    );
    assert.notEqual(await runButtonPaint(), skinned);
  });

  it('theming: the skin example reserves the space of the game', async (t) => {
    const html = firstExample('docs/theming.md');
    const heights = [];
    for (const example of [html.replace(/<script.*/, ''), html]) {
      const { page } = await open(t, example);
      heights.push(await page.$eval('hedge-game', (game) => game.offsetHeight));
    }
    assert.equal(heights[0], heights[1]);
  });

  it('theming: a renamed game shows and announces only its new name', async (t) => {
    const html = examplesIn('docs/theming.md', 'html').find((code) => code.includes('game.label'));
    const { page } = await open(t, html);
    assert.equal((await page.$$('::-p-aria(Card Derby)')).length, 2);
    // The name is written on the table while a stage plays. The stage is held until the test ends.
    await page.$$eval('hedge-game', (games) => {
      const provider = document.body.appendChild(document.createElement('hedge-provider'));
      provider.paused = true;
      provider.append(...games);
      games.forEach((game) => void game.run());
    });
    for (const message of await page.$$('>>> hedge-message')) {
      await page.waitForFunction((it) => /Card Derby/.test(it.shadowRoot.textContent), {}, message);
    }
    const markup = await page.$$eval('>>> *', (all) => all.map((each) => each.outerHTML).join());
    const announced = JSON.stringify(await page.accessibility.snapshot({ interestingOnly: false }));
    assert.doesNotMatch(markup + announced, /Hedge.Em\b/);
  });

  it('languages: the words and the money are German', async (t) => {
    const { page } = await open(t, firstExample('docs/languages.md'));
    assert.equal(await textOf(page, '>>> [part~=figure-label]'), 'Guthaben');
    assert.equal(await balanceOf(page), '100,00 €');
  });

  it("composing: the host's pieces replace the default layout, and play", async (t) => {
    const [html, css] = ['html', 'css'].map((kind) => firstExample('docs/composing.md', kind));
    const { page } = await open(t, `<style>${css}</style>${html}`);
    await pressRun(page, 'hole');
    assert.equal((await page.$$('>>> hedge-run-button')).length, 1);
    assert.equal((await page.$$('hedge-game > hedge-table >>> hedge-hand')).length, 4);
  });

  it('speed: Fast Play halves the time scale, and is saved', async (t) => {
    const { page } = await open(t, firstExample('docs/speed.md'));
    const timeScale = () =>
      page.$eval('hedge-game', (game) =>
        Number(getComputedStyle(game).getPropertyValue('--hedge-time-scale')),
      );
    assert.equal(await timeScale(), 1);
    await page.click('hedge-fast-play-toggle >>> input');
    assert.equal(await timeScale(), 0.5);
    await page.reload();
    await rendered(page);
    assert.equal(await timeScale(), 0.5);
  });

  it('composing: the lone pieces show their attributes', async (t) => {
    const { page } = await open(t, exampleWith('docs/composing.md', '<hedge-horse'));
    assert.equal((await page.$$('>>> hedge-card[highlighted]')).length, 5);
    assert.ok(await page.$('::-p-aria(Horse 1)'));
  });

  it('own elements: the bar deals, chooses a chip and takes a bet back', async (t) => {
    const { page } = await open(t, firstExample('docs/own-elements.md'));
    assert.equal(await textOf(page, '#run'), 'Deal');
    await page.click('#run');
    await restingAt(page, 'hole');
    await page.select('#chip', '500');
    const openHand = (await stateOf(page)).hands.findIndex(({ price }) => price > 0);
    await (await page.$$('>>> hedge-hand'))[openHand].click();
    assert.equal(await textOf(page, '#balance'), '£95.00');
    await page.click('#undo');
    assert.equal(await textOf(page, '#balance'), '£100.00');
  });

  it('own elements: the slider slows the clock', async (t) => {
    const { page } = await open(t, exampleWith('docs/own-elements.md', '<bet-clock>'));
    // Restart the clock and pause it, so that it cannot end early on a slow machine.
    const countdown = await page.evaluateHandle(() => {
      const clock = document.querySelector('bet-clock');
      document.body.append(clock);
      const [animation] = clock.getAnimations();
      animation.pause();
      return animation;
    });
    const timing = () =>
      countdown.evaluate((it) => [it.effect.getTiming().duration, it.playbackRate]);
    assert.deepEqual(await timing(), [8000, 1]);
    await page.focus('hedge-speed-slider >>> input');
    await page.keyboard.press('Home');
    assert.deepEqual(await timing(), [8000, 0.5]);
  });

  it('replays: it starts paused, plays, and ends with the winner', async (t) => {
    const { page } = await open(t, firstExample('docs/replays.md'));
    const replay = await page.$('hedge-replay');
    assert.equal(await replay.evaluate(({ paused }) => paused), true);
    await page.click('hedge-replay >>> [part~=play-button]');
    await page.waitForFunction(({ currentTime }) => currentTime > 0, {}, replay);
    await replay.evaluate((element) => {
      element.currentTime = element.duration;
      return element.updateComplete;
    });
    assert.match(await textOf(page, 'hedge-replay >>> [part~=message]'), /Seat 1.? wins/);
  });

  it('input: a bad board is explained, and the last good one stays', async (t) => {
    const { page, problems } = await open(t, firstExample('docs/input.md'));
    const cards = () =>
      page.$$eval('hedge-board >>> hedge-card', (all) => all.map((it) => it.card));
    assert.deepEqual((await cards()).slice(0, 3), ['Ah', 'Ts', '9d']);
    await page.locator('input').fill('Ah 3s');
    await page.keyboard.press('Enter');
    const logged = firstExample('docs/input.md', 'text').trim();
    assert.equal(await textOf(page, 'output'), logged);
    assert.deepEqual((await cards()).slice(0, 3), ['Ah', 'Ts', '9d']);
    assert.deepEqual(problems.splice(0), [logged]);
  });

  it('compatibility: the fallback shows only where the game cannot run', async (t) => {
    const { page } = await open(t, firstExample('docs/compatibility.md'));
    const isShown = async () => (await page.$('[slot=fallback]')).isVisible();
    assert.equal(await isShown(), false);
    await page.setJavaScriptEnabled(false);
    await page.reload();
    assert.equal(await isShown(), true);
  });

  it('accessibility: the keyboard deals, and the prices are announced', async (t) => {
    const { page } = await open(t, firstExample('docs/accessibility.md'));
    const deal = await page.$('>>> hedge-run-button >>> button');
    for (let tabs = 0; !(await deal.evaluate((button) => button.matches(':focus'))); tabs++) {
      assert.ok(tabs < 20, 'Tab does not reach Deal.');
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    await restingAt(page, 'hole');
    assert.match(await textOf(page, 'hedge-game >>> [role=status]'), /Hand 1.*chance.*price/);
  });
});

describe("the manual's links", () => {
  const proseOf = (file) => read(file).replace(CODE_BLOCK, '');

  /** The anchors that GitHub gives a page's headings. */
  const anchorsOf = (file) =>
    [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

  function isBroken(file, link) {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(file), path) : file;
    if (!existsSync(fromRoot(target))) return true;
    return anchor !== undefined && !anchorsOf(target).includes(anchor);
  }

  const docs = readdirSync(fromRoot('docs')).filter((name) => name.endsWith('.md'));
  const pages = [
    'README.md',
    'examples/server-dealer/README.md',
    ...docs.map((it) => `docs/${it}`),
  ];

  it('every relative link leads to a file, and to a heading in it', () => {
    const links = pages.flatMap((file) =>
      [...proseOf(file).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => [file, link]),
    );
    assert.ok(links.length > pages.length, 'The links were not found.');
    assert.deepEqual(
      links.filter(([file, link]) => isBroken(file, link)),
      [],
    );
  });
});
