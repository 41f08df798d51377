/** The tests of code that needs no DOM, which Mocha runs once in Node. */
export const DOM_FREE_TESTS = [
  'test/{input,poker,game,store,history,cli}/**/*.test.ts',
  'test/timing/speed.test.ts',
];

/**
 * Browser tests that load a whole page or play whole rounds for each case, or that follow a race frame
 * by frame. They are left to `npm run test:slow`, which runs them in the
 * same three engines.
 */
export const SLOW_BROWSER_TESTS = [
  'test/hosts/{clean-up,interruptions,layout,loading,meddling,neighbours,policies,random-changes,storage,tasks,tokens}.test.ts',
  'test/components/game-{dealers,fit,guest,hedging,keyboard,legible,look,own-bars,proof,story}.test.ts',
  'test/components/lone-round.test.ts',
  'test/components/replay-{betting,time}.test.ts',
  'test/sound/sound.test.ts',
  'test/components/fence-track-{camera,captions,fences,field,finish,game,guest,horses}.test.ts',
];

/** Of the `*.test.js` files, `npm test` runs these, and `npm run test:slow` the rest. */
export const QUICK_PACKAGE_TESTS =
  /package\/(browser-floor|set-up|size|styling|surface)\.test\.js$/;
