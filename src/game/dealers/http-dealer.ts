import { HedgeError } from '../../errors/hedge-error.js';
import { SignedOutError } from '../../errors/signed-out-error.js';
import { cannotUse } from '../../input/text.js';
import type { Advance, Dealer, Table } from '../table.js';
import { readOptions, throwIfAborted } from './options.js';

/** Request headers, as `fetch` accepts them. This is not `HeadersInit`, which needs DOM types. */
type HeaderList = Record<string, string> | Iterable<readonly [string, string]>;

export interface HttpDealerOptions {
  /**
   * Headers to send with every request. If you pass a function, it is called before each request,
   * so it can return a fresh token.
   */
  readonly headers?: HeaderList | (() => HeaderList | Promise<HeaderList>) | null;
}

/** The dealer that `httpDealer` returns. If you call it yourself, you can leave out `signal`. */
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
    // The original error is dropped, because it quotes the header's value, which may be a token.
    throw new HedgeError(
      'bad-value',
      'Cannot use the headers: expected valid HTTP header names and values.',
    );
  }
}

function readAnswer({ ok, status, redirected, url }: Response, body: unknown): Table {
  if (ok && body !== undefined) return body as Table;
  const { code, message } = Object(body) as Record<string, unknown>;
  const hasMessage = typeof message === 'string';
  // Only this exact response means that the server took no bets. After any other failure it may
  // have taken them, so the game must keep the bets and send the same request again.
  if (status === 409 && code === 'refused' && hasMessage) throw new HedgeError('refused', message);
  let detail = '.';
  if (hasMessage) detail = `: ${message}`;
  else if (ok) detail = ', but not with JSON.';
  const answer = `The server answered ${status}${detail}`;
  if (redirected) throw redirectError(url, answer);
  if (status === 401) throw new SignedOutError(answer, hasMessage ? message : '');
  throw new HedgeError('dealer-failed', answer);
}

/** The query is left out of the message, because it may hold a token. */
const redirectError = (url: string, result: string): HedgeError =>
  new HedgeError(
    'dealer-failed',
    `The dealer's URL redirects to ${url.split('?')[0]}: expected a URL with no redirect, because a redirect can turn a POST into a GET and drop its token. ${result}`,
  );

/**
 * Creates a dealer that talks to your server. `load` sends a GET request to the URL, and `advance`
 * sends a POST request with a JSON body. `hedge-elements/dealer.openapi.json` describes both. This
 * dealer returns the server's tables as they are, and the game validates them.
 *
 * @throws {HedgeError} If the URL or the headers are not valid.
 */
export function httpDealer(url: string | URL, options: HttpDealerOptions = {}): HttpDealer {
  const address = checkUrl(url);
  const { headers: given } = readOptions(options);
  // Validate fixed headers now, so that a mistake is reported before the first request.
  if (typeof given !== 'function') toHeaders(given);

  async function send(init: RequestInit): Promise<Response> {
    const headers = toHeaders(typeof given === 'function' ? await given() : given);
    if (!headers.has('Accept')) headers.set('Accept', 'application/json');
    if (init.body) headers.set('Content-Type', 'application/json');
    return fetch(address, { ...init, headers, cache: 'no-store' });
  }

  async function request(init: RequestInit, from?: Advance): Promise<Table> {
    const response = await send(init).catch((cause: unknown) => {
      throwIfAborted(init);
      throw new HedgeError('dealer-failed', `Cannot reach the server: ${String(cause)}`, { cause });
    });
    const table = readAnswer(response, await response.json().catch(() => throwIfAborted(init)));
    // Some redirects, such as 307, keep the POST. So a redirect is an error only if nothing was dealt.
    const { roundId, stage } = Object(table) as Table;
    if (response.redirected && from && roundId === from.roundId && stage === from.stage) {
      throw redirectError(response.url, 'The server dealt nothing.');
    }
    return table;
  }

  return {
    load: (options) => request({ signal: options?.signal }),
    advance: async (from, options) =>
      request({ method: 'POST', body: JSON.stringify(from), signal: options?.signal }, from),
  };
}
