// This file runs before any package is installed, so it must not import one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { run as runNodeTests } from 'node:test';
import { spec } from 'node:test/reporters';
import { fromRoot } from '../root.js';

/**
 * @typedef {object} Tally
 * @property {number} passed
 * @property {number} skipped
 * @property {string[]} failures For each failed test, its file, its name and its error message.
 */

const PAGE_FILE_LIMIT_MS = 25 * 60_000;

/**
 * Runs a test runner whose reporter writes its totals to the file named by TALLY_FILE.
 * @param {string} program Relative to `node_modules`.
 * @param {string[]} args
 * @param {Record<string, string>} [settings]
 * @returns {Promise<Tally>}
 */
async function tallyOf(program, args, settings) {
  const folder = mkdtempSync(join(tmpdir(), 'hedge-tally-'));
  const file = join(folder, 'tally.json');
  const runner = spawn(process.execPath, [fromRoot('node_modules', program), ...args], {
    cwd: fromRoot(),
    env: { ...process.env, ...settings, TALLY_FILE: file },
    stdio: 'inherit',
  });
  const [status] = await once(runner, 'exit');
  /** @type {Tally} */
  const tally = { passed: 0, skipped: 0, failures: [] };
  if (existsSync(file)) Object.assign(tally, JSON.parse(readFileSync(file, 'utf8')));
  rmSync(folder, { recursive: true });
  // A runner can crash without reporting a failed test. Count that as a failure.
  if (!tally.failures.length && (status !== 0 || !tally.passed)) {
    tally.failures.push(`${program} exited with status ${status} after ${tally.passed} tests.`);
  }
  return tally;
}

/** @param {string[]} patterns */
export const testWithMocha = (patterns) =>
  tallyOf('mocha/bin/mocha.js', [
    '--reporter',
    'scripts/test-runner/mocha-reporter.cjs',
    ...patterns,
  ]);

/**
 * @param {string[]} patterns
 * @param {string[]} engines
 */
export const testInBrowsers = (patterns, engines) =>
  tallyOf('@web/test-runner/dist/bin.js', ['--files', ...patterns], { BROWSERS: engines.join() });

/**
 * @param {string[]} files
 * @returns {Promise<Tally>}
 */
export async function testWithNode(files) {
  /** @type {Tally} */
  const tally = { passed: 0, skipped: 0, failures: [] };
  const results = runNodeTests({ files, concurrency: 1, timeout: PAGE_FILE_LIMIT_MS });
  results.on('test:pass', ({ details, skip, todo }) => {
    if (skip || todo) tally.skipped++;
    else if (details.type !== 'suite') tally.passed++;
  });
  results.on('test:fail', ({ file = '', name, details: { error } }) => {
    if (Reflect.get(error, 'failureType') !== 'subtestsFailed') {
      tally.failures.push(`${relative(fromRoot(), file)}: ${name}\n${error.message}`);
    }
    process.exitCode = 1;
  });
  for await (const text of results.compose(new spec())) process.stdout.write(text);
  return tally;
}
