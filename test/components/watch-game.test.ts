import { expect } from '@open-wc/testing';
import '../../src/i18n/languages/de.js';
import { localDealer, watchGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { deep, errorsOf, mount, nextTask, record } from '../support/dom.js';
import { DEAL, mountGame, playTo } from '../support/game.js';

const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));

/** Watches an element. `calls` holds every status so far, and `now` is the last one. */
function watch(element) {
  const calls = [];
  const stop = watchGame(element, (status) => calls.push(status));
  stops.push(stop);
  return {
    calls,
    stop,
    get now() {
      return calls.at(-1);
    },
  };
}

async function watchedGame(attributes = DEAL) {
  const content = '<p slot="controls">Mine</p>';
  const { game, provider } = await mountGame(attributes, undefined, content);
  return { game, provider, seen: watch(game.firstElementChild) };
}

/** A game at the hole, whose dealer's `advance` the test may replace. */
async function hostedGame() {
  const server = localDealer({ fixedHands: 'AcKd QsJs', fixedBoard: 'Ah 3s 9s Td Tc' });
  const dealer = { load: server.load, advance: server.advance };
  const { game, seen } = await watchedGame('dealer="external"');
  game.dealer = dealer;
  await game.run();
  return { game, seen, dealer, server };
}

describe('watchGame', () => {
  it('DS-1 calls the listener at once, with the whole status', async () => {
    const { game, seen } = await watchedGame(`${DEAL} min-bet="0.5" max-bet="20"`);
    expect(seen.calls).to.have.length(1);
    expect(seen.now.game === game).to.equal(true);
    expect(seen.now.state).to.equal(game.state);
    expect(seen.now).to.be.frozen.and.deep.include({
      activity: 'ready',
      isLoaded: true,
      chipsMinor: [10, 50, 100, 500, 2500],
      availableChipsMinor: [50, 100, 500],
      chipMinor: 100,
      minBetMinor: 50,
      maxBetMinor: 2000,
      stakeMinor: 0,
      netMinor: 0,
      canRun: true,
      canBet: false,
      canCashOut: false,
      canUndo: false,
      canRefill: false,
      nextDealAt: null,
      result: null,
      pastRounds: [],
      runLabel: 'Deal',
    });
  });

  it('DS-1 follows a round with a bet, and is not called when nothing has changed', async () => {
    const { game, seen } = await watchedGame();
    await game.run();
    expect(seen.calls.map(({ activity }) => activity)).to.include('playing');
    expect(seen.now).to.include({ activity: 'ready', runLabel: 'Run' });
    expect(seen.now.message).to.contain('£1.00');

    await nextTask();
    const count = seen.calls.length;
    game.bet(0, 500);
    game.view = 'table';
    await nextTask();
    expect(seen.calls).to.have.length(count + 1);
    expect(seen.now).to.include({ canUndo: true, stakeMinor: 500, netMinor: -500 });

    await playTo(game, 'river');
    const { winMinor } = game.state;
    expect(seen.now).to.deep.include({
      canUndo: false,
      netMinor: winMinor - 500,
      result: { roundId: 1, winners: [0], stakeMinor: 500, winMinor },
      runLabel: 'New round',
    });
    expect(seen.now.message).to.contain('Hand 1').and.contain(game.formatMoney(winMinor));
    expect(seen.now.pastRounds.map(({ roundId }) => roundId)).to.eql([1]);
  });

  it('DS-1 covers side bets and cash out', async () => {
    const { game, seen } = await watchedGame(`${DEAL} cash-out side-bets`);
    const events = record(game, 'hedge-bets-placed');
    await game.run();
    game.sideBet('two-pair', 200);
    expect(seen.now).to.include({
      canBet: true,
      canUndo: true,
      canCashOut: false,
      stakeMinor: 200,
    });
    game.bet(0, 500);
    await game.run();
    expect(events[0].detail.sideBets).to.eql(seen.now.state.sideBets).and.have.length(1);
    const offerMinor = seen.now.state.cashOutMinor;
    expect([seen.now.canCashOut, offerMinor > 500]).to.eql([true, true]);

    const cashingOut = game.cashOut();
    expect(seen.now).to.include({ canBet: false, canCashOut: false });
    await cashingOut;
    expect(seen.now.state.cashedOutMinor).to.equal(offerMinor);
    expect(seen.now.message).to.contain(game.formatMoney(offerMinor));
    await game.run();
    expect(seen.now.result).to.include({ stakeMinor: 700, winMinor: game.state.winMinor });
    expect(seen.now).to.include({ canBet: false, netMinor: game.state.winMinor - 700 });
  });

  it('DS-1 the balance counts up from what it showed, which already had the cash out', async () => {
    const { game } = await mountGame(`${DEAL} cash-out side-bets`);
    await game.run();
    game.sideBet('two-pair', 200);
    game.bet(0, 500);
    await game.run();
    await game.cashOut();
    const before = game.formatMoney(game.state.balanceMinor);
    await playTo(game, 'river');
    expect(deep(game, '[data-sums]').dataset.sums.split('\n')[0]).to.equal(before);
  });

  it('DS-1 tells nothing about a stage before its reveal', async () => {
    const { game, provider, seen } = await watchedGame();
    await playTo(game, 'turn');
    Object.assign(provider, { motion: 'full', paused: true });
    await provider.updateComplete;
    const started = new Promise((resolve) => game.addEventListener('hedge-stage-start', resolve));
    void game.run();
    await started;
    await nextTask();
    expect(seen.now).to.deep.include({ result: null, pastRounds: [], message: '', canRun: false });
    expect(seen.now.state.board).to.have.length(4);
  });

  it('DS-1 gives null outside a game, follows a move, and stops', async () => {
    const page = await mount(
      '<div><hedge-game><hedge-card></hedge-card></hedge-game><p></p></div>',
    );
    const [game, element] = page.children;
    const seen = watch(element);
    expect(seen.calls).to.eql([null]);
    for (const [move, isInside] of [
      [() => game.append(element), true],
      [() => page.append(element), false],
      [() => game.append(element), true],
      [() => element.remove(), false],
      [() => game.append(element), true],
    ]) {
      move();
      await nextTask();
      expect(isInside ? seen.now.game === game : seen.now === null, `${move}`).to.equal(true);
    }
    seen.stop();
    game.chooseChip(500);
    await nextTask();
    expect(seen.now.chipMinor).to.equal(100);
  });

  it('DS-1 works on the game itself, from a shadow root, and before the first update', async () => {
    const page = await mount('<div></div>');
    page.innerHTML = '<hedge-game currency="EUR"><div slot="controls"></div></hedge-game>';
    const game = page.firstElementChild;
    const shadow = game.firstElementChild.attachShadow({ mode: 'closed' });
    const watchers = [watch(game), watch(shadow.appendChild(document.createElement('p')))];
    expect(watchers.map(({ now }) => now.isLoaded)).to.eql([false, false]);
    await game.updateComplete;
    expect(watchers.map(({ now }) => now.state.currency)).to.eql(['EUR', 'EUR']);
  });

  it('DS-1 follows the language, even where only the number format changes', async () => {
    const { game, provider, seen } = await watchedGame();
    provider.lang = 'de';
    await nextTask();
    expect(seen.now.runLabel).to.equal('Geben');
    const count = seen.calls.length;
    provider.lang = 'de-CH';
    await nextTask();
    expect([seen.calls.length, game.formatMoney(150)]).to.satisfy(
      ([calls, money]) => calls === count + 1 && money.includes('1.50'),
    );
  });

  it('DS-1 reports waiting, a refusal, a failure and a disabled game', async () => {
    const waiting = await watchedGame('dealer="external"');
    expect(waiting.seen.now).to.include({ activity: 'waiting', isLoaded: false, canRun: false });

    const { game, seen, dealer } = await hostedGame();
    const refusals = record(game, 'hedge-refused');
    game.bet(0, 1);
    expect(seen.now.message).to.equal(refusals[0].detail.message);
    dealer.advance = () => Promise.reject(new Error('Down'));
    await errorsOf(() => game.pressRun());
    expect(seen.now).to.include({ activity: 'failed', runLabel: 'Try again', canRun: true });
    game.disabled = true;
    await nextTask();
    expect(seen.now.canRun).to.equal(false);
  });

  it('DS-1 nextDealAt is the time at which a pausing game will deal', async () => {
    const { game, seen } = await watchedGame(`${DEAL} min-round-duration="60s"`);
    const clock = fakeClock();
    try {
      const before = Date.now();
      await playTo(game, 'river');
      const after = Date.now();
      void game.run();
      await nextTask();
      expect(seen.now.activity).to.equal('pausing');
      expect(seen.now.nextDealAt - 60_000).to.be.within(before, after);
      await clock.advance(60_000);
      expect(seen.now).to.include({ activity: 'ready', nextDealAt: null });
    } finally {
      clock.restore();
    }
  });

  it('DS-1 a listener may change the game, and everyone gets the newest state last', async () => {
    const { game, seen } = await watchedGame();
    await game.run();
    const events = record(game, 'hedge-state-change');
    const finished = [];
    stops.push(
      watchGame(game, ({ stakeMinor }) => {
        if (stakeMinor === 100) game.bet(1, 50);
        finished.push(stakeMinor);
      }),
    );
    game.bet(0, 100);
    expect(finished).to.eql([0, 100, 150]);
    expect(events.map(({ detail }) => detail.pendingMinor)).to.eql([100, 150]);
    expect(seen.now.state).to.equal(game.state);
  });

  it('DS-1 refuses a missing element or listener', () => {
    expect(() => watchGame(null, () => {})).to.throw('expected an element');
    expect(() => watchGame(document.body, 'render')).to.throw('expected a function');
  });
});

