import { expect } from '@open-wc/testing';
import { HedgeError, localDealer, recordedDealer } from '../../src/entry-points/game.js';
import { fakeClock } from '../support/clock.js';
import { deep, deepAll, deepText, errorsOf, nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, messageOf, mountGame, playTo } from '../support/game.js';
import { hold, skipUntil } from '../support/motion.js';

const runLabel = (game) => buttonIn(game, 'hedge-run-button').textContent.trim();

/** A game at the hole with a bet on, whose dealer's `advance` the test may replace. */
async function hosted(options) {
  const server = localDealer({ fixedHands: 'AcKd QsJs', currency: 'EUR', ...options });
  const dealer = { load: server.load, advance: server.advance };
  const { game } = await mountGame('dealer="external"');
  game.dealer = dealer;
  await game.run();
  game.bet(0, 100);
  return { game, dealer, server };
}

describe('a host’s dealer', () => {
  for (const value of ['external', 'extrenal']) {
    it(`DE-4 with dealer="${value}" the game waits, and never deals by itself`, async () => {
      let game;
      await errorsOf(async () => ({ game } = await mountGame(`dealer="${value}"`)));
      await game.run();
      expect([game.state.stage, game.state.balanceMinor, runLabel(game)]).to.eql([
        'idle',
        0,
        'Waiting…',
      ]);
      game.dealer = localDealer({ startingBalance: 0 });
      await game.run();
      expect([game.state.stage, buttonIn(game, 'hedge-balance')]).to.eql(['hole', undefined]);
      game.dealer = null;
      await nextTask();
      expect([game.state.stage, runLabel(game)]).to.eql(['idle', 'Waiting…']);
    });
  }

  it('DE-4 waits with no error for a dealer that a server rendered as "[object Object]"', async () => {
    let game;
    const { errors } = await errorsOf(
      async () => ({ game } = await mountGame('dealer="[object Object]"')),
    );
    await game.run();
    expect([errors, game.state.stage, runLabel(game)]).to.eql([[], 'idle', 'Waiting…']);
    game.dealer = localDealer();
    await game.run();
    expect(game.state.stage).to.equal('hole');
  });

  it('DE-4 play-money bets do not follow the player to a host’s table', async () => {
    const { game } = await mountGame();
    await game.run();
    game.bet(0, 100);
    const dealer = localDealer({ fixedHands: 'AcKd QsJs 8h7c' });
    await dealer.advance({ roundId: 0, stage: 'idle', bets: [], handCount: 3 });
    game.dealer = dealer;
    await nextTask();
    expect(game.state).to.deep.include({ roundId: 1, stage: 'hole', bets: [] });
  });

  it('DE-4 nor do they when its first load fails', async () => {
    const { game } = await mountGame();
    await game.run();
    game.bet(0, 2500);
    const server = localDealer({ fixedHands: 'AcKd QsJs 8h7c' });
    await server.advance({ roundId: 0, stage: 'idle', bets: [], handCount: 3 });
    const dealer = { ...server, load: () => Promise.reject(new Error('Offline')) };
    await errorsOf(() => (game.dealer = dealer));
    expect([game.state.stage, game.bet(0, 100)]).to.eql(['idle', false]);
    dealer.load = server.load;
    await game.run();
    await game.run();
    expect(game.state).to.deep.include({ stage: 'flop', bets: [], balanceMinor: 10_000 });
  });

  it('DE-4 a game once told external stays so until told local', async () => {
    const { game } = await mountGame('');
    const stages = [];
    for (const dealer of ['external', localDealer(), undefined, 'local']) {
      game.dealer = dealer;
      await game.run();
      stages.push(game.state.stage);
    }
    expect(stages).to.eql(['idle', 'hole', 'idle', 'hole']);
  });

  it('DE-4 a new dealer aborts the last one’s load, and a waiting run goes to it', async () => {
    const { game } = await mountGame('dealer="external"');
    let signal;
    game.dealer = {
      ...localDealer(),
      load: (options) => new Promise(() => ({ signal } = options)),
    };
    const running = game.run();
    const { errors } = await errorsOf(async () => {
      await nextTask();
      game.dealer = localDealer({ currency: 'JPY' });
      await running;
    });
    expect([signal.aborted, errors, game.state.stage]).to.eql([true, [], 'hole']);
  });

  it('DE-5 refresh() after a lost river reply still ends the round, once', async () => {
    const { game, dealer, server } = await hosted({ fixedBoard: 'Ah 3s 9d 2c 2d' });
    await playTo(game, 'turn');
    const ended = record(game, 'hedge-round-end');
    dealer.advance = (from) => server.advance(from).then(() => Promise.reject(new Error('Lost')));
    await errorsOf(() => game.run().catch(() => {}));
    await game.refresh();
    await game.refresh();
    await nextTask();
    expect(ended.map(({ detail }) => detail.winners)).to.eql([[0]]);
    expect(deepText(deep(game, '[role="status"]'))).to.contain('Hand 1 wins');
  });

  it('DE-4 refresh() shows a deposit, and keeps the bets not yet sent', async () => {
    const { game, dealer, server } = await hosted();
    dealer.load = async () => ({ ...(await server.load()), balanceMinor: 50_000 });
    await game.refresh();
    expect(deepText(deep(game, 'hedge-balance'))).to.match(/€499\.00.*€1\.00.*-€1\.00/);
  });

  it('DE-5 a slow dealer shows as waiting, and one over 15 s is aborted', async () => {
    const { game, dealer } = await hosted();
    let signal;
    dealer.advance = (_, options) => new Promise(() => ({ signal } = options));
    const clock = fakeClock();
    const { errors } = await errorsOf(async () => {
      const running = game.run().catch((error) => error);
      await clock.advance(14_999);
      expect([runLabel(game), messageOf(game), signal.aborted]).to.eql([
        'Waiting…',
        'Waiting for the dealer…',
        false,
      ]);
      await clock.advance(1);
      expect((await running).code).to.equal('dealer-timeout');
    }).finally(clock.restore);
    expect([errors.length, signal.aborted, runLabel(game)]).to.eql([1, true, 'Try again']);
    expect(messageOf(game)).to.equal('No answer from the dealer. Your bets are held: try again.');
  });

  it('DE-5 a refusal is shown as text, releases the stage’s bets and loads again', async () => {
    const { game, dealer, server } = await hosted();
    dealer.advance = () => Promise.reject(new HedgeError('refused', '<b>Daily limit</b> reached.'));
    dealer.load = async () => ({ ...(await server.load()), balanceMinor: 700 });
    const { errors } = await errorsOf(() => game.run());
    expect(messageOf(game)).to.equal('<b>Daily limit</b> reached.');
    expect(game.state).to.deep.include({ stage: 'hole', bets: [], balanceMinor: 700, busy: false });
    expect(errors).to.eql([]);
  });

  for (const [fault, code, answer] of [
    ['throws', 'dealer-failed', () => JSON.parse('{')],
    ['answers nonsense', 'bad-table', () => ({ stage: 'flop' })],
    ['stands still', 'bad-table', (table, before) => before],
  ]) {
    it(`DE-5 one that ${fault} freezes the bets until a retry, which takes them once`, async () => {
      const { game, dealer, server } = await hosted();
      const before = await server.load();
      dealer.advance = async (from) => answer(await server.advance(from), before);
      let rejection;
      const { errors } = await errorsOf(() => game.run().catch((error) => (rejection = error)));
      expect([rejection.code, ...errors.map((error) => error.code)]).to.eql([code, code]);
      expect(messageOf(game)).to.equal('Something went wrong. Your bets are held: try again.');
      game.cancelBets();
      expect([game.bet(1, 100), game.state.bets.length, runLabel(game)]).to.eql([
        false,
        1,
        'Try again',
      ]);
      dealer.advance = server.advance;
      buttonIn(game, 'hedge-run-button').click();
      await nextTask();
      expect(game.state).to.include({ stage: 'flop', balanceMinor: 9900 });
      expect(messageOf(game)).not.to.contain('dealer');
    });
  }

  it('DE-6 when the dealer has lost the round, the game shows its table', async () => {
    const { game, dealer } = await hosted();
    Object.assign(dealer, localDealer());
    await game.run();
    expect(game.state).to.deep.include({ stage: 'idle', bets: [], balanceMinor: 10_000 });
  });

  for (const retry of ['run', 'refresh']) {
    it(`DE-5 a failed load is tried again by ${retry}()`, async () => {
      const { game } = await mountGame('dealer="external"');
      const dealer = { ...localDealer(), load: () => Promise.reject(new Error('Offline')) };
      const { errors } = await errorsOf(() => (game.dealer = dealer));
      expect(errors.map(({ message }) => message)).to.eql([
        '<hedge-game> The dealer failed: Offline',
      ]);
      expect([runLabel(game), messageOf(game)]).to.eql([
        'Try again',
        'The table could not be loaded. Try again.',
      ]);
      dealer.load = localDealer().load;
      await game[retry]();
      await nextTask();
      expect([runLabel(game), messageOf(game), game.state.balanceMinor]).to.eql([
        'Deal',
        'Press Deal to start.',
        10_000,
      ]);
    });
  }

  it('DE-6 a bet that another tab has overtaken is reported, on screen and to the host', async () => {
    const { game, server } = await hosted({ fixedBoard: 'Ah 3s 9s 2c 2d' });
    await playTo(game, 'turn');
    await server.advance({ roundId: 1, stage: 'turn', bets: [], handCount: 2 });
    const refused = record(document, 'hedge-refused');
    game.bet(0, 2500);
    await game.run();
    const message = 'The table has moved on. Your €25.00 bet is not on it.';
    expect(refused.map(({ detail }) => detail)).to.eql([{ reason: 'moved-on', message }]);
    expect(messageOf(game)).to.contain(message);
  });

  it('DE-6 a tab that comes back into view loads the table again', async () => {
    const { game, server } = await hosted();
    game.cancelBets();
    await server.advance({ roundId: 1, stage: 'hole', bets: [], handCount: 2 });
    document.dispatchEvent(new Event('visibilitychange'));
    await nextTask();
    expect(game.state.stage).to.equal('flop');
  });

  it('DE-7 nothing of the last dealer’s money is on screen while a new one loads, or after', async () => {
    const { game } = await hosted({ fixedBoard: 'Ah 3s 9s 2c 2d', startingBalance: 777 });
    game.bet(1, 5000);
    await playTo(game, 'river');
    let answer;
    game.dealer = { ...localDealer(), load: () => new Promise((resolve) => (answer = resolve)) };
    await nextTask();
    expect([game.bet(0, 100), deepText(deep(game, 'hedge-balance')).match(/\d/)]).to.eql([
      false,
      null,
    ]);
    expect(deepAll(game, 'hedge-hand').map(deepText).join()).not.to.contain('€50');
    answer(await localDealer().load());
    await nextTask();
    expect(deepAll(game, 'dd').map(deepText)).to.eql(['£100.00', '£0.00', '£0.00', '£0.00']);
  });

  it('GU-6 run() ends when the game is removed during a hanging request', async () => {
    const { game, dealer } = await hosted();
    let signal;
    dealer.advance = (_, options) => new Promise(() => ({ signal } = options));
    const running = game.run();
    await nextTask();
    game.remove();
    await running;
    expect([signal.aborted, game.state.busy]).to.eql([true, false]);
  });

  it('DE-8 dealer-url plays against that URL, a dealer object wins, and an empty one deals nothing', async () => {
    const server = localDealer({ currency: 'EUR' });
    const asked = [];
    const { fetch } = window;
    window.fetch = async (url, { method = 'GET', body }) => {
      asked.push(`${method} ${url}`);
      return new Response(
        JSON.stringify(await (body ? server.advance(JSON.parse(body)) : server.load())),
      );
    };
    try {
      const { game } = await mountGame('dealer-url="/table" dealer="local"');
      await game.run();
      expect([asked, game.state.currency]).to.eql([['GET /table', 'POST /table'], 'EUR']);
      game.dealer = localDealer({ currency: 'JPY' });
      await game.run();
      expect([asked.length, game.state.currency]).to.eql([2, 'JPY']);
      const { game: blank } = await mountGame('dealer-url=""');
      await blank.run();
      expect([blank.state.stage, runLabel(blank)]).to.eql(['idle', 'Waiting…']);
    } finally {
      window.fetch = fetch;
    }
  });

  it('DE-2 a game plays a recorded dealer, which sets the hands', async () => {
    const { game } = await mountGame('');
    game.dealer = recordedDealer({
      hands: ['2c2d', 'AhKh'],
      bc1: 'Qh',
      bc2: 'Jh',
      bc3: '10H',
      bc4: '2s',
      bc5: '2h',
    });
    await playTo(game, 'river');
    deep(game, 'hedge-settings').open = true;
    await nextTask();
    expect(messageOf(game)).to.equal('Hand 2 wins: Royal flush.');
    expect(deepText(game)).to.contain('Four-colour').and.not.contain('Deal four hands');
  });
});

