/** The tests of code that needs no DOM, which Mocha runs once in Node. */
export const DOM_FREE_TESTS = [
  'test/{parse,poker,game,store,history}/**/*.test.ts',
  'test/timing/speed.test.ts',
];
