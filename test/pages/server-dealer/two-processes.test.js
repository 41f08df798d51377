import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { equity, winningHands } from 'hedge-elements/poker';
import { installPgBouncer, startPgBouncer } from '../../../scripts/pgbouncer.js';
import { installPostgres, startPostgres } from '../../../scripts/postgres.js';
import {
  advance,
  deposit,
  leaving,
  load,
  newPlayer,
  playTo,
  request,
  roundsOf,
  sideBetsAt,
  stakedOn,
} from '../../harness/server-example-client.js';
import { importExample, startProcess } from '../../harness/server-example-process.js';
import { assertVerifies } from './support/proof.js';

const PLAYERS = 50;
const ROUNDS = 4;
const NEXT = { idle: 'hole', hole: 'flop', flop: 'turn', turn: 'river', river: 'hole' };

const isInstalled = installPostgres() && installPgBouncer();
const skip = !isInstalled && !process.env.CI && 'PostgreSQL or PgBouncer is not installed.';

const payoutOf = (bet) => Math.floor((bet.stakeMinor * Math.round(bet.price * 100)) / 100);

/** What the bets on hands are worth, worked out here from the cards. At the river it is their win. */
function fairValue({ hands, board, bets }) {
  const { boards, hands: counts } = equity(
    hands.map((hand) => hand.cards),
    board,
  );
  const total = bets
    .filter((bet) => !bet.cashedOut)
    .reduce((sum, bet) => sum + payoutOf(bet) * (counts[bet.hand].wins + counts[bet.hand].ties), 0);
  return Math.floor(total / boards);
}

/** What the river of a round should have paid, on hands and on side bets. */
function fairWin(river) {
  const { counts } = winningHands(
    river.hands.map((hand) => hand.cards),
    river.board,
  );
  return river.sideBets
    .filter(({ category }) => counts[category])
    .reduce((sum, bet) => sum + payoutOf(bet), fairValue(river));
}

