import { writeFileSync } from 'node:fs';

/** @typedef {import('@web/test-runner').TestSuiteResult} Suite */

/** @type {(suite: Suite | undefined) => Suite['tests']} */
const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/**
 * Names every skipped test, which the default reporter only counts, and writes the totals to the
 * file named by TALLY_FILE for `npm test` to add up.
 * @returns {import('@web/test-runner').Reporter}
 */
export function tallyReporter() {
  return {
    stop({ sessions }) {
      const tally = { passed: 0, failed: 0, skipped: 0 };
      for (const session of sessions) {
        const tests = testsIn(session.testResults);
        const skipped = tests.filter((test) => test.skipped);
        const failed = tests.filter((test) => !test.passed && !test.skipped);
        for (const { name } of skipped) console.log(`Skipped in ${session.browser.name}: ${name}`);
        tally.passed += tests.length - skipped.length - failed.length;
        tally.skipped += skipped.length;
        // A file that fails to load has no failed test, so count the file as one.
        tally.failed += failed.length || (session.passed ? 0 : 1);
      }
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    },
  };
}
