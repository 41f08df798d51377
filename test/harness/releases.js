import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/root.js';
import { sh } from './scratch.js';

/** The commits that were released, oldest first. Live pages may still run any of them. */
export const RELEASES = ['5a31371', 'fa35f95'];

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hedge-elements');

/**
 * Use this as a test's `skip` option. A shallow clone does not have the old commits.
 * @returns {string | false} Why the release is not available, or false if it is.
 */
export const withoutRelease = (commit) =>
  spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: fromRoot() }).status !== 0 &&
  `git history does not reach ${commit}`;

export const releasedText = (commit, file) => sh(fromRoot(), `git show ${commit}:${file}`);

/**
 * Builds a release with the tools in its own lock file. The result is cached outside the checkout,
 * so each release is built once on a machine.
 * @returns {string} A folder that holds the release's files, including `dist`.
 */
export function buildRelease(commit) {
  const cached = join(CACHE, commit);
  if (existsSync(cached)) return cached;
  console.error(`Building release ${commit} into ${cached}…`);
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(`${cached}-building-`);
  try {
    sh(fromRoot(), `git archive ${commit} | tar -x -C "${folder}"`);
    sh(folder, 'npm ci --include=dev --ignore-scripts --prefer-offline --no-audit');
    sh(folder, 'npm run build');
    rmSync(join(folder, 'node_modules'), { recursive: true });
    // Another process may have finished the same build in the meantime.
    if (!existsSync(cached)) renameSync(folder, cached);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return cached;
}
