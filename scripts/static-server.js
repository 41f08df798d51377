import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves files on loopback. If `name.gz` lies beside a file, it is sent in that file's place.
 * @param {string | Record<string, string>} folders One absolute folder, or several by URL prefix,
 *   as in `{ '/': page, '/dist/': build }`.
 * @param {number} [port] Any free port if left out.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` ends in a slash.
 */
export async function serve(folders, port = 0) {
  const mounts = Object.entries(typeof folders === 'string' ? { '/': folders } : folders)
    .map(([prefix, folder]) => ({ prefix, send: sirv(folder, { dev: true, gzip: true }) }))
    .sort((a, b) => b.prefix.length - a.prefix.length);

  const server = createServer((request, response) => {
    const { url = '/' } = request;
    const mount = mounts.find(({ prefix }) => `${url}/`.startsWith(prefix));
    if (!mount) return response.writeHead(404).end();
    // A page's relative links work only if its folder's URL ends in a slash.
    if (!url.startsWith(mount.prefix))
      return response.writeHead(302, { Location: mount.prefix }).end();
    request.url = url.slice(mount.prefix.length - 1);
    mount.send(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
