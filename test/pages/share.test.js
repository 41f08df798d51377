import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { DEMO_FOLDERS } from '../../scripts/demo-folders.js';
import { violationsOn } from './support/axe.js';
import { fromRoot, launchChromium, openPage, serve } from './support/index.js';

const SESSION_FILE = fromRoot('test/history/fixtures/pokerstars/cash.txt');
const HAND = readFileSync(fromRoot('examples/article/river-call.txt'), 'utf8');
const PHONE = { width: 360, height: 640 };

let browser, site;
before(async () => ([browser, site] = await Promise.all([launchChromium(), serve(DEMO_FOLDERS)])));
after(() => Promise.all([browser?.close(), site?.close()]));

async function open(t, url) {
  const opened = await openPage(browser, new URL(url, site.url).href, PHONE);
  t.after(() => opened.page.close());
  return opened;
}

/** Waits until the page offers a link other than `old`, and returns it. */
async function linkOn(page, old = '') {
  await page.waitForFunction(
    (old) => !['', old].includes(document.querySelector('#link').value),
    {},
    old,
  );
  return page.$eval('#link', ({ value }) => value);
}
const jsonIn = (link) => inflateSync(Buffer.from(link.split('#hand=')[1], 'base64url')).toString();
const paste = (page, text) =>
  page.$eval(
    '#history',
    (box, value) => Object.assign(box, { value }).dispatchEvent(new Event('input')),
    text,
  );
async function wordsIn(frame) {
  const replay = await frame.waitForSelector('hedge-replay');
  return replay.evaluate(async (replay) => {
    await replay.updateComplete;
    return replay.shadowRoot.querySelector('[part=replay]').innerText;
  });
}

describe('sharing a hand', () => {
  it('RE-11 a pasted hand becomes a link and an iframe that play, and nothing is sent', async (t) => {
    const { page, problems } = await open(t, '/');
    await Promise.all([page.waitForNavigation(), page.click('a[href="share.html"]')]);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await paste(page, HAND);
    const first = await linkOn(page);
    await page.click('[name=units]');
    const link = await linkOn(page, first);
    assert.doesNotMatch(jsonIn(link), /Alder|Cedar|1002/);
    assert.deepEqual(
      requests.filter((url) => !/^blob:|icon/.test(url)),
      [],
    );
    assert.equal(await page.$eval('html', ({ scrollWidth }) => scrollWidth), PHONE.width);
    assert.deepEqual(await violationsOn(page), []);

    const iframe = await page.$eval('#iframe', ({ value }) => value);
    await page.setContent(iframe);
    const frame = await (await page.$('iframe')).contentFrame();
    assert.equal(frame.url(), link);
    assert.match(await wordsIn(frame), /Big blind posts 1 BB.*Pot 1.5 BB/s);
    assert.ok(await frame.$eval('html', (root) => root.scrollHeight <= innerHeight));
    assert.deepEqual(problems, []);
  });

  it('RE-11 of a chosen file, the link holds only the hand that is picked', async (t) => {
    const { page, problems } = await open(t, 'share.html');
    await page.click('#history');
    await (await page.$('#file')).uploadFile(SESSION_FILE);
    const anonymous = await linkOn(page);
    await page.click('[name=anonymous]');
    const first = await linkOn(page, anonymous);
    await page.click('hedge-replay >>> [aria-posinset="2"]');
    const second = await linkOn(page, first);
    const ids = [...readFileSync(SESSION_FILE, 'utf8').matchAll(/Hand #(\d+)/g)].map(
      ([, id]) => id,
    );
    assert.deepEqual(
      [first, second].map((link) => JSON.parse(jsonIn(link)).id),
      ids.slice(0, 2),
    );
    assert.deepEqual(problems, []);
  });

  it('RE-11 a dropped file is read, and another game is refused by name', async (t) => {
    const { page } = await open(t, 'share.html');
    const drop = (text) =>
      page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'hand.txt'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }, text);
    await drop(HAND);
    await linkOn(page);
    await drop(HAND.replace("Hold'em No Limit", 'Omaha Pot Limit'));
    await page.waitForFunction(() =>
      document.querySelector('hedge-replay').shadowRoot.textContent.includes('Omaha'),
    );
    assert.equal(await page.$eval('#sharing', ({ hidden }) => hidden), true);
  });

  it('RE-11 a link that is cut short or too large is refused, and names stay text', async (t) => {
    const players = ['<img src=x>', 'Bo'].map((name, at) => ({
      name,
      cards: ['AcAd', 'KhKs'][at],
    }));
    const json = JSON.stringify({ id: '1', board: [], players });
    const pack = (text) => deflateSync(text).toString('base64url');
    const { page, problems } = await open(t, `dist/embed.html#hand=${pack(json)}`);
    assert.match(await wordsIn(page), /<img src=x>/);
    for (const [hand, message] of [
      [pack(json).slice(0, -9), 'cut short'],
      [pack(json + ' '.repeat(5_000_000)), 'too much'],
    ]) {
      await page.evaluate((hand) => void setTimeout(() => (location.hash = `hand=${hand}`)), hand);
      await page.waitForSelector(`[role=alert] ::-p-text(${message})`);
      assert.equal(await page.$('hedge-replay, hedge-game'), null);
    }
    assert.deepEqual(problems, []);
  });
});

describe("a replay's download", () => {
  it('RE-3 stops near the limit when the server gives no length', async (t) => {
    const megabyte = Buffer.alloc(2 ** 20, 'x');
    let sent = 0;
    const server = createServer(async (_, response) => {
      response.setHeader('Access-Control-Allow-Origin', '*');
      for (; sent < 200 && !response.destroyed; sent++) {
        await new Promise((resolve) => response.write(megabyte, () => setTimeout(resolve, 10)));
      }
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => (server.close(), server.closeAllConnections()));
    const { page } = await open(t, 'share.html');
    const { code } = await page.$eval(
      'hedge-replay',
      (replay, src) =>
        new Promise((resolve) => {
          replay.addEventListener('hedge-error', ({ detail }) => resolve(detail));
          replay.src = src;
        }),
      `http://127.0.0.1:${server.address().port}/`,
    );
    assert.equal(code, 'too-large');
    assert.ok(sent < 100, `The server sent ${sent} MB.`);
  });
});
