import { expect, fixtureSync, oneEvent } from '@open-wc/testing';
import { nextTask } from '../../support/dom.js';
import { pageOf } from './markup.js';

/** `describe`, for tests that each load the build and play rounds on a machine that may be busy. */
export function describePages(title, body) {
  describe(title, function () {
    this.timeout(60_000);
    afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    body();
  });
}

/** Puts a frame on the page for one test. */
export function addFrame(attributes, width = 680) {
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  // Laid out and animated but not painted, which on a machine with no GPU is most of the time taken.
  frame.style.cssText = `position: fixed; top: 0; border: 0; width: ${width}px; opacity: 0`;
  fixtureSync('<div></div>').append(frame);
  return frame;
}

/** Opens a page with a window, registry and console of its own: from `src`, or made by `pageOf`. */
export async function openPage({ src, width, ...parts } = {}) {
  const frame = addFrame(src ? { src } : { srcdoc: pageOf(parts) }, width);
  await oneEvent(frame, 'load');
  await nextTask();
  const { contentWindow: window, contentDocument: document } = frame;
  const find = (selector) => document.querySelector(selector);
  return {
    frame,
    window,
    document,
    find,
    game: find('hedge-game'),
    provider: find('hedge-provider'),
  };
}

/** A script tag that calls a function in the page. The function cannot use its closure. */
export const inline = (run) => `<script>(${run})()</script>`;

/** Loads a script into a page that is already running. */
export async function addScript({ document }, properties) {
  const script = Object.assign(document.createElement('script'), properties);
  document.head.append(script);
  await oneEvent(script, 'load');
  await nextTask();
}

export async function expectCleanConsole(window, expected = []) {
  // A rejection is reported in a task of its own.
  await nextTask();
  await nextTask();
  expect([...window.problems]).to.eql(expected);
}
