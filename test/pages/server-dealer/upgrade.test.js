import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { installPostgres, startPostgres } from '../../../scripts/postgres.js';
import { buildRelease, withoutRelease } from '../../harness/releases.js';
import { scratchFolder } from '../../harness/scratch.js';
import {
  advance,
  deposit,
  leaving,
  load,
  newPlayer,
  playTo,
  roundsOf,
} from '../../harness/server-example-client.js';
import { releasedExample, startProcess } from '../../harness/server-example-process.js';
import { assertVerifies } from './support/proof.js';

const RELEASE = 'fa35f95';

/** Leaves one player at each stage on the release's own server, and plays on with the present one. */
async function upgrade(test, settings, processCount) {
  const old = await startProcess(settings, releasedExample(buildRelease(RELEASE)));
  test.after(() => old.stop());
  const saved = [];
  for (const stage of ['idle', 'hole', 'flop', 'turn', 'river']) {
    const player = await newPlayer(old);
    await deposit(old, player, 10_000, 'first');
    if (stage !== 'idle') {
      await playTo(old, player, 'river', 100);
      await playTo(old, player, stage, 100);
    }
    saved.push({ player, table: await load(old, player), rounds: await roundsOf(old, player) });
  }
  await old.stop();

  const servers = await Promise.all(
    Array.from({ length: processCount }, () => startProcess(settings)),
  );
  test.after(() => Promise.all(servers.map((server) => server.stop())));
  const [server] = servers;
  for (const { player, table, rounds } of saved) {
    const loads = await Promise.all([...servers, server].map((each) => load(each, player)));
    let [now] = loads;
    for (const other of loads) assert.deepEqual(other, now);
    assert.deepEqual({ ...now, ...table }, now);
    assert.deepEqual(await roundsOf(server, player), rounds);
    assert.equal((await deposit(server, player, 10_000, 'first')).balanceMinor, table.balanceMinor);

    const { nextCommitment } = now.proof;
    if (now.cashOutMinor) {
      const { cashOutMinor } = now;
      now = await advance(server, player, { ...leaving(now), cashOutMinor });
      assert.equal(now.cashedOutMinor, cashOutMinor);
    }
    if (!['idle', 'river'].includes(now.stage)) await playTo(server, player, 'river');
    const river = await playTo(server, player, 'river', 100);
    assertVerifies(river, nextCommitment);
    assert.equal(river.balanceMinor, 10_000 + river.netMinor);
  }
  await Promise.all(servers.map((each) => each.stop()));
}

describe(`the data of ${RELEASE}'s example`, { skip: withoutRelease(RELEASE) }, () => {
  it('DE-4 opens whole from a PGlite folder, and the next round verifies', (test) =>
    upgrade(test, { DATA_FOLDER: scratchFolder() }, 1));

  const skip = !installPostgres() && !process.env.CI && 'PostgreSQL is not installed.';
  it('DE-4 is migrated once by two processes that start together', { skip }, async (test) => {
    const postgres = await startPostgres();
    test.after(postgres.stop);
    await upgrade(test, { DATABASE_URL: postgres.url }, 2);
  });
});
