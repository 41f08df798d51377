import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { leaving, rejectionOf } from '../game/support.js';
import { DEAL, nextTask, openHosted, openStore, tabStorage } from './support.js';

const RULES = { ...DEAL, cashOut: true, sideBets: true };

/** Backs hand 0, which wins, with £10 at the hole. */
async function backTo(page, stage) {
  await page.playTo('hole');
  page.store.request('place-bet', { hand: 0, stakeMinor: 1000 });
  await page.playTo(stage);
  return page.state.cashOutMinor;
}

/** A page at the flop of a server's table, with an offer. `sent` collects the later requests. */
async function hostedOffer() {
  const { page, dealer, server } = await openHosted(localDealer(RULES));
  const offerMinor = await backTo(page, 'flop');
  const sent = [];
  const connect = () => (dealer.advance = (from) => (sent.push(from), server.advance(from)));
  const loseNext = (what) => {
    dealer.advance = async (from) => {
      connect();
      sent.push(from);
      if (what === 'answer') await server.advance(from);
      throw new Error('Lost');
    };
  };
  connect();
  return { page, dealer, server, offerMinor, sent, loseNext };
}

const paidOn = (page) => page.of('cashed-out').map(({ amountMinor }) => amountMinor);
const reasonsOn = (page) => page.refusals().map(([reason]) => reason);

