import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { localDealer } from '../../dist/lib/entry-points/game.js';
import { startPostgres } from '../../scripts/postgres.js';
import { buildRelease } from '../../test/harness/releases.js';
import { leaving, load, newPlayer } from '../../test/harness/server-example-client.js';
import {
  importExample,
  releasedExample,
  startProcess,
} from '../../test/harness/server-example-process.js';
import { figure, table, times } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const { readConfig } = await importExample('config.js');
const { openDatabase } = await importExample('database/open.js');
const { createPlayer, readPlayer, saveDeposit, saveStage } = await importExample('players.js');

/** No earlier release has a server with a database. */
const RELEASE = 'fa35f95';
const PLAYERS = 20;
const DEPOSIT_MINOR = 100_000;
const STAKE_MINOR = 10;
const STAGES = 4;
const RUN_MS = 3000;
const RUNS = 5;

/** Every player plays as fast as possible for one run. */
async function roundsPerSecond(playRounds) {
  const start = performance.now();
  let rounds = 0;
  await Promise.all(
    playRounds.map(async (playRound) => {
      for (; performance.now() - start < RUN_MS; rounds++) await playRound();
    }),
  );
  return (1000 * rounds) / (performance.now() - start);
}

/**
 * Sends an advance, or loads the table if there is none. It uses node:http, because `fetch` would
 * take much of the processor time away from the servers.
 */
async function send(agent, { dealerOrigin }, { gameToken }, from) {
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${gameToken}` };
  const method = from ? 'POST' : 'GET';
  const sent = request(`${dealerOrigin}/api/table`, { method, agent, headers });
  const [response] = await once(sent.end(JSON.stringify(from)), 'response');
  assert.equal(response.statusCode, 200);
  return json(response);
}

/** Starts servers on a database of their own. Returns a function for each player that plays a round. */
async function throughServers(cleanUps, count, folder) {
  const postgres = await startPostgres();
  cleanUps.push(postgres.stop);
  const servers = await repeat(count, () => startProcess({ DATABASE_URL: postgres.url }, folder));
  const agent = new Agent({ keepAlive: true, timeout: RUN_MS });
  cleanUps.push(...servers.map((server) => server.stop), () => agent.destroy());
  return repeat(PLAYERS, async (seat) => {
    const server = servers[seat % count];
    const player = await newPlayer(server, DEPOSIT_MINOR);
    let shown = await load(server, player);
    return async () => {
      // Before a committed deal, a page loads the table and chooses a seed.
      const clientSeed = shown.proof && randomUUID();
      if (clientSeed) shown = await send(agent, server, player);
      for (let stage = 0; stage < STAGES; stage++) {
        shown = await send(agent, server, player, { ...leaving(shown, STAKE_MINOR), clientSeed });
      }
      assert.equal(shown.stage, 'river');
    };
  });
}

/** The same for the example's SQL alone, on tables that were dealt beforehand. */
async function databaseAlone(cleanUps) {
  const postgres = await startPostgres();
  cleanUps.push(postgres.stop);
  const database = await openDatabase({ databaseUrl: postgres.url });
  cleanUps.push(database.close);
  return repeat(PLAYERS, async () => {
    const dealer = localDealer({ ...readConfig({}).houseRules, secret: randomUUID() });
    const id = await createPlayer(database, await dealer.load());
    const money = { depositId: 'first', amountMinor: DEPOSIT_MINOR };
    await database.transaction((sql) => saveDeposit(sql, id, money));
    const dealt = await repeat(STAGES, async () =>
      dealer.advance(leaving(await dealer.load(), STAKE_MINOR)),
    );
    return async () => {
      const roundId = randomUUID();
      for (const after of dealt) {
        assert.ok(await saveStage(database, await readPlayer(database, id), { ...after, roundId }));
      }
    };
  });
}

export async function measure({ runs = RUNS }) {
  const cleanUps = [];
  try {
    const released = releasedExample(buildRelease(RELEASE));
    const setUps = [
      await throughServers(cleanUps, 1),
      await throughServers(cleanUps, 1, released),
      await throughServers(cleanUps, 2),
      await throughServers(cleanUps, 2, released),
      await databaseAlone(cleanUps),
    ];
    // The set-ups take turns, so a slow moment affects them all. The first turn is a warm-up.
    const [, ...turns] = await repeat(1 + runs, () =>
      repeat(setUps.length, (index) => roundsPerSecond(setUps[index])),
    );
    const [one, oneBefore, two, twoBefore, alone] = setUps.map((_, index) =>
      median(turns.map((rates) => rates[index])),
    );
    const row = (name, now, before) => [name, figure(now), figure(before), times(now / before)];
    return table(
      ['Rounds a second through', 'This build', RELEASE, 'Ratio'],
      row('One server process', one, oneBefore),
      row('Two server processes', two, twoBefore),
      ['The same SQL, with no game and no HTTP', figure(alone), '', ''],
    );
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
