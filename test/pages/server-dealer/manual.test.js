// Runs every snippet of docs/dealers.md, as it is written there.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { localDealer } from 'hedge-elements/game';
import { leaving } from '../../harness/server-example-client.js';
import { newDataFolder } from '../../harness/server-example-process.js';
import { fromRoot, launchChromium, openPage } from '../support/index.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const manual = read('docs/dealers.md');
const snippets = [...manual.matchAll(/^```\w+\n(.*?)\n```$/gms)].map(([, code]) => code);
const [
  persist,
  recorded,
  record,
  dealerUrl,
  withToken,
  cors,
  command,
  advance,
  transaction,
  ...others
] = snippets;

describe('the manual on dealers', () => {
  let browser, markup, dealer, tokens;

  const server = createServer(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { 'Content-Type': type }).end(body);
    if (request.url === '/hedge-elements.js')
      return send('text/javascript', read('dist/hedge-elements.js'));
    if (request.url === '/games.json') return send('application/json', record);
    if (request.url !== '/api/table') return send('text/html', markup);
    tokens.push(request.headers.authorization);
    const table = request.method === 'POST' ? dealer.advance(await json(request)) : dealer.load();
    send('application/json', JSON.stringify(await table));
  });

  before(async () => {
    browser = await launchChromium();
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });

  after(async () => {
    await browser?.close();
    server.close().closeAllConnections();
  });

  async function open(html, script = '') {
    dealer = localDealer();
    tokens = [];
    markup = `<!doctype html>
      <script type="importmap">{ "imports": { "hedge-elements/game": "/hedge-elements.js" } }</script>
      <hedge-provider motion="none">${html}</hedge-provider>
      <script type="module">
        import '/hedge-elements.js';
        const yourToken = async () => 'abc';
        ${script}
        window.isReady = true;
      </script>`;
    return (await openPage(browser, `http://127.0.0.1:${server.address().port}/`)).page;
  }

  async function play(page, stages) {
    await page.waitForFunction(() => window.isReady);
    return page.$eval(
      'hedge-game',
      async (game, count) => {
        await game.updateComplete;
        await game.refresh();
        for (let stage = 0; stage < count; stage++) await game.run();
        return game.state;
      },
      stages,
    );
  }

  it('has no snippet that is not run here', () => assert.deepEqual(others, []));

  it('DE-3 persist survives a reload, under the key that it names', async () => {
    const page = await open(persist);
    assert.equal((await play(page, 0)).balanceMinor, 5000);
    const flop = await play(page, 2);
    await page.reload();
    assert.deepEqual(await play(page, 0), flop);
    assert.ok(manual.includes(`\`${await page.evaluate(() => sessionStorage.key(0))}\``));
  });

  it('DE-2 plays its record', async () => {
    const river = await play(await open('<hedge-game></hedge-game>', recorded), 4);
    assert.equal(river.board.join(' '), 'Ah 3s 9d 4c 2h');
  });

  it('DE-8 dealer-url plays with no script', async () => {
    const river = await play(await open(dealerUrl), 4);
    assert.equal(river.board.length, 5);
    assert.deepEqual(river.board, (await dealer.load()).board);
  });

  it('DE-8 httpDealer sends the token', async () => {
    const flop = await play(
      await open('<hedge-game dealer="external"></hedge-game>', withToken),
      2,
    );
    assert.deepEqual(flop.board, (await dealer.load()).board);
    assert.deepEqual([...new Set(tokens)], ['Bearer abc']);
  });

  describe('a dealer on another origin', () => {
    const corsLines = cors.split('\n').map((line) => line.split(': '));

    /** Plays two stages against a second server, which sends these headers with every answer. */
    async function playAcrossOrigins(test, lines) {
      const pageOrigin = `http://127.0.0.1:${server.address().port}`;
      const remote = createServer(async (request, response) => {
        for (const [name, value] of lines) {
          response.setHeader(name, value.replace('https://www.example.com', pageOrigin));
        }
        if (request.method === 'OPTIONS') return response.writeHead(204).end();
        const table =
          request.method === 'POST' ? dealer.advance(await json(request)) : dealer.load();
        response.end(JSON.stringify(await table));
      });
      await once(remote.listen(0, '127.0.0.1'), 'listening');
      test.after(() => remote.close().closeAllConnections());
      const script = withToken.replace('/api/', `http://127.0.0.1:${remote.address().port}/api/`);
      return play(await open('<hedge-game dealer="external"></hedge-game>', script), 2);
    }

    it('DE-8 plays with the CORS headers that the manual lists', async (test) => {
      const flop = await playAcrossOrigins(test, corsLines);
      assert.equal(flop.stage, 'flop');
      assert.deepEqual(flop.board, (await dealer.load()).board);
    });

    for (const line of corsLines) {
      it(`DE-8 fails without ${line[0]}`, async (test) => {
        const rest = corsLines.filter((other) => other !== line);
        await assert.rejects(playAcrossOrigins(test, rest), /Cannot reach the server/);
      });
    }
  });

  it('DE-4 its advance is one that a dealer takes', async () => {
    dealer = localDealer({ fixedHands: 'AcAd KhQh', fixedBoard: 'Ah 3s 9h' });
    await dealer.advance(leaving(await dealer.advance(leaving(await dealer.load()))));
    const turn = await dealer.advance(JSON.parse(advance));
    assert.deepEqual([turn.stage, turn.balanceMinor], ['turn', 9950]);
  });

  it("DE-4 its transaction is the example's own, which the other tests run", () => {
    const indented = transaction.replace(/^/gm, '  ');
    assert.ok(read('examples/server-dealer/server/play.js').includes(indented));
  });

  it('its command starts the example', async (test) => {
    const DATA_FOLDER = newDataFolder();
    const env = { ...process.env, DATA_FOLDER, PORT: '0', DEALER_PORT: '0', DATABASE_URL: '' };
    // In a group of its own, so that npm's children end with it.
    const options = { cwd: fromRoot(), env, shell: true, detached: true };
    const child = spawn(command, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    test.after(async () => {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGINT');
      child.stdout.resume();
      await closed;
      rmSync(DATA_FOLDER, { recursive: true });
    });
    let url;
    for await (const line of createInterface(child.stdout)) {
      if ((url = /lobby at (\S+)/.exec(line)?.[1])) break;
    }
    assert.match(await (await fetch(url)).text(), /<title>The Paddock/);
  });
});
