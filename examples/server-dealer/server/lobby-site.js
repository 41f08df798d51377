import { Router } from 'express';
import { localDealer } from 'hedge-elements/game';
import { allowOnly, createSite, HttpError, packageScript, readJson } from './http.js';
import { createPlayer, listRounds, saveDeposit } from './players.js';
import { authenticate, issueToken } from './tokens.js';

const MAX_DEPOSIT_MINOR = 100_000;

/** @param {any} body */
function checkDeposit(body) {
  const { depositId, amountMinor } = body ?? {};
  if (typeof depositId !== 'string' || !/^[\w-]{1,64}$/.test(depositId)) {
    throw new HttpError(400, 'bad-value', 'Expected a depositId of 1 to 64 letters and digits.');
  }
  if (!Number.isInteger(amountMinor) || amountMinor < 1 || amountMinor > MAX_DEPOSIT_MINOR) {
    throw new HttpError(400, 'bad-number', `Expected amountMinor from 1 to ${MAX_DEPOSIT_MINOR}.`);
  }
  return { depositId, amountMinor };
}

/**
 * Serves the operator's own site, which has the accounts, the deposits and the past rounds.
 * @param {import('./start.js').Services} services
 */
export function lobbySite({ database, houseRules, lobbyOrigin, dealerOrigin }) {
  const routes = Router();

  // Replace this with your own sign-in. Here, anyone can open an empty guest account.
  routes
    .route('/api/guests')
    .post(async (request, response) => {
      await readJson(request);
      const table = await localDealer(houseRules).load();
      const token = await database.transaction(async (sql) =>
        issueToken(sql, await createPlayer(sql, table), 'lobby'),
      );
      response.status(201).json({ token });
    })
    .all(allowOnly('POST'));

  routes
    .route('/api/game-tokens')
    .post(async (request, response) => {
      const player = await authenticate(database, request, 'lobby');
      response.status(201).json({ token: await issueToken(database, player.id, 'game') });
    })
    .all(allowOnly('POST'));

  // Replace this with your own payments. Here, a player can add play money for free.
  routes
    .route('/api/deposits')
    .post(async (request, response) => {
      const player = await authenticate(database, request, 'lobby');
      const deposit = checkDeposit(await readJson(request));
      const table = await database.transaction((sql) => saveDeposit(sql, player.id, deposit));
      response.json({ balanceMinor: table.balanceMinor });
    })
    .all(allowOnly('POST'));

  routes
    .route('/api/wallet')
    .get(async (request, response) => {
      const { table } = await authenticate(database, request, 'lobby');
      response.json({ balanceMinor: table.balanceMinor });
    })
    .all(allowOnly('GET'));

  routes
    .route('/api/rounds')
    .get(async (request, response) => {
      const player = await authenticate(database, request, 'lobby');
      response.json({ rounds: await listRounds(database, player.id) });
    })
    .all(allowOnly('GET'));

  routes.get('/config.json', (_request, response) =>
    response.json({ lobbyOrigin, dealerOrigin, currency: houseRules.currency }),
  );
  routes.get('/hedge-replay.js', packageScript('hedge-replay.js'));

  return createSite({
    routes,
    folder: new URL('../public/lobby/', import.meta.url),
    framePolicy: { frameSrc: dealerOrigin, frameAncestors: "'none'" },
  });
}