describe('the methods and events for a page’s own controls', () => {
  it('DS-2 chooseChip sets the stake of a press, and refuses a chip that is not offered', async () => {
    const { game, seen } = await watchedGame();
    await game.run();
    expect(game.chooseChip(500)).to.equal(true);
    const { errors } = await errorsOf(() => expect(game.chooseChip(5)).to.equal(false));
    expect(errors[0].message).to.contain('10, 50, 100, 500 or 2500');
    deep(deep(game, 'hedge-hand'), 'button').click();
    expect([seen.now.chipMinor, game.state.pendingMinor]).to.eql([500, 500]);
  });

  it('DS-2 a chip that is chosen before the dealer has loaded is kept', async () => {
    const { game, seen } = await watchedGame('dealer="external" chips="1 2 20"');
    expect(game.chooseChip(2000)).to.equal(true);
    game.dealer = localDealer();
    await nextTask();
    expect(seen.now).to.include({ isLoaded: true, chipMinor: 2000 });
  });

  it('DS-2 refill gives play money only when it has run out', async () => {
    const { game, seen } = await watchedGame(`${DEAL} starting-balance="5"`);
    await game.run();
    game.bet(2, 500);
    await game.refill();
    expect(game.state.balanceMinor).to.equal(0);
    await playTo(game, 'river');
    expect(seen.now.canRefill).to.equal(true);
    await game.refill();
    expect([seen.now.canRefill, game.state.balanceMinor]).to.eql([false, 500]);
  });

  it('DS-2 formatMoney uses the game’s currency and language', async () => {
    for (const [attributes, text] of [
      ['', '£1,234.50'],
      ['currency="EUR" lang="de"', '1.234,50\u00a0€'],
      ['currency="JPY"', '¥123,450'],
      ['currency="points"', '123,450'],
    ]) {
      const { game } = await mountGame(attributes);
      expect(game.formatMoney(123_450)).to.equal(text);
    }
    const { game } = await mountGame();
    expect(game.formatMoney(50, { signDisplay: 'exceptZero' })).to.equal('+£0.50');
    expect(() => game.formatMoney(undefined)).to.throw('a number of minor units');
  });

  it('DS-2 pressRun plays one stage for a double tap', async () => {
    const { game } = await mountGame(DEAL, 'motion="reduced"', '<hedge-balance></hedge-balance>');
    const clock = fakeClock();
    try {
      game.pressRun();
      await clock.advance(200);
      expect(game.state.stage).to.equal('hole');
      game.pressRun();
      await clock.advance(1000);
      expect(game.state).to.include({ stage: 'hole', busy: false });
    } finally {
      clock.restore();
    }
  });

  it('DS-2 hedge-bets-placed fires once for each stage that had bets', async () => {
    const { game } = await watchedGame();
    const events = record(game, 'hedge-bets-placed');
    await game.run();
    const { price } = game.state.hands[0];
    for (const hand of [0, 0, 1]) game.bet(hand, 100);
    game.undoBet();
    expect(events).to.eql([]);
    await playTo(game, 'turn');
    game.bet(1, 50);
    await playTo(game, 'hole');
    expect(events[0].detail).to.eql({
      roundId: 1,
      stage: 'hole',
      bets: [{ stage: 'hole', hand: 0, stakeMinor: 200, price }],
      sideBets: [],
    });
    expect(events.map(({ detail }) => [detail.stage, detail.bets.length])).to.eql([
      ['hole', 1],
      ['turn', 1],
    ]);
  });

  for (const recovery of ['run', 'refresh']) {
    it(`DS-2 after a lost answer, hedge-bets-placed fires once, at ${recovery}()`, async () => {
      const { game, dealer, server } = await hostedGame();
      const events = record(game, 'hedge-bets-placed');
      game.bet(0, 100);
      dealer.advance = (from) => server.advance(from).then(() => Promise.reject(new Error('Lost')));
      await errorsOf(() => game.pressRun());
      expect(events).to.eql([]);
      dealer.advance = server.advance;
      await game[recovery]();
      await game.refresh();
      expect([game.state.stage, events.length]).to.eql(['flop', 1]);
    });
  }

  it('DS-2 hedge-bets-placed does not fire for bets that the dealer left out', async () => {
    const { game, dealer, server } = await hostedGame();
    const events = record(game, 'hedge-bets-placed');
    game.bet(0, 100);
    dealer.advance = (from) => server.advance({ ...from, bets: [] });
    await game.run();
    expect([game.state.stage, events]).to.eql(['flop', []]);
  });
});
