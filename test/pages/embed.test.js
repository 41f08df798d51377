import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import sirv from 'sirv';
import { violationsOn } from './support/axe.js';
import { fromRoot, launchChromium, openPage, playRound } from './support/index.js';

const STRICT_POLICY =
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

/** Starts a server on loopback that records the path of each request. */
async function listen(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, paths, close };
}

let browser, site, other;
before(async () => {
  const send = sirv(fromRoot('dist'), { dev: true });
  browser = await launchChromium();
  site = await listen((request, response) =>
    send(request, response.setHeader('Content-Security-Policy', STRICT_POLICY)),
  );
  other = await listen((_, response) =>
    response.setHeader('Content-Type', 'text/html')
      .end(`<iframe src="${site.url}embed.html?hand-count=2" width="600" height="400"
        sandbox="allow-scripts allow-same-origin"></iframe>`),
  );
});
after(() => Promise.all([browser?.close(), site?.close(), other?.close()]));

async function open(t, query, viewport = { width: 800, height: 560 }) {
  const opened = await openPage(browser, `${site.url}embed.html?${query}`, viewport);
  t.after(() => opened.page.close());
  const game = await opened.page.waitForSelector('hedge-game');
  await game.evaluate((game) => game.updateComplete);
  const messages = await opened.page.$$eval('[role=alert] p', (all) => all.map((p) => p.innerText));
  const token = (name) =>
    game.evaluate((game, name) => getComputedStyle(game).getPropertyValue(`--hedge-${name}`), name);
  const attributes = await game.evaluate((game) =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );
  return { ...opened, game, messages, token, attributes };
}

