import { once } from 'node:events';
import { createServer } from 'node:net';

/** @returns {Promise<number>} A loopback port that nothing is listening on. */
export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
