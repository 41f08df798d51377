import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { HedgeError, localDealer } from 'hedge-elements/game';

const MAX_VISITORS = 1000;
const MAX_BODY_BYTES = 256 * 1024;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'self'; require-trusted-types-for 'script'",
  'X-Content-Type-Options': 'nosniff',
};

const FILES = {
  'GET /': ['text/html', './public/index.html'],
  'GET /page.css': ['text/css', './public/page.css'],
  'GET /page.js': ['text/javascript', './public/page.js'],
  'GET /server-dealer.js': ['text/javascript', './public/server-dealer.js'],
  'GET /hedge-elements.js': ['text/javascript', 'hedge-elements/dist/hedge-elements.js'],
};

/** Each answers with the visitor's table. The dealer checks every bet and price itself. */
const ACTIONS = {
  'GET /api/table': (dealer) => dealer.load(),
  'POST /api/advance': async (dealer, body) => {
    const table = await dealer.advance(body);
    // The page is playing a table that this server has forgotten. A refusal makes it load afresh.
    if (table.stage === 'idle') throw new HedgeError('refused', 'That table has closed.');
    return table;
  },
  'POST /api/refill': (dealer) => {
    dealer.refill();
    return dealer.load();
  },
};

/** The status for each `HedgeError` code. Any other code is a 400. */
const STATUSES = { refused: 409, 'too-large': 413 };

function send(response, status, type, body) {
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

const sendJson = (response, status, value) =>
  send(response, status, 'application/json', JSON.stringify(value));

async function readJson(request) {
  // Another site's form cannot send this type, so it cannot bet with the visitor's cookie.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new HedgeError('bad-value', 'Expected a Content-Type of application/json.');
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) throw new HedgeError('too-large', 'Expected 256 kB at most.');
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HedgeError('bad-value', 'The request is not valid JSON.');
  }
}

/**
 * Makes a request handler that serves the page, and keeps a deck and a wallet for each visitor.
 * @param {import('hedge-elements/game').LocalDealerOptions} [options] For every visitor's dealer.
 * @returns {import('node:http').RequestListener}
 */
export function createHandler(options = {}) {
  // A real site keeps tables in its database, under the account that is signed in.
  const dealers = new Map();

  function dealerFor(request, response) {
    let visitor = /(?:^|; )visitor=([^;]+)/.exec(request.headers.cookie ?? '')?.[1];
    if (!dealers.has(visitor)) {
      if (dealers.size >= MAX_VISITORS) dealers.delete(dealers.keys().next().value);
      visitor = randomUUID();
      dealers.set(visitor, localDealer(options));
      response.setHeader('Set-Cookie', `visitor=${visitor}; Path=/; HttpOnly; SameSite=Strict`);
    }
    return dealers.get(visitor);
  }

  async function route(request, response) {
    const name = `${request.method} ${request.url.split('?')[0]}`;
    if (name in FILES) {
      const [type, file] = FILES[name];
      send(response, 200, type, await readFile(new URL(import.meta.resolve(file))));
    } else if (name in ACTIONS) {
      const body = request.method === 'POST' ? await readJson(request) : undefined;
      sendJson(response, 200, await ACTIONS[name](dealerFor(request, response), body));
    } else {
      send(response, 404, 'text/plain', 'Not found');
    }
  }

  return (request, response) =>
    route(request, response).catch((error) => {
      if (error instanceof HedgeError) {
        const { code, message } = error;
        sendJson(response, STATUSES[code] ?? 400, { code, message });
      } else {
        console.error(error);
        sendJson(response, 500, { message: 'The server failed.' });
      }
    });
}