describe('cashing out, in the store', () => {
  it('BE-3 with both features off, the state and the request have no new field', async () => {
    const { page, dealer, server } = await openHosted();
    const sent = [];
    dealer.advance = (from) => (sent.push(from), server.advance(from));
    await backTo(page, 'flop');
    expect(sent[1]).to.have.all.keys('roundId', 'stage', 'bets', 'handCount');
    expect(page.state).not.to.have.any.keys(
      'cashOutMinor',
      'cashedOutMinor',
      'sideOdds',
      'sideBets',
    );
    await page.store.request('cash-out');
    expect([page.state.stage, reasonsOn(page)]).to.eql(['flop', ['no-offer']]);
    expect(page.store.snapshot).to.include({ hasCashOut: false, hasSideBets: false });
  });

  it('BE-4 refunds the pending bets, sends the offer and plays the next stage', async () => {
    const { page, offerMinor, sent } = await hostedOffer();
    page.store.request('place-bet', { hand: 1, stakeMinor: 200 });
    page.store.request('place-bet', { category: 'two-pair', stakeMinor: 50 });
    expect(page.state.cashOutMinor).to.equal(offerMinor);
    await page.store.request('cash-out');
    expect(sent).to.eql([
      { roundId: 1, stage: 'flop', bets: [], sideBets: [], cashOutMinor: offerMinor, handCount: 3 },
    ]);
    expect(page.of('bets-returned')[0].stakeMinor).to.equal(250);
    expect(page.state).to.include({
      stage: 'turn',
      balanceMinor: 9000 + offerMinor,
      cashOutMinor: 0,
    });
    expect(page.store.snapshot).to.include({ netMinor: offerMinor - 1000, canCashOut: false });
    expect(page.store.snapshot.notice).to.include({ kind: 'cashed-out', amountMinor: offerMinor });
    await page.playTo('hole');
    expect(page.store.snapshot).to.deep.include({ netMinor: offerMinor - 1000, notice: null });
    expect(page.refusals()).to.eql([]);
  });

  it('BE-4 tells the amount when the dealer answers, and gives no card or win away', async () => {
    const page = openStore({ local: RULES });
    await backTo(page, 'flop');
    page.store.request('place-bet', { category: 'pair', stakeMinor: 100 });
    await page.playTo('turn');
    const { cashOutMinor, balanceMinor, hands, sideOdds } = page.state;
    let beforeReveal;
    page.presenter.play = async (_, reveal) => ((beforeReveal = page.store.snapshot), reveal());
    await page.store.request('cash-out');
    expect(beforeReveal.notice).to.include({ kind: 'cashed-out', amountMinor: cashOutMinor });
    expect(beforeReveal.state).to.deep.include({
      stage: 'turn',
      hands,
      sideOdds,
      winMinor: 0,
      cashedOutMinor: cashOutMinor,
      balanceMinor: balanceMinor + cashOutMinor,
    });
    expect(page.state.winMinor, 'with the side bet').to.be.above(cashOutMinor);
    expect(page.store.snapshot.notice).to.equal(null);
  });

  it('BE-4 a second call during the stage only waits for it', async () => {
    const { page, offerMinor, sent } = await hostedOffer();
    await Promise.all([page.store.request('cash-out'), page.store.request('cash-out')]);
    expect([sent.length, paidOn(page), page.refusals()]).to.eql([1, [offerMinor], []]);
  });

  for (const lost of ['request', 'answer']) {
    for (const retry of ['run', 'cash-out'] as const) {
      it(`BE-4 after a lost ${lost}, ${retry} repeats the same request, which pays once`, async () => {
        const { page, offerMinor, sent, loseNext } = await hostedOffer();
        loseNext(lost);
        expect((await rejectionOf(page.store.request('cash-out'))).code).to.equal('dealer-failed');
        if (lost === 'request') await page.store.request('refresh');
        expect(page.store.snapshot).to.include({ blockedBy: 'frozen', canCashOut: false });
        await page.store.request(retry);
        expect(sent[1]).to.eql(sent[0]);
        expect([paidOn(page), page.state.balanceMinor]).to.eql([[offerMinor], 9000 + offerMinor]);
      });
    }
  }

  it('BE-4 a refresh that finds a lost cash out tells its amount', async () => {
    const { page, offerMinor, loseNext } = await hostedOffer();
    loseNext('answer');
    await rejectionOf(page.store.request('cash-out'));
    await page.store.request('refresh');
    expect([page.state.stage, paidOn(page), page.refusals()]).to.eql(['turn', [offerMinor], []]);
  });

  it('BE-4 does not change a Run that has failed into a cash out', async () => {
    const { page, sent, loseNext } = await hostedOffer();
    loseNext('request');
    await rejectionOf(page.store.request('run'));
    await page.store.request('cash-out');
    expect([sent.length, reasonsOn(page)]).to.eql([1, ['frozen']]);
  });

  it('BE-4 refuses a figure that is no longer the offer, and keeps the pending bets', async () => {
    const { page, offerMinor, sent } = await hostedOffer();
    page.store.request('place-bet', { hand: 1, stakeMinor: 200 });
    page.store.request('press-cash-out', { offerMinor: offerMinor + 1 });
    page.set({ disabled: true });
    await page.store.request('cash-out');
    expect([sent, reasonsOn(page)]).to.eql([[], ['offer-changed', 'disabled']]);
    expect(page.state).to.include({ pendingMinor: 200, busy: false });
  });

  it('BE-4 after the dealer refuses a stale offer, the real one shows and Run does not take it', async () => {
    const { page, dealer, server, offerMinor, sent } = await hostedOffer();
    dealer.load = async () => ({ ...(await server.load()), cashOutMinor: 1 });
    await page.store.request('refresh');
    dealer.load = server.load;
    await page.store.request('cash-out');
    expect(page.store.snapshot.notice).to.include({ reason: 'dealer' });
    expect(page.state).to.include({ stage: 'flop', cashOutMinor: offerMinor, balanceMinor: 9000 });
    await page.store.request('run');
    expect(sent.map((from) => from.cashOutMinor)).to.eql([1, undefined]);
  });

  it('BE-4 deals nothing if a load changes the offer first', async () => {
    const { page, dealer, server, sent } = await hostedOffer();
    dealer.load = async () => ({ ...(await server.load()), cashOutMinor: 1 });
    await Promise.all([page.store.request('refresh'), page.store.request('cash-out')]);
    expect([page.state.stage, sent, reasonsOn(page)]).to.eql(['flop', [], ['offer-changed']]);
  });

  it('BE-4 says that nothing was cashed out if another tab has played the stage', async () => {
    const { page, server } = await hostedOffer();
    await server.advance(leaving(await server.load()));
    await page.store.request('cash-out');
    expect([paidOn(page), reasonsOn(page)]).to.eql([[], ['offer-changed']]);
    expect(page.state).to.include({ stage: 'turn', cashedOutMinor: 0, balanceMinor: 9000 });
  });

  it('DE-7 a dealer’s own Net moves with the cash out, before the reveal', async () => {
    const { page, dealer, server, offerMinor } = await hostedOffer();
    dealer.load = async () => ({ ...(await server.load()), netMinor: 70 });
    await page.store.request('refresh');
    let netMinor;
    page.presenter.play = async (_, reveal) => (({ netMinor } = page.store.snapshot), reveal());
    await page.store.request('cash-out');
    expect(netMinor).to.equal(70 + offerMinor);
  });

  it('DE-3 a reload in the middle of a cash out neither loses it nor pays it again', async () => {
    const [storage, options] = [tabStorage(), { persist: 'tab', local: RULES }];
    const first = openStore(options, storage);
    const offerMinor = await backTo(first, 'flop');
    first.presenter.play = () => new Promise(() => {});
    void first.store.request('cash-out');
    await nextTask();
    const second = openStore(options, storage);
    await second.playTo('river');
    expect(second.state).to.include({ winMinor: offerMinor, balanceMinor: 9000 + offerMinor });
    expect(second.store.snapshot.netMinor).to.equal(offerMinor - 1000);
  });

  it('BE-3 turning cash out on or off keeps the round', async () => {
    const page = openStore({ local: DEAL });
    await backTo(page, 'flop');
    page.set({ local: RULES });
    expect(page.store.snapshot.canCashOut).to.equal(true);
    page.set({ local: DEAL });
    expect(page.state).not.to.have.property('cashOutMinor');
    await page.playTo('river');
    expect([page.state.winMinor, page.refusals()]).to.eql([2760, []]);
  });
});
