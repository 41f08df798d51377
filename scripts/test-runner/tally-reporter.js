import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fromRoot } from '../root.js';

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
      /** @type {import('./runners.js').Tally} */
      const tally = { passed: 0, skipped: 0, failures: [] };
      for (const session of sessions) {
        const tests = testsIn(session.testResults);
        const skipped = tests.filter((test) => test.skipped);
        const failed = tests.filter((test) => !test.passed && !test.skipped);
        for (const { name } of skipped) console.log(`Skipped in ${session.browser.name}: ${name}`);
        tally.passed += tests.length - skipped.length - failed.length;
        tally.skipped += skipped.length;
        const place = `${relative(fromRoot(), session.testFile)} in ${session.browser.name}`;
        for (const { name, error } of failed) {
          tally.failures.push(`${place}: ${name}\n${error?.message ?? 'The test did not run.'}`);
        }
        // A file that fails to load has no failed test, so count the file as one.
        if (!session.passed && !failed.length) {
          tally.failures.push([place, ...session.errors.map(({ message }) => message)].join('\n'));
        }
      }
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    },
  };
}
