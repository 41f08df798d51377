import { HedgeError } from '../../errors/hedge-error.js';
import { historyTooLarge, MAX_HISTORY_LENGTH } from '../../history/parse-hand-history.js';
import { failure, readHistory, type Outcome } from './read-history.js';

const TIME_LIMIT_MS = 60_000;

/** Downloads in progress, by URL. Replays that show hands from the same file share one request. */
const pendingDownloads = new Map<string, Promise<Outcome>>();

/**
 * This uses `XMLHttpRequest` because, unlike `fetch`, it decodes the text by the server's charset
 * or a byte-order mark, and it reports progress.
 */
const download = (url: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const fail = (cause: string): void =>
      reject(new HedgeError('bad-record', `The file could not be fetched: ${cause}.`));
    const failToConnect = (): void =>
      fail('check its address, and that its server allows this page to read it (CORS)');
    request.onprogress = ({ loaded, total }) => {
      if (Math.max(loaded, total) <= MAX_HISTORY_LENGTH) return;
      reject(historyTooLarge());
      request.abort();
    };
    request.onload = () => {
      const { status, statusText } = request;
      if (status >= 200 && status < 300) resolve(request.responseText);
      else fail(`the server answered ${`${status} ${statusText}`.trim()}`);
    };
    request.onerror = failToConnect;
    request.onabort = () => fail('the download was stopped');
    request.ontimeout = () => fail(`it took over ${TIME_LIMIT_MS / 1000} s`);
    try {
      request.open('GET', url);
    } catch {
      return failToConnect();
    }
    request.timeout = TIME_LIMIT_MS;
    request.send();
  });

/** Fetches and reads a hand history. */
export function fetchHistory(url: string): Promise<Outcome> {
  const outcome =
    pendingDownloads.get(url) ??
    download(url)
      .then(readHistory, failure)
      .finally(() => pendingDownloads.delete(url));
  pendingDownloads.set(url, outcome);
  return outcome;
}
