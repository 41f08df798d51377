import { expect } from '@open-wc/testing';
import { HedgeError, httpDealer } from '../../src/entry-points/game.js';
import { openHosted } from './support.js';

const rejectWith = (error) => () => Promise.reject(error);
const respond = (body, status) => async () => new Response(body, { status });

/** Returns the fault in the event and the notice on screen after `advance` fails. */
async function faultsOf(advance) {
  const { page, dealer } = await openHosted();
  dealer.advance = advance;
  await page.store.request('run').catch(() => {});
  return [page.of('failed')[0].fault, page.store.snapshot.notice.kind];
}

describe('what the player is told when an advance fails', () => {
  const { fetch } = globalThis;
  afterEach(() => (globalThis.fetch = fetch));

  for (const [name, fault, advance] of [
    ['cannot fetch in Chromium', 'no-answer', rejectWith(new TypeError('Failed to fetch'))],
    ['cannot fetch in Safari', 'no-answer', rejectWith(new TypeError('Load failed'))],
    ['times out by its signal', 'no-answer', rejectWith(new DOMException('', 'TimeoutError'))],
    ['reports a timeout', 'no-answer', rejectWith(new HedgeError('dealer-timeout', 'Late.'))],
    ['has a bug', 'dealer-error', rejectWith(new TypeError('table is undefined'))],
    ['rejects with nothing', 'dealer-error', rejectWith(undefined)],
    ['returns an invalid table', 'dealer-error', async () => ({ stage: 'flop' })],
  ]) {
    it(`DE-5 a page’s own dealer that ${name} gives ${fault}`, async () => {
      expect(await faultsOf(advance)).to.eql([fault, fault]);
    });
  }

  for (const [name, fault, mockFetch] of [
    ['cannot be reached', 'no-answer', rejectWith(new TypeError('The network is offline.'))],
    ['answers 500', 'dealer-error', respond('{}', 500)],
    ['answers with HTML', 'dealer-error', respond('<p>Sign in</p>', 200)],
    ['answers with an invalid table', 'dealer-error', respond('{}', 200)],
  ]) {
    it(`DE-8 a server that ${name} gives ${fault}`, async () => {
      globalThis.fetch = mockFetch;
      expect(await faultsOf(httpDealer('/dealer').advance)).to.eql([fault, fault]);
    });
  }
});
