import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { localDealer } from '../../dist/lib/entry-points/game.js';
import { startPostgres } from '../../scripts/postgres.js';
import { leaving, load, newPlayer } from '../../test/harness/server-example-client.js';
import { importExample, startProcess } from '../../test/harness/server-example-process.js';
import { figure, table } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const { openDatabase } = await importExample('database/open.js');
const { createPlayer, lockTable, saveDeposit, saveStage } = await importExample('players.js');

const PLAYERS = 20;
const DEPOSIT_MINOR = 100_000;
const STAKE_MINOR = 10;
const STAGES = 4;
const RUN_MS = 3000;
const RUNS = 3;

/** Every player plays as fast as possible. The first run is a warm-up and is not counted. */
async function roundsPerSecond(playRounds, runs) {
  const rates = await repeat(1 + runs, async () => {
    const start = performance.now();
    let rounds = 0;
    await Promise.all(
      playRounds.map(async (playRound) => {
        for (; performance.now() - start < RUN_MS; rounds++) await playRound();
      }),
    );
    return (1000 * rounds) / (performance.now() - start);
  });
  return median(rates.slice(1));
}

/** Uses node:http, because `fetch` would take much of the processor time away from the servers. */
async function post(agent, { dealerOrigin }, { gameToken }, from) {
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${gameToken}` };
  const sent = request(`${dealerOrigin}/api/table`, { method: 'POST', agent, headers });
  const [response] = await once(sent.end(JSON.stringify(from)), 'response');
  assert.equal(response.statusCode, 200);
  return json(response);
}

async function throughServers(databaseUrl, count, runs) {
  const servers = await repeat(count, () => startProcess({ DATABASE_URL: databaseUrl }));
  const agent = new Agent({ keepAlive: true });
  try {
    const players = await repeat(PLAYERS, async (seat) => {
      const server = servers[seat % count];
      const player = await newPlayer(server, DEPOSIT_MINOR);
      let shown = await load(server, player);
      return async () => {
        for (let stage = 0; stage < STAGES; stage++) {
          shown = await post(agent, server, player, leaving(shown, STAKE_MINOR));
        }
        assert.equal(shown.stage, 'river');
      };
    });
    return await roundsPerSecond(players, runs);
  } finally {
    agent.destroy();
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Runs only the example's SQL transactions, on tables that were dealt beforehand. */
async function databaseAlone(databaseUrl, runs) {
  const database = await openDatabase({ databaseUrl });
  try {
    const players = await repeat(PLAYERS, async (seed) => {
      const dealer = localDealer({ seed });
      const id = await createPlayer(database, await dealer.load());
      const money = { depositId: 'first', amountMinor: DEPOSIT_MINOR };
      await database.transaction((sql) => saveDeposit(sql, id, money));
      const dealt = await repeat(STAGES, async () =>
        dealer.advance(leaving(await dealer.load(), STAKE_MINOR)),
      );
      return async () => {
        const roundId = randomUUID();
        for (const after of dealt) {
          await database.transaction(async (sql) =>
            saveStage(sql, id, await lockTable(sql, id), { ...after, roundId }),
          );
        }
      };
    });
    return await roundsPerSecond(players, runs);
  } finally {
    await database.close();
  }
}

export async function measure({ runs = RUNS }) {
  const { url, stop } = await startPostgres();
  try {
    const alone = await databaseAlone(url, runs);
    const row = (name, rate) => [name, figure(rate), `${figure((100 * rate) / alone)}%`];
    return table(
      ['Played through', 'Rounds a second', "Of the database's own"],
      row('One server process', await throughServers(url, 1, runs)),
      row('Two server processes', await throughServers(url, 2, runs)),
      row('The same transactions, with no game and no HTTP', alone),
    );
  } finally {
    await stop();
  }
}
