import { once } from 'node:events';
import { createServer } from 'node:http';
import { openDatabase } from './database/open.js';
import { dealerSite } from './dealer-site.js';
import { lobbySite } from './lobby-site.js';

/**
 * What both sites are made from.
 * @typedef {object} Services
 * @property {import('./database/open.js').Database} database
 * @property {import('./config.js').HouseRules} houseRules
 * @property {string} lobbyOrigin
 * @property {string} dealerOrigin
 */

/** A request is a few hundred bytes, so one that takes this long is only holding a socket. */
const TIME_LIMITS = { requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/**
 * @param {import('node:http').Server} server
 * @param {number} port
 * @param {string} setting The variable that chose the port.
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
 * Opens the database, and serves the lobby and the dealer on loopback.
 * @param {import('./config.js').Config} config
 */
export async function start(config) {
  const database = await openDatabase(config);
  const lobby = createServer(TIME_LIMITS);
  const dealer = createServer(TIME_LIMITS);

  /** Lets the requests in hand finish. */
  async function stop() {
    await Promise.all([lobby, dealer].map((server) => once(server.close(), 'close')));
    await database.close();
  }

  try {
    const lobbyPort = await listen(lobby, config.lobbyPort, 'PORT');
    const dealerPort = await listen(dealer, config.dealerPort, 'DEALER_PORT');
    const {
      lobbyOrigin = `http://127.0.0.1:${lobbyPort}`,
      dealerOrigin = `http://127.0.0.1:${dealerPort}`,
    } = config;
    const services = { database, houseRules: config.houseRules, lobbyOrigin, dealerOrigin };
    lobby.on('request', lobbySite(services));
    dealer.on('request', dealerSite(services));
    return { lobbyOrigin, dealerOrigin, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
