// This file runs before any package is installed, so it must not import one.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chosenEngines, ENGINES, findBrowser, howToGet } from './browsers/find.js';
import { fromRoot } from './root.js';

export const isCi = !['', 'false', '0'].includes(process.env.CI ?? '');

/**
 * Runs a command in the checkout, showing its output.
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export const run = (command, options) =>
  spawnSync(command, { shell: true, cwd: fromRoot(), stdio: 'inherit', ...options }).status === 0;

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the dependencies in the lock file, if any is missing. */
export function installPackages() {
  if (run('npm ls --include=dev', { stdio: 'ignore' })) return;
  console.log('Installing dependencies…');
  if (!run('npm ci --include=dev --ignore-scripts')) fail('The dependencies did not install.');
}

export function build() {
  if (!run('npm run --silent build')) fail('The build failed.');
}

/** The layout tests measure text, and a bare machine has no font for Arabic or Japanese. */
const FONTS = ['fonts-liberation', 'fonts-noto-core', 'fonts-noto-cjk'];

const isRootOnDebian = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));

/**
 * Installs system packages when run as root on Debian. Anywhere else it does nothing.
 * @param {string[]} packages
 */
export function installDebianPackages(packages) {
  if (!isRootOnDebian()) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get update', { env });
  run(`apt-get install --yes --no-install-recommends ${packages.join(' ')}`, { env });
}

/**
 * Installs missing browsers if it can. Otherwise it prints how to get them.
 * @returns {import('./browsers/find.js').Engine[]} The engines to test in. There is at least one.
 *   Under CI, every engine that was asked for is there.
 */
export function installBrowsers() {
  const wanted = chosenEngines();
  const findMissing = () => wanted.filter((engine) => !findBrowser(engine));

  const packages = findMissing().flatMap((engine) => ENGINES[engine].packages);
  if (packages.length) installDebianPackages([...packages, ...FONTS]);

  const missing = findMissing();
  for (const engine of missing) console.warn(howToGet(engine));
  if (missing.length === wanted.length) fail('There is no browser to test in.');
  if (missing.length && isCi) {
    fail('Under CI, no browser may be missing.');
  }
  return wanted.filter((engine) => !missing.includes(engine));
}
