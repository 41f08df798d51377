import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fromRoot, launchChromium, openPage, serve, waitInShadow } from './support/index.js';

const MARKUP = `<hedge-provider motion="none" storage="none" style="--hedge-radius: 0px">
  <hedge-game fixed-hands="AsKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s"></hedge-game>
  <hedge-replay hands="AcAd KhKs" board="Kd 7c 2h 9s As"></hedge-replay>
  <hedge-card card="Ac" style="width: 200px"></hedge-card></hedge-provider>`;

let browser, site;
before(async () => {
  site = await serve({ '/': fromRoot('test/pages/support'), '/dist/': fromRoot('dist') });
  browser = await launchChromium();
});
after(() => Promise.all([browser.close(), site.close()]));

/** A page at the flop, with a bet on it, after `prepare` has had its way with the empty page. */
async function openAtFlop(prepare) {
  const viewport = { width: 760, height: 1600 };
  const { page, problems } = await openPage(browser, `${site.url}empty.html`, viewport);
  await prepare(page);
  for (const name of ['elements', 'replay']) {
    await page.addScriptTag({ url: `/dist/hedge-${name}.iife.js` });
  }
  await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    const game = document.querySelector('hedge-game');
    await game.run();
    game.bet(1, 100);
    await game.run();
  }, MARKUP);
  assert.deepEqual(problems, []);
  return page;
}

const shoot = async (page, tag) => (await page.$(tag)).screenshot({ encoding: 'base64' });

/** In the page: the share of pixels that differ plainly between two pictures. */
async function shareChanged(...pictures) {
  const [a, b] = await Promise.all(
    pictures.map(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return a.filter((channel, index) => Math.abs(channel - b[index]) > 24).length / a.length;
}

/** In the page: the contrast between two points of a picture, given as shares of its size. */
async function contrastBetween(picture, ...points) {
  const image = await createImageBitmap(await (await fetch(`data:;base64,${picture}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const [a, b] = points.map(([x, y]) => {
    const [grey] = context.getImageData(x * image.width, y * image.height, 1, 1).data;
    return ((grey / 255 + 0.055) / 1.055) ** 2.4 + 0.05;
  });
  return Math.max(a / b, b / a);
}

async function forceDark(page, preference) {
  const session = await page.createCDPSession();
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: preference }]);
}

async function startDarkReader(page) {
  await page.addScriptTag({ path: fromRoot('node_modules/darkreader/darkreader.js') });
  await page.evaluate(() => globalThis.DarkReader.enable({}));
}

describe('on a page that is recoloured', () => {
  const TAGS = ['hedge-game', 'hedge-replay'];
  const ownDark = {};
  before(async () => {
    const page = await openAtFlop((page) =>
      page.addStyleTag({ content: ':root { color-scheme: dark }' }),
    );
    for (const tag of TAGS) ownDark[tag] = await shoot(page, tag);
  });

  async function expectOwnDarkColours(page) {
    for (const tag of TAGS) {
      const share = await page.evaluate(shareChanged, ownDark[tag], await shoot(page, tag));
      assert.ok(share < 0.001, `${share} of <${tag}> changed.`);
    }
  }

  it('GU-14 a forced dark mode gives our own dark colours', async () => {
    await expectOwnDarkColours(await openAtFlop((page) => forceDark(page, 'dark')));
  });

  it('GU-14 so does Dark Reader', async () => {
    const page = await openAtFlop(startDarkReader);
    await waitInShadow(page, 'hedge-game >>> [data-darkreader-inline-fill]');
    await expectOwnDarkColours(page);
  });

  it('GU-14 a forced dark mode that spares nothing leaves a black suit readable', async () => {
    const page = await openAtFlop((page) => forceDark(page, 'light'));
    const card = await shoot(page, 'hedge-card');
    const contrast = await page.evaluate(contrastBetween, card, [0.5, 0.45], [0.5, 0.15]);
    assert.ok(contrast >= 4.5, `The contrast is ${contrast}.`);
  });

  it('GU-14 a printer is told to keep every ground that is painted', async () => {
    const page = await openAtFlop((page) => page.emulateMediaType('print'));
    const painted = await page.$$eval(':is(hedge-game, hedge-replay) >>> *', (elements) =>
      elements.flatMap((element) => {
        const { backgroundColor, backgroundImage, printColorAdjust } = getComputedStyle(element);
        const isBare = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none';
        return isBare || !element.checkVisibility() ? [] : printColorAdjust;
      }),
    );
    assert.ok(painted.length > 30, `Only ${painted.length} grounds were found.`);
    assert.deepEqual([...new Set(painted)], ['exact']);
  });
});
