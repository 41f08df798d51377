// This is `npm test`, or `npm run test:slow` when given --slow. Each test belongs to one of the two.
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { fromRoot } from './root.js';
import { build, installBrowsers, installPackages } from './set-up.js';
import { testInBrowsers, testWithMocha, testWithNode } from './test-runner/runners.js';
import { DOM_FREE_TESTS, QUICK_PACKAGE_TESTS, SLOW_BROWSER_TESTS } from './test-runner/suites.js';

const isSlow = process.argv.includes('--slow');
const engines = installBrowsers();
installPackages();

async function testPagesAndPackage() {
  const files = readdirSync(fromRoot('test'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.js'))
    .filter((file) => QUICK_PACKAGE_TESTS.test(file.replaceAll(sep, '/')) !== isSlow)
    .map((file) => fromRoot('test', file))
    .sort();
  if (engines.includes('chromium')) return testWithNode(files);
  console.warn(`Skipped ${files.length} files of page and package tests, which need Chromium.`);
  return { passed: 0, skipped: files.length, failures: [] };
}

async function quickTests() {
  // These tests need no build, so they run on another core during the build.
  const domFree = testWithMocha(DOM_FREE_TESTS);
  build();
  const others = [...DOM_FREE_TESTS, ...SLOW_BROWSER_TESTS].map((pattern) => `!${pattern}`);
  return [
    await domFree,
    ...(await Promise.all([
      testInBrowsers(['test/**/*.test.ts', ...others], engines),
      testPagesAndPackage(),
    ])),
  ];
}

async function slowTests() {
  build();
  return [await testInBrowsers(SLOW_BROWSER_TESTS, engines), await testPagesAndPackage()];
}

const tallies = await (isSlow ? slowTests() : quickTests());
/** @param {'passed' | 'skipped'} result */
const total = (result) => tallies.reduce((sum, tally) => sum + tally[result], 0);
const skipped = total('skipped') ? `, ${total('skipped')} skipped` : '';
const failures = tallies.flatMap((tally) => tally.failures);
// The failures are repeated here because CI services often show only the end of a long log.
for (const failure of failures) console.log(`\nFailed: ${failure}`);
console.log(`\n${total('passed')} passed, ${failures.length} failed${skipped}`);
if (failures.length) process.exitCode = 1;
