import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import lighthouse from 'lighthouse';
import { fromRoot } from '../../scripts/root.js';
import { serve } from '../../scripts/static-server.js';
import { scratchFolder } from '../../test/harness/scratch.js';
import { versionOf } from '../support/peers.js';
import { figure, ms, table } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 5;

/**
 * Makes a page from a README's first HTML and CSS snippets. They sit between lines of text, so that
 * a layout shift has something to move.
 */
function pageOf(readme) {
  const snippet = (language) => RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readme)?.[1] ?? '';
  return `<!doctype html><html lang="en"><meta charset="utf-8" /><title>A game</title>
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," /><style>${snippet('css')}</style>
    <h1>A game</h1>${snippet('html')}<p>The rest of the page.</p>`;
}

/** Serves a checkout's README page gzipped, as a real site would. The score counts the bytes sent. */
function serveReadme(checkout) {
  const site = scratchFolder();
  const add = (name, content) => writeFileSync(join(site, `${name}.gz`), gzipSync(content));
  add('index.html', pageOf(readFileSync(join(checkout, 'README.md'), 'utf8')));
  for (const name of ['hedge-elements.js', 'hedge-elements.css']) {
    const path = join(checkout, 'dist', name);
    if (existsSync(path)) add(name, readFileSync(path));
  }
  return serve(site);
}

async function audit(browser, url) {
  const { lhr } = await lighthouse(url, {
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

export async function measure({ lab, release, runs = RUNS }) {
  const servers = [await serveReadme(fromRoot()), await serveReadme(release.folder)];
  try {
    const samples = await repeat(runs, () =>
      repeat(2, (side) => audit(lab.browser, servers[side].url)),
    );
    const [blocking, shift, score] = ['blocking', 'shift', 'score'].map((key) =>
      [0, 1].map((side) => median(samples.map((run) => run[side][key]))),
    );
    return table(
      [`Lighthouse ${versionOf('lighthouse')}`, 'Ours', release.commit],
      ['Total blocking time', ...blocking.map(ms)],
      ['Layout shift', ...shift.map((value) => figure(value, 3))],
      ['Performance score', ...score],
    );
  } finally {
    for (const server of servers) await server.close();
  }
}
