import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { importExample, newDataFolder } from '../../../harness/server-example-process.js';

const { readConfig } = await importExample('config.js');
const { openDatabase } = await importExample('database/open.js');
const { dealerSite } = await importExample('dealer-site.js');
const { lobbySite } = await importExample('lobby-site.js');

/** The server knows the whole board from the start, so it has something to leak. Hand 1 wins. */
export const DEAL = { fixedHands: 'AcAd KhQh 7c2d', fixedBoard: 'Ah 3s 9h 4d 5h' };
export const { houseRules: HOUSE_RULES } = readConfig({});
export const COMMITTED_RULES = { ...HOUSE_RULES, secret: 'a secret that only these tests use' };

/**
 * Serves both sites from this process, on PGlite and with `DEAL`. A test may replace `houseRules`,
 * and may stand between the dealer and its requests with `intercept`.
 */
export async function openSites(intercept = (dealer, ...exchange) => dealer(...exchange)) {
  const dataFolder = newDataFolder();
  const database = await openDatabase({ dataFolder });
  const servers = [createServer(), createServer()];
  for (const server of servers) await once(server.listen(0, '127.0.0.1'), 'listening');
  const [lobbyPort, dealerPort] = servers.map((server) => server.address().port);
  const sites = {
    database,
    houseRules: { ...HOUSE_RULES, ...DEAL },
    lobbyOrigin: `http://127.0.0.1:${lobbyPort}`,
    // Another site, as well as another origin, so that the frame would get no cookie.
    dealerOrigin: `http://localhost:${dealerPort}`,
    async close() {
      for (const server of servers) server.close().closeAllConnections();
      await database.close();
      rmSync(dataFolder, { recursive: true });
    },
  };
  const dealer = dealerSite(sites);
  servers[0].on('request', lobbySite(sites));
  servers[1].on('request', (request, response) => intercept(dealer, request, response));
  return sites;
}
