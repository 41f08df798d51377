import { HedgeError } from '../../errors/hedge-error.js';
import { cannotUse } from '../../input/text.js';
import type { Advance, Dealer, Table } from '../table.js';
import { readOptions, throwIfAborted } from './options.js';

/** What `fetch` takes as headers, spelt out so that it needs no DOM types. */
type HeaderList = Record<string, string> | Iterable<readonly [string, string]>;

export interface HttpDealerOptions {
  /** Sent with every request. A function is asked before each one, so it can renew a token. */
  readonly headers?: HeaderList | (() => HeaderList | Promise<HeaderList>) | null;
}

/** A dealer whose `signal` is optional, for callers other than the game. */
export interface HttpDealer extends Dealer {
  load(options?: { signal?: AbortSignal }): Promise<Table>;
  advance(from: Advance, options?: { signal?: AbortSignal }): Promise<Table>;
}

function checkUrl(url: unknown): string {
  if (url instanceof URL || (typeof url === 'string' && url.trim())) return String(url).trim();
  throw cannotUse(url, "the dealer's URL");
}

function toHeaders(list: unknown): Headers {
  try {
    return new Headers((list ?? {}) as HeadersInit);
  } catch {
    // The platform's message would quote the value, which may be a token.
    throw new HedgeError('bad-value', 'Cannot use the headers: expected valid names and values.');
  }
}

function readAnswer({ ok, status }: Response, body: unknown): Table {
  if (ok && body !== undefined) return body as Table;
  const { code, message } = Object(body) as Record<string, unknown>;
  const hasMessage = typeof message === 'string';
  // Only the server's own word is a refusal. After any other failure it may have taken the bets, so
  // the game must keep them and send the same advance again.
  if (status === 409 && code === 'refused' && hasMessage) throw new HedgeError('refused', message);
  const detail = hasMessage ? `: ${message}` : ok ? ', but not with JSON.' : '.';
  throw new HedgeError('dealer-failed', `The server answered ${status}${detail}`);
}

/**
 * A dealer on a server: `load` is a GET of the URL, and `advance` a POST of JSON to it.
 * `hedge-elements/dealer.openapi.json` describes the exchange. The game checks each table.
 *
 * @throws {HedgeError} If the URL or the headers cannot be read.
 */
export function httpDealer(url: string | URL, options: HttpDealerOptions = {}): HttpDealer {
  const address = checkUrl(url);
  const { headers: given } = readOptions(options);
  // Fixed headers that cannot be sent are reported now, not at the first request.
  if (typeof given !== 'function') toHeaders(given);

  async function send(init: RequestInit): Promise<Response> {
    const headers = toHeaders(typeof given === 'function' ? await given() : given);
    if (!headers.has('Accept')) headers.set('Accept', 'application/json');
    if (init.body) headers.set('Content-Type', 'application/json');
    return fetch(address, { ...init, headers, cache: 'no-store' });
  }

  async function request(init: RequestInit): Promise<Table> {
    const response = await send(init).catch((cause: unknown) => {
      throwIfAborted(init);
      throw new HedgeError('dealer-failed', `Cannot reach the server: ${String(cause)}`, { cause });
    });
    return readAnswer(response, await response.json().catch(() => throwIfAborted(init)));
  }

  return {
    load: (options) => request({ signal: options?.signal }),
    advance: async (from, options) =>
      request({ method: 'POST', body: JSON.stringify(from), signal: options?.signal }),
  };
}
