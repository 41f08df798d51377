import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/root.js';
import { figure, table, times } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const FORMATS = {
  pokerstars: 'PokerStars',
  ggpoker: 'GGPoker',
  winamax: 'Winamax',
  phh: 'PHH',
  ohh: 'Open Hand History',
};
const SMALL = 600;
const LARGE = 6000;

/** Returns a build's `parseHandHistory`, or `undefined` if that release has no replay. */
async function loadReader(folder) {
  const file = join(folder, 'dist/hedge-replay.js');
  return existsSync(file) ? (await import(pathToFileURL(file))).parseHandHistory : undefined;
}

/** Joins the Hold'em fixtures of one format. */
function fixtureText(format) {
  const folder = fromRoot(`test/history/fixtures/${format}`);
  return readdirSync(folder)
    .filter((name) => !name.startsWith('omaha'))
    .map((name) => `${readFileSync(join(folder, name), 'utf8')}\n`)
    .join('');
}

/** Returns the CPU time of one read in seconds. Other load on the machine affects it little. */
function timeRead(read, text, count) {
  const history = text.repeat(count / read(text).length);
  const start = process.cpuUsage();
  const records = read(history);
  const { user, system } = process.cpuUsage(start);
  assert.equal(records.filter((record) => 'players' in record).length, count);
  return (user + system) / 1e6;
}

export async function measure({ release, runs = 5 }) {
  const [read, readInRelease] = await Promise.all([fromRoot(), release.folder].map(loadReader));
  const rows = [];
  for (const [format, name] of Object.entries(FORMATS)) {
    const text = fixtureText(format);
    const isCompared = readInRelease && ['pokerstars', 'phh'].includes(format);
    const samples = await repeat(runs, () => ({
      large: timeRead(read, text, LARGE),
      small: timeRead(read, text, SMALL),
      released: isCompared ? timeRead(readInRelease, text, LARGE) : NaN,
    }));
    const [large, small, released] = ['large', 'small', 'released'].map((key) =>
      median(samples.map((sample) => sample[key])),
    );
    const speed = isCompared ? times(released / large) : '';
    rows.push([name, figure(LARGE / large), times(large / small), speed]);
  }
  return table(
    ['Format', 'Hands a second', 'Time for ten times the hands', `Speed beside ${release.commit}`],
    ...rows,
  );
}
