/* eslint-disable @typescript-eslint/no-require-imports -- Mocha loads reporters with require(). */
const { writeFileSync } = require('node:fs');
const { relative } = require('node:path');
const { reporters } = require('mocha');

/** Mocha's dot reporter. It also writes its totals to TALLY_FILE, for `npm test` to add up. */
module.exports = class extends reporters.Dot {
  epilogue() {
    super.epilogue();
    const { passes: passed, pending: skipped } = this.stats;
    const failures = this.failures.map(
      (test) => `${relative(process.cwd(), test.file ?? '')}: ${test.title}\n${test.err?.message}`,
    );
    const { TALLY_FILE } = process.env;
    if (TALLY_FILE) writeFileSync(TALLY_FILE, JSON.stringify({ passed, skipped, failures }));
  }
};
