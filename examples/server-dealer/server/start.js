import { once } from 'node:events';
import { createServer } from 'node:http';
import { createHttpTerminator } from 'http-terminator';
import { openDatabase } from './database/open.js';
import { dealerSite } from './dealer-site.js';
import { lobbySite } from './lobby-site.js';
import { readSecrets } from './secrets.js';

/**
 * The database and the settings that the lobby and the dealer share.
 * @typedef {object} Services
 * @property {import('./database/open.js').Database} database
 * @property {import('./config.js').HouseRules} houseRules
 * @property {string} lobbyOrigin
 * @property {string} dealerOrigin
 */

/** A real request is only a few hundred bytes, so the server drops one that takes over 10 s. */
const TIME_LIMITS = { requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/**
 * @param {import('node:http').Server} server
 * @param {number} port
 * @param {string} setting The environment variable that sets this port, for the error message.
 * @returns {Promise<number>} The port in use.
 */
async function listen(server, port, setting) {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    if (/** @type {NodeJS.ErrnoException} */ (cause).code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use: stop what holds it, or set ${setting}.`, { cause });
  }
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/**
 * Opens the database, and serves the lobby and the dealer on 127.0.0.1.
 * @param {import('./config.js').Config} config
 */
export async function start(config) {
  const database = await openDatabase(config);
  const lobby = createServer(TIME_LIMITS);
  const dealer = createServer(TIME_LIMITS);
  // `server.close()` alone would wait for sockets that a browser has opened but not used yet.
  const terminators = [lobby, dealer].map((server) => createHttpTerminator({ server }));

  /** Gives the requests in progress five seconds to finish, and then closes the database. */
  async function stop() {
    // A terminator rejects if its server never started to listen.
    await Promise.allSettled(terminators.map((terminator) => terminator.terminate()));
    await database.close();
  }

  try {
    // A dealer cannot both commit to its deals and use an operator's own `random`.
    const secrets = config.houseRules.random ? {} : await readSecrets(database, config);
    const houseRules = { ...config.houseRules, ...secrets };
    const lobbyPort = await listen(lobby, config.lobbyPort, 'PORT');
    const dealerPort = await listen(dealer, config.dealerPort, 'DEALER_PORT');
    const {
      lobbyOrigin = `http://127.0.0.1:${lobbyPort}`,
      dealerOrigin = `http://127.0.0.1:${dealerPort}`,
    } = config;
    const services = { database, houseRules, lobbyOrigin, dealerOrigin };
    lobby.on('request', lobbySite(services));
    dealer.on('request', dealerSite(services));
    return { lobbyOrigin, dealerOrigin, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
