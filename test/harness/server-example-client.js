// Plays against the server example over HTTP, as its pages do. `site` holds its two origins.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';

const TIMEOUT_MS = 30_000;

/** The server listens only on IPv4, and `localhost` may resolve to `::1`. */
export const urlOf = (origin, path) => `${origin.replace('localhost', '127.0.0.1')}/api/${path}`;

/** A GET, or a POST if there is a body. */
export async function request(origin, path, token, body) {
  const response = await fetch(urlOf(origin, path), {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { status: response.status, body: await response.json() };
}

async function expectSuccess(...exchange) {
  const { status, body } = await request(...exchange);
  assert.ok(status < 300, `${status}: ${body.message}`);
  return body;
}

export const deposit = (site, player, amountMinor, depositId = randomUUID()) =>
  expectSuccess(site.lobbyOrigin, 'deposits', player.lobbyToken, { depositId, amountMinor });

export const roundsOf = async (site, player) =>
  (await expectSuccess(site.lobbyOrigin, 'rounds', player.lobbyToken)).rounds;

export const load = (site, player) => expectSuccess(site.dealerOrigin, 'table', player.gameToken);

export const advance = (site, player, from) =>
  expectSuccess(site.dealerOrigin, 'table', player.gameToken, from);

export async function newPlayer(site, depositMinor = 0) {
  const { token: lobbyToken } = await expectSuccess(site.lobbyOrigin, 'guests', undefined, {});
  const { token: gameToken } = await expectSuccess(site.lobbyOrigin, 'game-tokens', lobbyToken, {});
  const player = { lobbyToken, gameToken };
  if (depositMinor) await deposit(site, player, depositMinor);
  return player;
}

/** Builds the request that advances this table. It bets on the shortest price, if a bet is open. */
export function leaving({ roundId, stage, hands }, stakeMinor = 0, handCount = 3) {
  const price = Math.min(...hands.map((hand) => hand.price || Infinity));
  const hand = hands.findIndex((open) => open.price === price);
  const bets = stakeMinor && hand >= 0 ? [{ stage, hand, stakeMinor, price }] : [];
  return { roundId, stage, bets, handCount };
}

export async function playTo(site, player, stage, stakeMinor) {
  let table = await load(site, player);
  for (let step = 0; step < 4; step++) {
    table = await advance(site, player, leaving(table, stakeMinor));
    if (table.stage === stage) return table;
  }
  assert.fail(`Never reached the ${stage}.`);
}

export const stakedOn = ({ bets, sideBets = [] }) =>
  [...bets, ...sideBets].reduce((total, bet) => total + bet.stakeMinor, 0);

/** Builds a list with one side bet on the shortest price, if a side bet is open. */
export function sideBetsAt({ stage, sideOdds }, stakeMinor) {
  const [open] = sideOdds.filter(({ price }) => price).sort((a, b) => a.price - b.price);
  return open ? [{ stage, category: open.category, stakeMinor, price: open.price }] : [];
}
