import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/**
 * @param {Record<string, string>} folders
 * @param {string} url
 * @returns {string} The file that the address names, which is always inside one of the folders.
 */
function fileFor(folders, url) {
  const { pathname } = new URL(url, 'http://127.0.0.1');
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  const [prefix, folder] = Object.entries(folders)
    .filter(([start]) => path.startsWith(start))
    .sort(([a], [b]) => b.length - a.length)[0] ?? ['', ''];
  const file = join(folder, path.slice(prefix.length));
  if (!folder || !file.startsWith(join(folder, sep))) throw new Error(`Not served: ${path}`);
  return file;
}

/**
 * Serves files on loopback.
 * @param {string | Record<string, string>} folders One absolute folder, or several by the address
 *   they start at, as in `{ '/': page, '/dist/': build }`.
 * @param {number} [port] Any free port if left out.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` ends in a slash.
 */
export async function serve(folders, port = 0) {
  const mounts = typeof folders === 'string' ? { '/': folders } : folders;
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(mounts, request.url ?? '/');
      const body = await readFile(file);
      const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
    }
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
