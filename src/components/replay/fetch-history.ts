import { checkHistorySize, parseHandHistory } from '../../history/parse-hand-history.js';
import { refuse } from '../../history/refuse.js';

const TIME_LIMIT = 60_000;

/** An article may show twenty hands of one file, which is then fetched and read once. */
const underWay = new Map<string, Promise<unknown[]>>();

/** Unlike `Response.text`, a file reader heeds a byte-order mark and the server's character set. */
const decode = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error('It cannot be read.'));
    reader.readAsText(blob);
  });

function explain(error: Error): never {
  if (/Timeout|Abort/.test(error.name))
    refuse(`The file took over ${TIME_LIMIT / 1000} s to fetch.`);
  refuse(
    `The file could not be fetched (${error.message}): check its address, and that its server allows this page to read it (CORS).`,
  );
}

async function download(url: string): Promise<unknown[]> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT) }).catch(explain);
  if (!response.ok) {
    refuse(
      `The file could not be fetched: the server answered ${`${response.status} ${response.statusText}`.trim()}.`,
    );
  }
  checkHistorySize(Number(response.headers.get('Content-Length')));
  const blob = await response.blob().catch(explain);
  checkHistorySize(blob.size);
  return parseHandHistory(await decode(blob).catch(explain));
}

/** The records in the file at an address. It rejects with a `HedgeError` that says what failed. */
export function fetchHistory(url: string): Promise<unknown[]> {
  const records = underWay.get(url) ?? download(url).finally(() => underWay.delete(url));
  underWay.set(url, records);
  return records;
}
