import { parseArgs } from 'node:util';
import { fromRoot } from '../scripts/root.js';
import { build, fail, installPackages, run } from '../scripts/set-up.js';

const SECTIONS = [
  'size',
  'odds',
  'stages',
  'blocked',
  'long-tasks',
  'lighthouse',
  'nodes',
  'memory',
  'ten-games',
  'dealers',
  'server',
];
const USAGE = `Usage: npm run bench -- [--write] [--no-build] [${SECTIONS.join('] [')}]`;

function readArguments() {
  const options = { write: { type: 'boolean' }, 'no-build': { type: 'boolean' } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !SECTIONS.includes(name));
    if (unknown) throw new Error(`Unknown section '${unknown}'.`);
    return { ...values, names: positionals.length ? positionals : SECTIONS };
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

function installPeers() {
  const cwd = fromRoot('bench');
  if (run('npm ls --include=dev', { cwd, stdio: 'ignore' })) return;
  if (!run('npm ci --include=dev --ignore-scripts', { cwd })) fail('The peers did not install.');
}

const { names, write, 'no-build': isBuilt } = readArguments();
installPackages();
installPeers();
if (!isBuilt) build();

// These import what has only just been installed.
const { openLab } = await import('./support/lab.js');
const { describeMachine, format, writeToManual } = await import('./support/report.js');

const lab = await openLab();
async function report(name, markdown) {
  console.log(await format(`## ${name}\n\n${markdown}`));
  if (write) await writeToManual(name, markdown);
}
try {
  await report('machine', await describeMachine(lab.browser));
  for (const name of names) {
    const { measure } = await import(`./sections/${name}.js`);
    await report(name, await measure(lab));
  }
} finally {
  await lab.close();
}
