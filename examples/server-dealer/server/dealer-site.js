import { Router } from 'express';
import { allowOnly, createSite, packageScript, readJson } from './http.js';
import { advance, load } from './play.js';
import { authenticate } from './tokens.js';

/**
 * Serves the game's page, and the one URL that `httpDealer` sends its requests to.
 * @param {import('./start.js').Services} services
 */
export function dealerSite(services) {
  const { database, lobbyOrigin } = services;
  const routes = Router();

  routes
    .route('/api/table')
    .get(async (request, response) => {
      const player = await authenticate(database, request, 'game');
      response.json(await load(services, player));
    })
    .post(async (request, response) => {
      const player = await authenticate(database, request, 'game');
      response.json(await advance(services, player, await readJson(request)));
    })
    .all(allowOnly('GET, POST'));

  routes.get('/config.json', (_request, response) => response.json({ lobbyOrigin }));
  routes.get('/hedge-elements.js', packageScript('hedge-elements.js'));

  return createSite({
    routes,
    folder: new URL('../public/game/', import.meta.url),
    framePolicy: { frameAncestors: lobbyOrigin },
  });
}
