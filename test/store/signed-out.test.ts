import { expect } from '@open-wc/testing';
import { httpDealer } from '../../src/entry-points/game.js';
import { openHosted } from './support.js';

describe('a server that answers 401', () => {
  const { fetch } = globalThis;
  afterEach(() => void (globalThis.fetch = fetch));

  async function signOut(body: string) {
    const hosted = await openHosted();
    await hosted.page.playTo('hole');
    hosted.page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    globalThis.fetch = async () => new Response(body, { status: 401 });
    Object.assign(hosted.dealer, httpDealer('http://127.0.0.1/table'));
    return hosted;
  }

  for (const request of ['run', 'refresh'] as const) {
    it(`DE-8 has its words shown after ${request}, and the bets wait for a new sign-in`, async () => {
      const { page, dealer, server } = await signOut('{ "message": "Your session has ended." }');
      const error = await page.store.request(request).catch((thrown) => thrown);
      expect(error).to.include({ code: 'dealer-failed' });
      const notice = { kind: 'signed-out', dealerMessage: 'Your session has ended.' };
      expect(page.store.snapshot.notice).to.eql(notice);

      Object.assign(dealer, server);
      await page.store.request(request);
      expect(page.store.snapshot.notice).to.equal(null);
      expect(page.state.balanceMinor).to.equal(9900);
    });
  }

  it('DE-8 is no longer blamed after another kind of failure', async () => {
    const { page, dealer } = await signOut('<h1>Unauthorized</h1>');
    await page.store.request('refresh').catch(() => {});
    expect(page.store.snapshot.notice).to.eql({ kind: 'signed-out', dealerMessage: '' });
    dealer.load = () => Promise.reject(new Error('Down.'));
    await page.store.request('refresh').catch(() => {});
    expect(page.store.snapshot.notice).to.eql({ kind: 'load-failed' });
  });
});
