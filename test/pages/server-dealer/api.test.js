import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import { httpDealer } from 'hedge-elements/game';
import { run } from '../../../scripts/set-up.js';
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
  urlOf,
} from '../../harness/server-example-client.js';
import { COMMITTED_RULES, HOUSE_RULES, openSites } from './support/sites.js';

const description = JSON.parse(
  readFileSync(new URL(import.meta.resolve('hedge-elements/dealer.openapi.json')), 'utf8'),
);

let sites;
before(async () => (sites = await openSites()));
after(() => sites.close());

const ledgerOf = async (reference) =>
  (
    await sites.database.query(
      `select kind || ' ' || amount_minor as entry from ledger
       where player_id = (select player_id from ledger where reference = $1) order by id`,
      [reference],
    )
  ).rows.map(({ entry }) => entry);

describe('the OpenAPI description', () => {
  const ajv = new Ajv({ strict: false }).addSchema(description, 'api');
  const isValid = (schema, value) => ajv.validate(`api${schema.$ref}`, value);
  const schemaOf = ({ $ref, content }) =>
    $ref
      ? schemaOf(description.components.responses[$ref.split('/').at(-1)])
      : content['application/json'].schema;
  const { get, post } = description.paths['/table'];

  /** Makes a real request, and holds both it and its answer to the description. */
  async function exchange(token, from) {
    if (from) assert.ok(isValid(schemaOf(post.requestBody), from), ajv.errorsText());
    const { status, body } = await request(sites.dealerOrigin, 'table', token, from);
    const { responses } = from ? post : get;
    const schema = schemaOf(responses[status] ?? responses.default);
    assert.ok(isValid(schema, body), ajv.errorsText());
    const { properties } = description.components.schemas[schema.$ref.split('/').at(-1)];
    assert.deepEqual(
      Object.keys(body).filter((field) => !(field in properties)),
      [],
    );
    return { status, body };
  }

  it('DE-8 is valid OpenAPI 3.1', async () => {
    assert.deepEqual(await new Validator().validate(structuredClone(description)), { valid: true });
  });

  it("DE-8 holds the example's answers at every stage, its refusal and its failure", async (test) => {
    const { houseRules } = sites;
    sites.houseRules = COMMITTED_RULES;
    test.after(() => (sites.houseRules = houseRules));
    const { gameToken } = await newPlayer(sites, 1000);
    let { body: table } = await exchange(gameToken);
    const stages = [];
    for (let step = 0; step < 5; step++) {
      const from = { ...leaving(table, 100), clientSeed: 'mine' };
      ({ body: table } = await exchange(gameToken, from));
      const { properties } = description.components.schemas.Proof;
      assert.deepEqual(
        Object.keys(table.proof).filter((field) => !(field in properties)),
        [],
      );
      assert.deepEqual((await exchange(gameToken)).body, table);
      stages.push(table.stage);
    }
    assert.deepEqual(stages, ['hole', 'flop', 'turn', 'river', 'hole']);
    assert.equal((await exchange(gameToken, leaving(table, 5000))).status, 409);
    assert.equal((await exchange('unknown')).status, 401);
  });

  it('DE-8 does not hold a table that the game would reject', async () => {
    const flop = await playTo(sites, await newPlayer(sites), 'flop');
    for (const change of [
      { board: [...flop.board, '4d'] },
      { winMinor: 100 },
      { balanceMinor: 1.5 },
      { currency: undefined },
      { hands: flop.hands.slice(0, 1) },
    ]) {
      assert.equal(isValid(schemaOf(get.responses[200]), { ...flop, ...change }), false);
    }
  });
});

