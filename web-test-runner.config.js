import { availableParallelism } from 'node:os';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import * as puppeteer from 'puppeteer-core';
import { chosenEngines } from './scripts/browsers/find.js';
import { chromiumOptions, firefoxOptions } from './scripts/browsers/launch-options.js';
import { freePort } from './scripts/free-port.js';
import { bundleTests } from './scripts/test-runner/bundle-plugin.js';
import { builtFiles, noCharset, strictPolicy } from './scripts/test-runner/middleware.js';
import { DOM_FREE_TESTS } from './scripts/test-runner/suites.js';
import { tallyReporter } from './scripts/test-runner/tally-reporter.js';
import { WebKitLauncher } from './scripts/test-runner/webkit-launcher.js';

const launchers = {
  chromium: () => chromeLauncher({ puppeteer, launchOptions: chromiumOptions() }),
  firefox: () => chromeLauncher({ puppeteer, launchOptions: firefoxOptions() }),
  webkit: () => new WebKitLauncher(),
};

/** @type {import('@web/test-runner').TestRunnerConfig} */
export default {
  files: ['test/**/*.test.ts', ...DOM_FREE_TESTS.map((pattern) => `!${pattern}`)],
  // This is short for 127.0.0.1. If the address is written in full, the runner listens on every interface.
  hostname: '127.1',
  port: await freePort(),
  browsers: chosenEngines().map((engine) => launchers[engine]()),
  // Run one tab at a time, because a background tab does not render frames.
  concurrency: 1,
  // Each engine spends much of its time waiting for frames, so three can share two cores.
  concurrentBrowsers: Math.min(3, availableParallelism() + 1),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [bundleTests()],
  middleware: [builtFiles, noCharset, strictPolicy],
  reporters: [defaultReporter(), tallyReporter()],
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
};
