import { HedgeError } from '../../parse/hedge-error.js';
import { quote } from '../../parse/text.js';
import type { Advance, Dealer, Table } from '../table.js';
import { readOptions } from './options.js';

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
  throw new HedgeError('bad-value', `Cannot use ${quote(url)}: expected the dealer's URL.`);
}

function toHeaders(list: unknown): Headers {
  try {
    return new Headers((list ?? {}) as HeadersInit);
  } catch {
    // The platform's message would quote the value, which may be a token.
    throw new HedgeError('bad-value', 'Cannot use the headers: expected valid names and values.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readAnswer({ ok, status }: Response, text: string): Table {
  const body = parseJson(text);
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
  const fixed = typeof given === 'function' ? undefined : toHeaders(given);

  async function send(method: string, from: unknown, signal?: AbortSignal): Promise<Response> {
    const headers = toHeaders(typeof given === 'function' ? await given() : fixed);
    if (!headers.has('Accept')) headers.set('Accept', 'application/json');
    if (method === 'POST') headers.set('Content-Type', 'application/json');
    return fetch(address, {
      method,
      headers,
      body: JSON.stringify(from),
      signal,
      cache: 'no-store',
    });
  }

  async function request(method: string, from: unknown, signal?: AbortSignal): Promise<Table> {
    let response: Response;
    let text: string;
    try {
      response = await send(method, from, signal);
      text = await response.text();
    } catch (cause) {
      if (signal?.aborted) throw signal.reason;
      const reason = cause instanceof Error ? cause.message : quote(cause);
      throw new HedgeError('dealer-failed', `Cannot reach the server: ${reason}`, { cause });
    }
    return readAnswer(response, text);
  }

  return {
    load: (options) => request('GET', undefined, options?.signal),
    advance: (from, options) => request('POST', from, options?.signal),
  };
}
