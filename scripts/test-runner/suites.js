/** The tests of code that needs no DOM, which Mocha runs once in Node. */
export const DOM_FREE_TESTS = [
  'test/{parse,poker,game,store,history}/**/*.test.ts',
  'test/timing/speed.test.ts',
];

/** Browser tests that repeat a thing many times over. They are left to `npm run test:slow`. */
export const SLOW_BROWSER_TESTS = ['test/hosts/{clean-up,random-changes}.test.ts'];

/** Of the `*.test.js` files, `npm test` runs these, and `npm run test:slow` the rest. */
export const QUICK_PACKAGE_TESTS =
  /package\/(browser-floor|set-up|size|styling|surface)\.test\.js$/;
