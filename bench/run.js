import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fromRoot } from '../scripts/root.js';
import { build, fail, installPackages, run } from '../scripts/set-up.js';
import { buildRelease, RELEASES, withoutRelease } from '../test/harness/releases.js';

const SECTIONS = [
  'size',
  'odds',
  'stages',
  'frame-rate',
  'blocked',
  'taps',
  'long-tasks',
  'lighthouse',
  'nodes',
  'memory',
  'ten-games',
  'dealers',
  'histories',
  'replays',
  'server',
];
/** These sections import the packages in bench/package.json. */
const NEED_PEERS = ['size', 'odds', 'lighthouse'];

const USAGE = `Usage: npm run bench -- [options] [sections]
  --release COMMIT  The release to compare with: ${RELEASES.join(' or ')} (the default).
  --runs N          Take N samples in place of each section's own number.
  --no-build        Measure dist/ as it is.
  --write           Also write the tables into docs/performance.md.
Sections: ${SECTIONS.join(', ')}. With none named, all of them run.`;

function readArguments() {
  const options = {
    release: { type: 'string', default: RELEASES.at(-1) },
    runs: { type: 'string' },
    'no-build': { type: 'boolean' },
    write: { type: 'boolean' },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const { release, runs } = values;
    const unknown = positionals.find((name) => !SECTIONS.includes(name));
    if (unknown) throw new Error(`Unknown section '${unknown}'.`);
    if (!RELEASES.includes(release)) throw new Error(`Unknown release '${release}'.`);
    if (runs !== undefined && !/^[1-9]\d*$/.test(runs))
      throw new Error(`--runs is '${runs}'. Expected a whole number from 1 up.`);
    const names = positionals.length ? positionals : SECTIONS;
    return { ...values, runs: runs && Number(runs), names };
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

function installPeers() {
  const cwd = fromRoot('bench');
  if (run('npm ls --include=dev', { cwd, stdio: 'ignore' })) return;
  if (!run('npm ci --include=dev --ignore-scripts', { cwd })) fail('The peers did not install.');
}

const { names, release: commit, runs, write, 'no-build': isBuilt } = readArguments();
if (withoutRelease(commit)) fail(`Cannot build the release: ${withoutRelease(commit)}.`);
if (!isBuilt) {
  installPackages();
  build();
}
if (names.some((name) => NEED_PEERS.includes(name))) installPeers();
const folder = buildRelease(commit);

// These need packages that may only just have been installed.
const { openLab, serveBuild } = await import('../test/harness/lab.js');
const { describeMachine, format, writeToManual } = await import('./support/report.js');

async function report(name, markdown) {
  console.log(await format(`## ${name}\n\n${markdown}`));
  if (write) await writeToManual(name, markdown);
}

const pages = { '/bench/': fromRoot('bench/pages') };
const lab = await openLab(pages);
const releaseServer = await serveBuild({ ...pages, '/dist/': join(folder, 'dist') });
// `release.url` serves the same pages as `lab.url`, but with the release's build.
const release = { commit, folder, url: releaseServer.url };
try {
  await report('machine', await describeMachine(lab.browser));
  for (const name of names) {
    const { measure } = await import(`./sections/${name}.js`);
    await report(name, await measure({ lab, release, runs }));
  }
} finally {
  await releaseServer.close();
  await lab.close();
}
