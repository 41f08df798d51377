import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run as runNodeTests } from 'node:test';
import { spec } from 'node:test/reporters';
import { fromRoot } from './root.js';
import { build, installBrowsers, installPackages, run } from './set-up.js';

const PAGE_FILE_LIMIT_MS = 15 * 60_000;

const tally = { passed: 0, failed: 0, skipped: 0 };

/** @param {string[]} engines */
function testInBrowsers(engines) {
  const folder = mkdtempSync(join(tmpdir(), 'hedge-tally-'));
  const file = join(folder, 'tally.json');
  const env = { ...process.env, BROWSERS: engines.join(), TALLY_FILE: file };
  const succeeded = run('npx --no web-test-runner', { env });
  if (existsSync(file)) Object.assign(tally, JSON.parse(readFileSync(file, 'utf8')));
  // The runner can fail before any test does.
  if (!succeeded) tally.failed ||= 1;
  rmSync(folder, { recursive: true });
}

/** @param {string[]} files */
async function testFromNode(files) {
  const results = runNodeTests({ files, concurrency: 1, timeout: PAGE_FILE_LIMIT_MS });
  results.on('test:pass', ({ details, skip, todo }) => {
    if (skip || todo) tally.skipped++;
    else if (details.type !== 'suite') tally.passed++;
  });
  results.on('test:fail', ({ details: { error } }) => {
    if (Reflect.get(error, 'failureType') !== 'subtestsFailed') tally.failed++;
    process.exitCode = 1;
  });
  for await (const text of results.compose(new spec())) process.stdout.write(text);
}

const engines = installBrowsers();
installPackages();
build();

testInBrowsers(engines);

const nodeFiles = readdirSync(fromRoot('test'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.js'))
  .map((file) => fromRoot('test', file))
  .sort();
if (engines.includes('chromium')) {
  await testFromNode(nodeFiles);
} else {
  console.warn(`Skipped ${nodeFiles.length} files of page and package tests, which need Chromium.`);
  tally.skipped += nodeFiles.length;
}

const { passed, failed, skipped } = tally;
console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
if (failed || !passed) process.exitCode = 1;
