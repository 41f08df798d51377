import assert from 'node:assert/strict';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { after, describe, it } from 'node:test';
import { load, newPlayer, playTo, roundsOf } from '../../harness/server-example-client.js';
import { newDataFolder, startProcess } from '../../harness/server-example-process.js';
import { assertVerifies } from './support/proof.js';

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
      assertVerifies(river, flop.proof.commitment);
      const rounds = await roundsOf(second, player);
      assert.deepEqual(
        rounds.map(({ table }) => table.roundId),
        [flop.roundId, earlierId],
      );
    });
  }

  it('FA-1 changes its secret as the guide says, in mid-round, and every round verifies', async (test) => {
    const [old, next] = ['1', '2'].map((digit) => digit.repeat(32));
    let player, commitment;
    for (const settings of [
      {},
      { DEALER_SECRET: old },
      { DEALER_SECRET: `${next}\n`, DEALER_FALLBACK_SECRETS: `${old}, ${next}` },
    ]) {
      const server = await start(test, settings);
      if (player) assertVerifies(await playTo(server, player, 'river'), commitment);
      player ??= await newPlayer(server);
      // The next commitment was made before this process started, and the one after it since.
      for (const stage of ['river', 'flop']) {
        commitment = (await load(server, player)).proof.nextCommitment;
        const table = await playTo(server, player, stage);
        if (stage === 'river') assertVerifies(table, commitment);
      }
      await server.stop();
    }
    const forgetful = await start(test, { DEALER_SECRET: old });
    await assert.rejects(playTo(forgetful, player, 'river'), /500/);
    await forgetful.stop();
    assert.match(forgetful.output(), /Cannot keep the table's commitment/);
  });

  it('stops at SIGTERM while a browser holds an idle socket, and finishes a request first', async (test) => {
    const server = await start(test);
    const open = async () => {
      const port = new URL(server.lobbyOrigin).port;
      const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true }).resume();
      test.after(() => socket.destroy());
      await once(socket, 'connect');
      return socket;
    };
    const [idle, busy] = [await open(), await open()];
    const headers = 'Host: a\r\nContent-Type: application/json\r\nContent-Length: 2';
    busy.write(`POST /api/guests HTTP/1.1\r\n${headers}\r\nExpect: 100-continue\r\n\r\n`);
    await once(busy, 'data');
    const stopped = server.stop();
    await once(idle, 'end');
    busy.write('{}');
    assert.match(String(await once(busy, 'data')), /^HTTP\/1.1 201/);
    assert.equal(await stopped, 0);
  });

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
    await expectNoStart(test, { DEALER_SECRET: 'hunter2' }, /^(?!.*hunter2).*DEALER_SECRET.*32/);
    const mute = createServer((socket) => socket.destroy());
    await once(mute.listen(0, '127.0.0.1'), 'listening');
    test.after(() => mute.close());
    const DATABASE_URL = `postgres://hedge@127.0.0.1:${mute.address().port}/hedge`;
    await expectNoStart(test, { DATABASE_URL }, /database is not ready/);
  });
});
