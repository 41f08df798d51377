import { localDealer } from 'hedge-elements/game';
import { file, folder, HttpError, json, readJson, site } from './http.js';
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
  return site(
    {
      ...folder(new URL('../public/lobby/', import.meta.url)),
      '/hedge-replay.js': file(
        new URL('hedge-replay.js', import.meta.resolve('hedge-elements/dist/hedge-elements.js')),
      ),
      '/config.json': {
        GET: () => json({ lobbyOrigin, dealerOrigin, currency: houseRules.currency }),
      },

      // Replace this with your own sign-in. Here, anyone can open an empty guest account.
      '/api/guests': {
        async POST(request) {
          await readJson(request);
          const table = await localDealer(houseRules).load();
          const token = await database.transaction(async (sql) =>
            issueToken(sql, await createPlayer(sql, table), 'lobby'),
          );
          return json({ token }, 201);
        },
      },

      '/api/game-tokens': {
        async POST(request) {
          const playerId = await authenticate(database, request, 'lobby');
          return json({ token: await issueToken(database, playerId, 'game') }, 201);
        },
      },

      // Replace this with your own payments. Here, a player can add play money for free.
      '/api/deposits': {
        async POST(request) {
          const playerId = await authenticate(database, request, 'lobby');
          const deposit = checkDeposit(await readJson(request));
          const table = await database.transaction((sql) => saveDeposit(sql, playerId, deposit));
          return json({ balanceMinor: table.balanceMinor });
        },
      },

      '/api/rounds': {
        async GET(request) {
          const playerId = await authenticate(database, request, 'lobby');
          return json({ rounds: await listRounds(database, playerId) });
        },
      },
    },
    `frame-src ${dealerOrigin}; frame-ancestors 'none'`,
  );
}