describe('two server processes on one PostgreSQL, behind PgBouncer', { skip }, () => {
  let postgres, pooler, database;
  /** The processes that are up. */
  let servers = [];

  async function start(name) {
    const server = await startProcess({ DATABASE_URL: `${pooler.url}?application_name=${name}` });
    servers.push({ ...server, name });
  }

  function kill(name) {
    const victim = servers.find((server) => server.name === name);
    servers = servers.filter((server) => server !== victim);
    return victim.stop('SIGKILL');
  }

  before(async () => {
    postgres = await startPostgres();
    pooler = await startPgBouncer(postgres.url);
    // Both find an empty database.
    await Promise.all([start('a'), start('b')]);
    database = (await importExample('database/postgres.js')).openPostgres(postgres.url);
  });

  after(async () => {
    await Promise.all([database?.close(), ...servers.map((server) => server.stop())]);
    await pooler?.stop();
    await postgres?.stop();
  });

  async function findBlocked() {
    for (let look = 0; look < 500; look++) {
      const { rows } = await database.query(
        `select pid, application_name as name from pg_stat_activity
         where wait_event = 'relation' and query like '%save_stage%'`,
      );
      if (rows.length) return rows[0];
      await wait(20);
    }
    assert.fail('No advance reached the lock.');
  }

  /** Acts on a connection that is saving a river, but has not committed. */
  const inMidTransaction = (begin, act) =>
    database.transaction(async (sql) => {
      await sql.query('set local idle_in_transaction_session_timeout = 0; lock table rounds');
      begin();
      await act(await findBlocked());
    });

  it('DE-4 FA-1 no money is made or lost, and every round verifies, through races and a kill', async () => {
    const players = [];
    for (let seat = 0; seat < PLAYERS; seat++) {
      const player = {
        ...(await newPlayer(servers[seat % 2])),
        seat,
        depositedMinor: 0,
        cashedOutMinor: 0,
      };
      players.push({ ...player, table: await load(servers[0], player), rivers: [] });
    }
    /** Every answer's cards and bets, by round and stage; and every round's player. */
    const seen = new Map();
    const owners = new Map();
    const serverSeeds = new Set();
    let lostAnswers = 0;

    function witness(player, { roundId, stage, hands, board, bets, sideBets, proof }) {
      const key = `${roundId} ${stage}`;
      const dealt = { hands, board, bets, sideBets, proof };
      assert.deepEqual(dealt, seen.get(key) ?? dealt, key);
      assert.equal(owners.get(roundId) ?? player.seat, player.seat);
      seen.set(key, dealt);
      owners.set(roundId, player.seat);
    }

    /** Sends to every process at once. Only a connection that breaks may give no answer. */
    const toAll = (send) =>
      Promise.all(
        servers.map((server, index) =>
          send(server, index).catch((error) => {
            if (!(error instanceof TypeError)) assert.fail(`${error.message}\n${server.output()}`);
            lostAnswers++;
          }),
        ),
      );

    async function playStage(player) {
      const { table, seat } = player;
      // Two tabs with different stakes and seeds race, and one of them sends its advance twice.
      // A third of the players cash out whenever they can, and a third only at the turn.
      const takesOffer = seat % 3 === 0 || (seat % 3 === 1 && table.stage === 'turn');
      const cashOutMinor = (takesOffer && table.cashOutMinor) || undefined;
      const tabs = [0, 1].map((tab) => ({
        ...leaving(table, 10 + seat + tab, 2 + (seat % 5)),
        sideBets: sideBetsAt(table, 20 + tab),
        cashOutMinor,
        clientSeed: `tab ${tab} after ${table.roundId}`,
      }));
      const answers = await Promise.all([
        toAll((server, index) => advance(server, player, tabs[index])),
        toAll((server) => advance(server, player, tabs[0])),
      ]);
      const late = await toAll((server) => advance(server, player, tabs[1]));
      const tables = [...answers.flat(), ...late].filter(Boolean);
      for (const answer of tables) {
        assert.equal(answer.stage, NEXT[table.stage]);
        assert.equal(answer.roundId, tables[0].roundId);
        witness(player, answer);
      }
      player.table = tables[0];
      const { stage, proof } = player.table;
      if (cashOutMinor) player.cashedOutMinor += fairValue(table);
      if (stage === 'hole') {
        assert.ok(tabs.some(({ clientSeed }) => clientSeed === proof.clientSeed));
        player.promised = [table.proof.nextCommitment, proof.clientSeed];
      }
      if (stage === 'river') {
        assertVerifies(player.table, ...player.promised);
        serverSeeds.add(proof.serverSeed);
        player.rivers.unshift(player.table);
      }
    }

    async function topUp(player, depositId) {
      await toAll((server) => deposit(server, player, 1000 + player.seat, depositId));
      player.depositedMinor += 1000 + player.seat;
    }

    const everyone = (act) => Promise.all(players.map(act));
    await everyone((player) => topUp(player, 'opening'));
    for (let round = 0; round < ROUNDS; round++) {
      await everyone(playStage);
      await everyone((player) =>
        Promise.all([playStage(player), topUp(player, `top-up-${round}`)]),
      );
      await everyone(playStage);
      if (round === 1) {
        let rivers;
        await inMidTransaction(
          () => (rivers = everyone(playStage)),
          ({ name }) => kill(name),
        );
        await Promise.all([rivers, start('c')]);
      } else {
        await everyone(playStage);
      }
    }

    assert.ok(lostAnswers > 0, 'the kill cut requests short');
    assert.equal(owners.size, PLAYERS * ROUNDS);
    assert.equal(serverSeeds.size, PLAYERS * ROUNDS);
    const rivers = players.flatMap((player) => player.rivers);
    assert.ok(rivers.filter((river) => river.cashedOutMinor).length > PLAYERS);
    assert.ok(rivers.filter((river) => river.sideBets.length).length > PLAYERS);
    const { rows: wallets } = await database.query(`
      select balance_minor::int, game_table->>'roundId' as round_id,
        sum(case kind when 'stake' then -amount_minor else amount_minor end)::int as by_ledger,
        sum(case kind when 'cash-out' then amount_minor else 0 end)::int as cashed_out
      from players join ledger on player_id = players.id group by players.id`);
    assert.equal(wallets.length, PLAYERS);
    for (const wallet of wallets) {
      const player = players[owners.get(wallet.round_id)];
      const netMinor = player.rivers.reduce(
        (sum, river) => sum + fairWin(river) - stakedOn(river),
        player.cashedOutMinor,
      );
      assert.equal(wallet.cashed_out, player.cashedOutMinor);
      assert.equal(wallet.balance_minor, wallet.by_ledger);
      assert.equal(wallet.balance_minor, player.depositedMinor + netMinor);
      for (const server of servers) {
        assert.deepEqual(await load(server, player), { ...player.table, netMinor });
        assert.deepEqual(
          (await roundsOf(server, player)).map(({ table }) => [table.roundId, table.board]),
          player.rivers.map((river) => [river.roundId, river.board]),
        );
      }
    }
    for (const server of servers) assert.doesNotMatch(server.output(), /error/i);
  });

  it('DE-4 a transaction has its time limits behind the pooler, and leaves none behind', async () => {
    const pooled = (await importExample('database/postgres.js')).openPostgres(pooler.url);
    const limitIn = async (sql) =>
      (await sql.query('show idle_in_transaction_session_timeout')).rows.flatMap(Object.values);
    const limits = [await pooled.transaction(limitIn), await limitIn(pooled)];
    await pooled.close();
    assert.deepEqual(limits.flat(), ['5s', '0']);
  });

  it("DE-4 one player's token never reaches another's table or rounds", async () => {
    const [a, b] = servers;
    const [owner, other] = [await newPlayer(a, 1000), await newPlayer(b, 1000)];
    await playTo(a, owner, 'river');
    const [owned, own] = [await playTo(a, owner, 'hole'), await playTo(b, other, 'hole')];
    assert.deepEqual(await advance(b, other, leaving(owned, 100)), own);
    assert.deepEqual(await load(a, owner), owned);
    assert.deepEqual(await roundsOf(a, other), []);
  });

  it('DE-5 a connection lost in mid-advance takes nothing, and the retry is dealt', async () => {
    const [server] = servers;
    const player = await newPlayer(server, 1000);
    const turn = await playTo(server, player, 'turn');
    const from = leaving(turn, 100);
    let answer;
    await inMidTransaction(
      () => (answer = request(server.dealerOrigin, 'table', player.gameToken, from)),
      async ({ pid }) => {
        await database.query('select pg_terminate_backend($1)', [pid]);
        assert.equal((await answer).status, 500);
      },
    );
    assert.deepEqual(await load(server, player), turn);
    const river = await advance(server, player, from);
    assert.equal(river.balanceMinor, 1000 - stakedOn(from) + fairWin(river));
  });
});
