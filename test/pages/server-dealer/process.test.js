import assert from 'node:assert/strict';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { after, describe, it } from 'node:test';
import { load, newPlayer, playTo, roundsOf } from '../../harness/server-example-client.js';
import { newDataFolder, startProcess } from '../../harness/server-example-process.js';

describe('the server example as a process, on PGlite', () => {
  const DATA_FOLDER = newDataFolder();
  after(() => rmSync(DATA_FOLDER, { recursive: true }));

  async function start(test, settings) {
    const server = await startProcess({ DATA_FOLDER, ...settings });
    test.after(() => server.stop());
    return server;
  }

  /** It ends with one plain line. */
  const expectNoStart = (test, settings, message) =>
    assert.rejects(start(test, settings), ({ status, output }) => {
      assert.match(output, /^Cannot start\. .*\n$/);
      assert.match(output, message);
      return status === 1;
    });

  for (const signal of ['SIGINT', 'SIGKILL']) {
    it(`DE-7 keeps 50 riding, the wallet and Net through ${signal} and a restart`, async (test) => {
      const first = await start(test);
      const player = await newPlayer(first, 10_000);
      const { roundId: earlierId } = await playTo(first, player, 'river');
      await playTo(first, player, 'hole');
      const flop = await playTo(first, player, 'flop', 5000);
      assert.equal(await first.stop(signal), signal === 'SIGINT' ? 0 : null);

      const second = await start(test);
      assert.deepEqual(await load(second, player), flop);
      assert.deepEqual([flop.balanceMinor, flop.netMinor], [5000, -5000]);
      const river = await playTo(second, player, 'river');
      assert.equal(river.balanceMinor, 10_000 + river.netMinor);
      const rounds = await roundsOf(second, player);
      assert.deepEqual(
        rounds.map(({ table }) => table.roundId),
        [flop.roundId, earlierId],
      );
    });
  }

  it('says that a port is in use, and which setting moves it', async (test) => {
    const holder = createServer();
    await once(holder.listen(0, '127.0.0.1'), 'listening');
    test.after(() => holder.close());
    const port = String(holder.address().port);
    await expectNoStart(test, { PORT: port, DEALER_PORT: '0' }, RegExp(`${port} is in use.* PORT`));
    await expectNoStart(test, { DEALER_PORT: port }, RegExp(`${port} is in use.* DEALER_PORT`));
  });

  it('will not share its folder with a second process', async (test) => {
    const first = await start(test);
    await expectNoStart(test, {}, /DATABASE_URL/);
    assert.equal((await load(first, await newPlayer(first))).stage, 'idle');
  });

  it('names a setting that it cannot read, and a database that does not answer', async (test) => {
    await expectNoStart(test, { PORT: 'http' }, /PORT is "http"/);
    await expectNoStart(test, { LOBBY_ORIGIN: 'localhost:80' }, /LOBBY_ORIGIN/);
    const mute = createServer((socket) => socket.destroy());
    await once(mute.listen(0, '127.0.0.1'), 'listening');
    test.after(() => mute.close());
    const DATABASE_URL = `postgres://hedge@127.0.0.1:${mute.address().port}/hedge`;
    await expectNoStart(test, { DATABASE_URL }, /database is not ready/);
  });
});
