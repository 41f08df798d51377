// This is a small router on top of `node:http`. In your own server, a framework would replace it.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { HedgeError } from 'hedge-elements/game';

/** @import { IncomingMessage, RequestListener } from 'node:http' */
/** @typedef {{ status?: number, headers: Record<string, string>, body: string | Buffer }} Reply */
/** @typedef {(request: IncomingMessage) => Reply | Promise<Reply>} Handler */
/** @typedef {Record<string, Record<string, Handler>>} Routes Handlers by path and method. */

const MAX_BODY_BYTES = 256 * 1024;

/** @type {Record<string, string>} */
const FILE_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/**
 * The HTTP status for each dealer error that a bad request can cause. Other errors give a 500.
 * @type {Record<string, number>}
 */
const DEALER_STATUSES = { refused: 409, 'bad-value': 400, 'bad-number': 400, 'too-large': 413 };

export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   * @param {Record<string, string>} [headers]
   */
  constructor(status, code, message, headers) {
    super(message);
    this.reply = json({ code, message }, status, headers);
  }
}

/**
 * @param {unknown} value
 * @returns {Reply}
 */
export const json = (value, status = 200, headers = {}) => ({
  status,
  headers: { 'Content-Type': 'application/json', ...headers },
  body: JSON.stringify(value),
});

/**
 * @param {URL} url
 * @returns {Routes[string]}
 */
export const file = (url) => ({
  GET: async () => ({
    headers: { 'Content-Type': `${FILE_TYPES[extname(url.pathname)]}; charset=utf-8` },
    body: await readFile(url),
  }),
});

/**
 * Creates a route for each file in a folder. A file path is never built from a request, so a
 * request cannot read any other file.
 * @param {URL} url
 * @returns {Routes}
 */
export const folder = (url) =>
  Object.fromEntries(
    readdirSync(url)
      .filter((name) => extname(name) in FILE_TYPES)
      .map((name) => [name === 'index.html' ? '/' : `/${name}`, file(new URL(name, url))]),
  );

/**
 * @param {IncomingMessage} request
 * @returns {Promise<any>}
 */
export async function readJson(request) {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(400, 'bad-value', 'Expected a Content-Type of application/json.');
  }
  /** @param {number} size */
  const checkSize = (size) => {
    if (size > MAX_BODY_BYTES) throw new HttpError(413, 'too-large', 'Expected 256 kB at most.');
  };
  checkSize(Number(request.headers['content-length']));
  const chunks = [];
  let size = 0;
  // Keep the socket open if the loop throws, so that the error response can still be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'bad-value', 'The request is not valid JSON.');
  }
}

/**
 * @param {Routes} routes
 * @param {IncomingMessage} request
 */
async function route(routes, request) {
  const [path] = (request.url ?? '').split('?');
  if (!Object.hasOwn(routes, path)) throw new HttpError(404, 'not-found', 'There is nothing here.');
  const handle = routes[path][request.method === 'HEAD' ? 'GET' : String(request.method)];
  if (handle) return handle(request);
  const Allow = Object.keys(routes[path]).join(', ');
  throw new HttpError(405, 'bad-method', `Expected one of: ${Allow}.`, { Allow });
}

/**
 * @param {unknown} error
 * @param {IncomingMessage} request
 * @returns {Reply}
 */
function explain(error, request) {
  if (error instanceof HttpError) return error.reply;
  if (error instanceof HedgeError && error.code in DEALER_STATUSES) {
    return json({ code: error.code, message: error.message }, DEALER_STATUSES[error.code]);
  }
  // Do not log the error if the client simply disconnected during the request.
  if (error !== request.errored) console.error(error);
  return json({ code: 'server-failed', message: 'The server failed. Try again shortly.' }, 500);
}

/**
 * @param {Routes} routes
 * @param {string} framePolicy The CSP directives for frames, such as `frame-ancestors 'none'`.
 * @returns {RequestListener}
 */
export function site(routes, framePolicy) {
  const always = {
    'Cache-Control': 'no-store',
    'Content-Security-Policy': `default-src 'self'; require-trusted-types-for 'script'; ${framePolicy}`,
    'X-Content-Type-Options': 'nosniff',
  };
  return async (request, response) => {
    const reply = await route(routes, request).catch((error) => explain(error, request));
    // Discard any unread body of a rejected request.
    request.resume();
    response.writeHead(reply.status ?? 200, { ...always, ...reply.headers }).end(reply.body);
  };
}
