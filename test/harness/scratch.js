import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/root.js';

/** @returns {string} An empty folder outside the checkout, removed when the process exits. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hedge-package-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment, without the variables that npm and Node's test runner set for this checkout. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);

/**
 * @param {string} cwd
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @returns {string} The command's output. If it fails, the error holds all of its output.
 */
export function sh(cwd, command, env) {
  const options = { cwd, shell: true, env: { ...userEnv, ...env } };
  const { status, stdout, stderr } = spawnSync(command, { ...options, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * Copies the files under a folder that git tracks or would track, as they are now.
 * @param {string} folder Relative to the checkout.
 * @returns {string} The copy.
 */
export function copyOf(folder) {
  const copy = scratchFolder();
  const listing = sh(fromRoot(folder), 'git ls-files -z --cached --others --exclude-standard');
  for (const file of listing.split('\0').filter(Boolean)) {
    if (existsSync(fromRoot(folder, file))) cpSync(fromRoot(folder, file), join(copy, file));
  }
  return copy;
}

/** @returns {string} The path of a tarball of the present build. */
export function pack() {
  const folder = scratchFolder();
  const name = sh(fromRoot(), `npm pack --silent --ignore-scripts --pack-destination "${folder}"`);
  return join(folder, name.trim().split('\n').at(-1) ?? '');
}

/**
 * @param {string} project
 * @param {string} source A tarball or a git URL.
 */
export const install = (project, source) =>
  sh(project, `npm install --prefer-offline --no-audit --include=dev "hedge-elements@${source}"`);
