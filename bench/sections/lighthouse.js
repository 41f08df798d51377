import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import lighthouse from 'lighthouse';
import { buildRelease, RELEASE, releasedText } from '../../test/package/support/release.js';
import { fromRoot } from '../../test/pages/support/index.js';
import { versionOf } from '../support/peers.js';
import { figure, ms, table, verdict } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 5;
const TYPES = { '': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** A README's first HTML and any CSS, between lines of text, so that a shift has something to move. */
function pageOf(readme) {
  const snippet = (language) => RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readme)?.[1] ?? '';
  return `<!doctype html><html lang="en"><meta charset="utf-8" /><title>A game</title>
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," /><style>${snippet('css')}</style>
    <h1>A game</h1>${snippet('html')}<p>The rest of the page.</p>`;
}

/** Gzipped, as a real site would serve it: the score counts the bytes sent. */
async function serveReadme(readme, dist) {
  const files = new Map([['/', gzipSync(pageOf(readme))]]);
  for (const name of ['hedge-elements.js', 'hedge-elements.css']) {
    const path = join(dist, name);
    if (existsSync(path)) files.set(`/${name}`, gzipSync(readFileSync(path)));
  }
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const headers = { 'Content-Type': TYPES[extname(url)], 'Content-Encoding': 'gzip' };
    response.writeHead(200, headers).end(files.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function audit(browser, server) {
  const { lhr } = await lighthouse(`http://127.0.0.1:${server.address().port}/`, {
    port: Number(new URL(browser.wsEndpoint()).port),
    onlyCategories: ['performance'],
  });
  assert.equal(lhr.runtimeError, undefined);
  const failed = lhr.audits['network-requests'].details.items.filter(
    (item) => item.statusCode !== 200,
  );
  assert.deepEqual(failed, []);
  return {
    blocking: lhr.audits['total-blocking-time'].numericValue,
    shift: lhr.audits['cumulative-layout-shift'].numericValue,
    score: Math.round(100 * lhr.categories.performance.score),
  };
}

export async function measure({ browser }) {
  const servers = [
    await serveReadme(readFileSync(fromRoot('README.md'), 'utf8'), fromRoot('dist')),
    await serveReadme(releasedText('README.md'), buildRelease()),
  ];
  try {
    const runs = await repeat(RUNS, () => repeat(2, (side) => audit(browser, servers[side])));
    const [blocking, shift, score] = ['blocking', 'shift', 'score'].map((key) =>
      [0, 1].map((side) => median(runs.map((run) => run[side][key]))),
    );
    return table(
      [`Lighthouse ${versionOf('lighthouse')}`, 'Ours', RELEASE, 'Must reach', 'Aim'],
      ['Total blocking time', ...blocking.map(ms), '', verdict('0 ms', blocking[0] === 0)],
      [
        'Layout shift',
        ...shift.map((value) => figure(value, 3)),
        verdict('0', shift[0] < 0.0005),
        '',
      ],
      ['Performance score', ...score, '', verdict('100', score[0] === 100)],
    );
  } finally {
    for (const server of servers) server.close().closeAllConnections();
  }
}