describe("the example's wallets", () => {
  it('DE-4 a new account holds nothing, and can stake nothing', async () => {
    const player = await newPlayer(sites);
    const dealer = httpDealer(urlOf(sites.dealerOrigin, 'table'), {
      headers: { Authorization: `Bearer ${player.gameToken}` },
    });
    const hole = await dealer.advance(leaving(await dealer.load()));
    assert.deepEqual([hole.balanceMinor, hole.netMinor], [0, 0]);
    await assert.rejects(dealer.advance(leaving(hole, 10)), {
      code: 'refused',
      message: /balance/,
    });
  });

  it('DE-4 a deposit counts once, in mid-round too, and is no part of Net', async () => {
    const player = await newPlayer(sites);
    assert.deepEqual(await deposit(sites, player, 2000, 'first'), { balanceMinor: 2000 });
    assert.deepEqual(await deposit(sites, player, 2000, 'first'), { balanceMinor: 2000 });
    const hole = await playTo(sites, player, 'hole');
    const bet = { stage: 'hole', hand: 1, stakeMinor: 50, price: 4.99 };
    await advance(sites, player, { ...leaving(hole), bets: [bet, bet] });
    await deposit(sites, player, 500);
    const river = await playTo(sites, player, 'river');
    assert.deepEqual([river.balanceMinor, river.netMinor], [2899, 399]);
    assert.deepEqual(await ledgerOf('first'), [
      'deposit 2000',
      'stake 100',
      'deposit 500',
      'win 499',
    ]);
    assert.deepEqual(
      (await roundsOf(sites, player)).map(({ table }) => table.winMinor),
      [499],
    );
  });

  it('BE-4 BE-6 the ledger has each cash out, side stake and win once', async () => {
    const player = await newPlayer(sites);
    await deposit(sites, player, 1000, 'hedged');
    const hole = await playTo(sites, player, 'hole');
    const onWinner = ({ stage, hands }) => [
      { stage, hand: 1, stakeMinor: 100, price: hands[1].price },
    ];
    const flop = await advance(sites, player, { ...leaving(hole), bets: onWinner(hole) });
    const { cashOutMinor } = flop;
    const [sideBet] = sideBetsAt(flop, 30);
    const flush = flop.sideOdds.find(({ category }) => category === 'flush');
    const sideBets = [
      sideBet,
      { ...sideBet, category: 'flush', stakeMinor: 100, price: flush.price },
    ];
    const from = { ...leaving(flop), bets: onWinner(flop), sideBets, cashOutMinor };
    await advance(sites, player, from);
    await advance(sites, player, from);
    const river = await playTo(sites, player, 'river');
    const winMinor = 366 + Math.round(100 * flush.price);
    assert.deepEqual(await ledgerOf('hedged'), [
      'deposit 1000',
      'stake 100',
      `cash-out ${cashOutMinor}`,
      'stake 100',
      'stake 30',
      'stake 100',
      `win ${winMinor}`,
    ]);
    assert.equal(river.balanceMinor, 1000 - 330 + cashOutMinor + winMinor);
    assert.equal((await playTo(sites, player, 'hole')).balanceMinor, river.balanceMinor);
  });

  it('DE-4 an advance that fails at its last statement leaves no trace', async (test) => {
    test.mock.method(console, 'error', () => {});
    const player = await newPlayer(sites);
    await deposit(sites, player, 777, 'doomed');
    const turn = await playTo(sites, player, 'turn');
    await sites.database.exec('alter table players add constraint fault check (net_minor <> -77)');
    const failed = await request(sites.dealerOrigin, 'table', player.gameToken, leaving(turn, 77));
    await sites.database.exec('alter table players drop constraint fault');
    assert.deepEqual(failed, {
      status: 500,
      body: { code: 'server-failed', message: 'The server failed. Try again shortly.' },
    });
    assert.deepEqual(await load(sites, player), turn);
    assert.deepEqual(await ledgerOf('doomed'), ['deposit 777']);
    assert.deepEqual(await roundsOf(sites, player), []);
  });

  it('DE-4 keeps a player with 50 riding while 1,000 strangers call', async () => {
    const player = await newPlayer(sites, 10_000);
    await playTo(sites, player, 'hole');
    const flop = await playTo(sites, player, 'flop', 5000);
    for (let stranger = 0; stranger < 1000; stranger++) {
      assert.equal((await request(sites.dealerOrigin, 'table')).status, 401);
      assert.equal((await request(sites.lobbyOrigin, 'guests', undefined, {})).status, 201);
    }
    assert.deepEqual(await load(sites, player), flop);
    assert.equal(flop.balanceMinor, 5000);
  });
});

