import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../../scripts/root.js';
import { scratchFolder, sh } from './scratch.js';

/** The commit of release 0.1.0, which pages in the wild still run. */
export const RELEASE = '5a31371';

/** For a test's `skip`: false, or why the release cannot be had. */
export const withoutRelease =
  spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: fromRoot() }).status !== 0 &&
  `git history does not reach ${RELEASE}`;

export const releasedText = (file) => sh(fromRoot(), `git show ${RELEASE}:${file}`);

/** @returns {string} The release's `dist` folder, built once with its own locked tools. */
export function buildRelease() {
  const dist = fromRoot('node_modules/.cache', `release-${RELEASE}`);
  if (existsSync(dist)) return dist;
  const folder = scratchFolder();
  sh(fromRoot(), `git archive ${RELEASE} | tar -x -C "${folder}"`);
  sh(folder, 'npm ci --include=dev --ignore-scripts --prefer-offline --no-audit && npm run build');
  cpSync(join(folder, 'dist'), `${dist}.part`, { recursive: true });
  renameSync(`${dist}.part`, dist);
  return dist;
}
