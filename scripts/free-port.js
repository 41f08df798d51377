import getPort from 'get-port';

/**
 * Finds a free port on loopback. Without `host`, get-port would briefly listen on every interface.
 * @param {number} [port] The port to use if it is free.
 */
export const freePort = (port) => getPort({ host: '127.0.0.1', port });