describe('embed.html', () => {
  it('DS-7 plays a round under a strict policy, with the options of its address', async (t) => {
    const query = 'hand-count=4&color-accent=%235b2a86&lang=de-AT&skin=social&track-speed=4000';
    const { page, problems, messages } = await open(t, query);
    const button = await page.$eval('hedge-game >>> [part~=run-button]', (button) => [
      button.innerText.trim(),
      getComputedStyle(button).backgroundColor,
    ]);
    assert.deepEqual(button, ['Geben', 'rgb(91, 42, 134)']);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    assert.equal((await playRound(page)).hands.length, 4);
    assert.deepEqual(await violationsOn(page), []);
    assert.deepEqual([messages, problems], [[], []]);
  });

  it('DS-7 fills a sandboxed frame on another origin, and does not scroll', async (t) => {
    const { page } = await openPage(browser, other.url);
    t.after(() => page.close());
    const frame = await (await page.$('iframe')).contentFrame();
    const game = await frame.waitForSelector('hedge-game');
    const seen = await game.evaluate(async (game) => {
      await game.updateComplete;
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [game.handCount, game.offsetWidth, game.offsetHeight, scrollWidth, scrollHeight];
    });
    assert.deepEqual(seen, [2, 600, 400, 600, 400]);
  });

  it('DS-7 accepts every attribute that the game has', async (t) => {
    const first = await open(t, '');
    const names = await first.game.evaluate((game) => game.constructor.observedAttributes);
    assert.ok(names.length > 15);
    const { attributes, messages } = await open(
      t,
      `${names.filter((name) => name !== 'fit').join('&')}&fit=contain`,
    );
    assert.deepEqual(
      messages.filter((text) => text.includes('spelling')),
      [],
    );
    assert.deepEqual(Object.keys(attributes).sort(), names.sort());
  });

  it('DS-7 reads an address as people write it', async (t) => {
    const { messages, token, attributes, page } = await open(
      t,
      'Color-Accent=#5b2a86&amp;color-felt=4d2a70&--hedge-radius=0&font=Georgia,+serif&rtp=95%' +
        '&utm_source=news&fbclid=1&lang=ar_eg&color-scheme=Dark&view=table&view=table' +
        '&card-back-image=linear-gradient(red,blue)',
    );
    assert.deepEqual(messages, []);
    assert.deepEqual(
      await Promise.all(['color-accent', 'color-felt', 'radius', 'font'].map(token)),
      ['#5b2a86', '#4d2a70', '0px', 'Georgia, serif'],
    );
    assert.deepEqual(attributes, { fit: 'contain', rtp: '95%', view: 'table' });
    assert.deepEqual(
      await page.$eval('html', ({ lang, dir, style }) => [lang, dir, style.colorScheme]),
      ['ar-EG', 'rtl', 'dark'],
    );
  });

  it('DS-7 names each bad value and its cause, and still shows the game', async (t) => {
    const bad = [
      ['hand-count=9', /"9".*2 to 6/],
      ['fixed-hands=AcKd+AcJs', /twice/],
      ['color-felt=gren', /"gren": expected a CSS colour/],
      ['color-sky=var(--x)', /expected a CSS colour/],
      ['radius=big', /expected a length/],
      ['duration-flip=300', /expected a time/],
      ['lang=zh-TW', /expected en, ar, de/],
      ['skin=neon', /expected casino, newspaper or social/],
      ['hand-cuont=4', /Check its spelling/],
      ['currency=EUR&currency=USD', /several values: "EUR", "USD"/],
    ];
    const query = bad.map(([option]) => option).join('&');
    const { page, game, messages } = await open(t, query, { width: 360, height: 640 });
    assert.equal(messages.length, bad.length, messages.join('\n'));
    for (const [option, cause] of bad) {
      const name = option.split('=')[0];
      assert.match(messages.find((text) => text.includes(`"${name}"`)) ?? name, cause);
    }
    assert.equal(await game.evaluate(async (game) => (await game.run(), game.state.stage)), 'hole');
    assert.deepEqual(await violationsOn(page), []);
  });

  it('DS-7 uses a value only as that attribute or token, and loads nothing from another origin', async (t) => {
    other.paths.length = 0;
    const markup = '"><i id="added">';
    const options = {
      names: markup,
      style: 'display: none',
      onclick: 'document.title = 1',
      [markup]: '1',
      'color-accent': 'red; display: none',
      font: `x; background: url(${other.url}font)`,
      'card-back-image': `url(${other.url}back.png)`,
      'dealer-url': `${other.url}dealer`,
      lang: `${other.url}lang`,
    };
    const { page, game, attributes, messages } = await open(t, new URLSearchParams(options));
    assert.deepEqual(attributes, { fit: 'contain', names: markup, 'dealer-url': '' });
    assert.equal(messages.length, Object.keys(options).length - 1);
    assert.equal(await page.$eval('html', ({ style }) => style.length), 0);
    assert.equal(await page.$('#added'), null);
    // The game has no dealer now, and must not fall back to play money.
    assert.equal(await game.evaluate(async (game) => (await game.run(), game.state.stage)), 'idle');
    assert.deepEqual(other.paths, []);
  });

  it('DS-7 turns on cash out and side bets, and finds a language by its script', async (t) => {
    const { game, messages } = await open(t, 'cash-out&side-bets=true&lang=zh-CN');
    const { cashOutMinor, sideOdds } = await game.evaluate(
      async (game) => (await game.run(), game.state),
    );
    assert.deepEqual([messages, cashOutMinor, sideOdds.length], [[], 0, 9]);
    assert.ok(site.paths.includes('/lang/zh-Hans.js'));
  });

  it('DS-7 uses a dealer and a picture on its own origin', async (t) => {
    const { page, token } = await open(t, 'dealer-url=/dealer&card-back-image=/back.png');
    assert.equal(await token('card-back-image'), `url("${site.url}back.png")`);
    await page.waitForNetworkIdle({ idleTime: 50 });
    assert.ok(site.paths.includes('/dealer'));
  });

  it('DS-7 says so when it may not run scripts', async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.setJavaScriptEnabled(false);
    await page.goto(`${site.url}embed.html`);
    const text = await page.$eval('#not-loaded', (note) => {
      note.getAnimations().forEach((animation) => animation.finish());
      return note.innerText;
    });
    assert.match(text, /allows it to run scripts/);
  });
});
