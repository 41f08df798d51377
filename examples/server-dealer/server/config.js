import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Config
 * @property {number} lobbyPort Use 0 for any free port.
 * @property {number} dealerPort
 * @property {string} [lobbyOrigin] The lobby's public origin, if it is behind a proxy.
 * @property {string} [dealerOrigin]
 * @property {string} [databaseUrl] The URL of a PostgreSQL server. The default is to use PGlite.
 * @property {string} dataFolder The folder where PGlite keeps its data.
 * @property {string} [secret] The secret for new commitments. The default is one in the database.
 * @property {string[]} fallbackSecrets Other secrets that may have made a stored commitment.
 * @property {HouseRules} houseRules
 */

/** @typedef {import('hedge-elements/game').LocalDealerOptions} HouseRules */

/** @type {HouseRules} */
const HOUSE_RULES = {
  currency: 'GBP',
  rtp: 0.97,
  minBet: 0.1,
  maxBet: 100,
  maxWin: 5000,
  cashOut: true,
  sideBets: true,
};

/**
 * @param {string} name
 * @param {string | number} value
 */
function readPort(name, value) {
  const port = Number(value);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Error(`${name} is "${value}": expected a port from 0 to 65535.`);
}

/**
 * @param {string} name
 * @param {string | undefined} value
 */
function readOrigin(name, value) {
  if (!value) return undefined;
  if (/^https?:/i.test(value) && URL.canParse(value)) return new URL(value).origin;
  throw new Error(`${name} is "${value}": expected an origin, as in https://lobby.example.`);
}

/**
 * The error does not quote the value, because it may be a real secret.
 * @param {string} name
 * @param {string} secret
 */
function readSecret(name, secret) {
  if (/^[^\s,]{32,}$/.test(secret.trim())) return secret.trim();
  throw new Error(
    `${name} has a secret that cannot be used: expected at least 32 characters, with no space or comma.`,
  );
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Config}
 */
export function readConfig(env) {
  // The default ports are fixed, because the browser stores a guest's token for one origin.
  const lobbyPort = readPort('PORT', env.PORT || 4310);
  return {
    lobbyPort,
    dealerPort: readPort('DEALER_PORT', env.DEALER_PORT || (lobbyPort && lobbyPort + 1)),
    lobbyOrigin: readOrigin('LOBBY_ORIGIN', env.LOBBY_ORIGIN),
    dealerOrigin: readOrigin('DEALER_ORIGIN', env.DEALER_ORIGIN),
    databaseUrl: env.DATABASE_URL,
    dataFolder: env.DATA_FOLDER || fileURLToPath(new URL('../data', import.meta.url)),
    secret: env.DEALER_SECRET ? readSecret('DEALER_SECRET', env.DEALER_SECRET) : undefined,
    fallbackSecrets: (env.DEALER_FALLBACK_SECRETS?.match(/[^\s,]+/g) ?? []).map((secret) =>
      readSecret('DEALER_FALLBACK_SECRETS', secret),
    ),
    houseRules: HOUSE_RULES,
  };
}