describe("the example's guards", () => {
  it('DE-4 a token works in its own place, until it expires', async () => {
    const { lobbyToken, gameToken } = await newPlayer(sites);
    const statusOf = async (...exchange) => (await request(...exchange)).status;
    assert.equal(await statusOf(sites.dealerOrigin, 'table', lobbyToken), 401);
    assert.equal(await statusOf(sites.lobbyOrigin, 'rounds', gameToken), 401);
    assert.equal(await statusOf(sites.lobbyOrigin, 'game-tokens', gameToken, {}), 401);
    const money = { depositId: 'a', amountMinor: 1 };
    assert.equal(await statusOf(sites.lobbyOrigin, 'deposits', gameToken, money), 401);
    assert.equal(await statusOf(sites.dealerOrigin, 'table', gameToken), 200);
    await sites.database.query("update tokens set expires_at = now() - interval '1 second'");
    assert.equal(await statusOf(sites.dealerOrigin, 'table', gameToken), 401);
  });

  it('DE-4 turns away requests that it cannot read, and changes nothing', async () => {
    // Fixed hands would override a bad count.
    sites.houseRules = HOUSE_RULES;
    const player = await newPlayer(sites);
    const idle = await load(sites, player);
    const start = JSON.stringify(leaving(idle));
    for (const [type, body, status, method = 'POST', path = 'table'] of [
      ['text/plain', start, 400],
      ['application/json', '{"roundId":', 400],
      ['application/json', 'null', 400],
      ['application/json', '', 400],
      ['application/json', '['.repeat(100_000) + ']'.repeat(100_000), 400],
      ['application/json', JSON.stringify(leaving(idle, 0, 7)), 400],
      ['application/json', ' '.repeat(300_000), 413],
      ['application/json', start, 405, 'PUT'],
      ['application/json', start, 404, 'POST', 'tables'],
    ]) {
      const headers = { 'Content-Type': type, Authorization: `Bearer ${player.gameToken}` };
      const response = await fetch(urlOf(sites.dealerOrigin, path), { method, headers, body });
      assert.equal(response.status, status, body.slice(0, 40));
      assert.match((await response.json()).message, /^[A-Z].*\.$/);
    }
    for (const amountMinor of [0, -5, 1.5, '100', 100_001, null]) {
      const body = { depositId: 'a', amountMinor };
      assert.equal(
        (await request(sites.lobbyOrigin, 'deposits', player.lobbyToken, body)).status,
        400,
      );
    }
    assert.equal(
      (await request(sites.lobbyOrigin, 'deposits', player.lobbyToken, null)).status,
      400,
    );
    assert.deepEqual(await load(sites, player), idle);
  });

  it('DE-4 answers an oversized request without waiting for its end', async () => {
    const { gameToken } = await newPlayer(sites);
    for (const [length, sent] of [
      [{ 'Content-Length': 1e9 }, '{'],
      [{ 'Transfer-Encoding': 'chunked' }, ' '.repeat(300_000)],
    ]) {
      const headers = {
        ...length,
        'Content-Type': 'application/json',
        Authorization: `Bearer ${gameToken}`,
      };
      const unfinished = httpRequest(urlOf(sites.dealerOrigin, 'table'), {
        method: 'POST',
        headers,
      });
      unfinished.write(sent);
      const [response] = await once(unfinished, 'response');
      unfinished.destroy();
      assert.equal(response.statusCode, 413);
    }
  });
});

it("the example's server passes a strict type check", () => {
  assert.ok(run('npx --no -- tsc --project examples/server-dealer'));
});
