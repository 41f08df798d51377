import { file, folder, json, readJson, site } from './http.js';
import { advance, load } from './play.js';
import { authenticate } from './tokens.js';

/**
 * Serves the game's page, and the one URL that `httpDealer` sends its requests to.
 * @param {import('./start.js').Services} services
 */
export function dealerSite(services) {
  const { database, lobbyOrigin } = services;
  return site(
    {
      ...folder(new URL('../public/game/', import.meta.url)),
      '/hedge-elements.js': file(
        new URL(import.meta.resolve('hedge-elements/dist/hedge-elements.js')),
      ),
      '/config.json': { GET: () => json({ lobbyOrigin }) },

      '/api/table': {
        async GET(request) {
          const playerId = await authenticate(database, request, 'game');
          return json(await load(services, playerId));
        },
        async POST(request) {
          const playerId = await authenticate(database, request, 'game');
          return json(await advance(services, playerId, await readJson(request)));
        },
      },
    },
    `frame-ancestors ${lobbyOrigin}`,
  );
}
