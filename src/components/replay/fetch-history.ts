import { checkHistorySize, parseHandHistory } from '../../history/parse-hand-history.js';
import { refuse } from '../../history/refuse.js';

const TIME_LIMIT_MS = 60_000;

/** Downloads in progress, by URL. Replays that show hands from the same file share one request. */
const pendingDownloads = new Map<string, Promise<unknown[]>>();

/**
 * Uses `FileReader`, as `Response.text()` ignores the server's charset and UTF-16 byte-order marks.
 */
const decode = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(reader.error ?? new Error('The response cannot be read as text.'));
    reader.readAsText(blob);
  });

function throwFetchError(error: Error): never {
  if (error.name === 'TimeoutError' || error.name === 'AbortError')
    refuse(`The file took over ${TIME_LIMIT_MS / 1000} s to fetch.`);
  refuse(
    `The file could not be fetched (${error.message}): check its address, and that its server allows this page to read it (CORS).`,
  );
}

async function download(url: string): Promise<unknown[]> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) }).catch(
    throwFetchError,
  );
  if (!response.ok) {
    const status = `${response.status} ${response.statusText}`.trim();
    refuse(`The file could not be fetched: the server answered ${status}.`);
  }
  checkHistorySize(Number(response.headers.get('Content-Length')));
  const blob = await response.blob().catch(throwFetchError);
  checkHistorySize(blob.size);
  return parseHandHistory(await decode(blob).catch(throwFetchError));
}

/** Fetches and parses a hand history. It rejects with a `HedgeError` that says what failed. */
export function fetchHistory(url: string): Promise<unknown[]> {
  const records =
    pendingDownloads.get(url) ?? download(url).finally(() => pendingDownloads.delete(url));
  pendingDownloads.set(url, records);
  return records;
}