describe('a persisted table', () => {
  const KEY = 'hedge:table:lobby';
  const PERSIST = 'persist="lobby" view="table"';
  afterEach(() => sessionStorage.clear());

  /** What a reload would find now, leaving the save as it is. */
  async function reopened() {
    const saved = sessionStorage.getItem(KEY);
    const { game } = await mountGame(PERSIST);
    const { state } = game;
    const figures = deepText(deep(game, 'hedge-balance'));
    game.remove();
    sessionStorage.setItem(KEY, saved);
    return { state, figures };
  }

  it('DE-3 a reload at each moment of two rounds finds the same cards, stakes and wins', async () => {
    const { game } = await mountGame(PERSIST, '');
    for (let stage = 0; stage < 6; stage++) {
      const running = game.run();
      await nextTask();
      hold(game);
      const midStage = await reopened();
      await skipUntil(game, running);
      const now = () => ({ state: game.state, figures: deepText(deep(game, 'hedge-balance')) });
      expect([midStage, await reopened()]).to.eql([now(), now()]);
      for (const hand of [0, 1, 2]) game.bet(hand, 100);
      game.undoBet();
      expect(await reopened()).to.eql(now());
    }
    expect(game.state).to.include({ roundId: 2, stage: 'flop' });
  });

  it('DE-3 a resumed round plays on, and pays its bets once', async () => {
    const first = (await mountGame(`${DEAL} ${PERSIST}`)).game;
    await playTo(first, 'turn');
    first.bet(0, 100);
    first.remove();
    const { game } = await mountGame(`${DEAL} ${PERSIST}`);
    await game.run();
    expect([game.state.balanceMinor, (await reopened()).state.balanceMinor]).to.eql([
      10_077, 10_077,
    ]);
  });

  it('DE-3 a page restored from the browser’s cache takes up the newer save', async () => {
    const { game } = await mountGame(`${DEAL} ${PERSIST}`);
    await playTo(game, 'turn');
    const { game: next } = await mountGame(`${DEAL} ${PERSIST}`);
    await next.run();
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    expect(game.state).to.eql(next.state).and.include({ stage: 'river' });
  });

  it('DE-3 a damaged save is set aside, never overwritten, with a message and a fresh table', async () => {
    for (const damage of ['{"version":1,"tab', '{"version":9}']) {
      sessionStorage.setItem(KEY, damage);
      let game;
      const { errors } = await errorsOf(async () => ({ game } = await mountGame(PERSIST)));
      expect(errors.map(({ code }) => code)).to.eql(['bad-save']);
      expect(messageOf(game)).to.contain('could not be read');
      expect(game.state).to.include({ stage: 'idle', balanceMinor: 10_000 });
    }
    expect([`${KEY}:aside`, `${KEY}:aside-2`].map((key) => sessionStorage.getItem(key))).to.eql([
      '{"version":1,"tab',
      '{"version":9}',
    ]);
  });

  it('DE-3 resumes when a script sets the currency and balance after the game has appeared', async () => {
    const open = async () => {
      const { game } = await mountGame(PERSIST);
      Object.assign(game, { currency: 'EUR', startingBalance: 500 });
      await nextTask();
      return game;
    };
    const first = await open();
    await first.run();
    first.bet(
      first.state.hands.findIndex(({ price }) => price),
      2500,
    );
    first.remove();
    expect((await open()).state)
      .to.eql(first.state)
      .and.include({ balanceMinor: 47_500 });
    expect(Object.keys(sessionStorage)).to.eql([KEY]);
  });

  it('DE-3 a save in another currency is set aside', async () => {
    await (await mountGame(`${PERSIST} currency="JPY"`)).game.run();
    const { game } = await mountGame(`${PERSIST} min-bet="0.25"`);
    expect([game.state.stage, deepAll(game, 'dd')[0].textContent.trim()]).to.eql([
      'idle',
      '£100.00',
    ]);
    await game.run();
    expect(JSON.parse(sessionStorage.getItem(`${KEY}:aside`)).table.currency).to.equal('JPY');
  });
});
