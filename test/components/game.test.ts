import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { deep, deepAll, deepText, errorsOf, nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, listenTo, mountGame, playTo } from '../support/game.js';
import { animationsOf, hold, skipUntil } from '../support/motion.js';

const STAGE_EVENTS = [
  'hedge-stage-start',
  'hedge-state-change',
  'hedge-stage-end',
  'hedge-round-end',
  'hedge-sound',
];
const tagsIn = (game) =>
  deepAll(game, 'hedge-fence-track, hedge-board, hedge-table').map(({ localName }) => localName);
const cardsIn = (game) => deepAll(game, 'hedge-card').map(({ card }) => card);

describe('<hedge-game>', () => {
  it('GA-1 draws either default layout when it has no content', async () => {
    const { game } = await mountGame(DEAL, '', ' <!-- here --> <br> <p>&nbsp;<br></p>\n');
    expect(tagsIn(game)).to.eql(['hedge-fence-track', 'hedge-table']);
    game.setAttribute('view', 'TABLE');
    await nextTask();
    expect(tagsIn(game)).to.have.members(['hedge-board', 'hedge-table']);
    game.querySelector('p').append('The host’s own');
    await nextTask();
    expect(tagsIn(game)).to.eql([]);
  });

  it('EL-1 a view at any depth follows the game, and its own attributes once outside', async () => {
    const { provider, game } = await mountGame(
      DEAL,
      'motion="none"',
      '<div><hedge-board cards="2c 2d 2h"></hedge-board><hedge-hand index="1"></hedge-hand></div>',
    );
    await playTo(game, 'flop');
    expect(cardsIn(game)).to.eql(['Ah', '3s', '9s', '??', '??', 'Qs', 'Js']);
    const board = provider.appendChild(deep(game, 'hedge-board'));
    await nextTask();
    expect(cardsIn(board)).to.eql(['2c', '2d', '2h', '??', '??']);
  });

  it('GA-2 the Run button deals, runs and starts a new round', async () => {
    const { game } = await mountGame();
    const button = buttonIn(game, 'hedge-run-button');
    const steps = [];
    for (let press = 0; press < 5; press++) {
      const label = button.textContent.trim();
      button.click();
      await nextTask();
      steps.push(`${label} ${game.state.roundId} ${game.state.stage}`);
    }
    expect(steps).to.eql([
      'Deal 1 hole',
      'Run 1 flop',
      'Run 1 turn',
      'Run 1 river',
      'New round 2 hole',
    ]);
  });

  it('GA-2 run() while busy only waits, and disabled refuses runs and bets', async () => {
    const { game } = await mountGame();
    await Promise.all([game.run(), game.run(), game.run()]);
    expect(game.state).to.include({ stage: 'hole', busy: false });
    game.disabled = true;
    await game.run();
    expect([game.state.stage, game.bet(0, 100)]).to.eql(['hole', false]);
  });

  it('GA-2 a host can run the next stage from hedge-stage-end', async () => {
    const { game } = await mountGame();
    game.addEventListener(
      'hedge-stage-end',
      ({ detail }) => detail.stage !== 'river' && game.run(),
    );
    const ended = record(game, 'hedge-round-end');
    await game.run();
    await nextTask();
    expect(ended.map(({ detail }) => detail)).to.eql([
      { roundId: 1, winners: [0], stakeMinor: 0, winMinor: 0 },
    ]);
  });

  it('GA-2 after the river it gathers, and only then starts the deal', async () => {
    // The game is paused, because on a busy machine the gathering could end before the test holds it.
    const { game } = await mountGame(`${DEAL} view="table"`, 'paused');
    await playTo(game, 'river');
    const started = record(game, 'hedge-stage-start');
    const running = game.run();
    await nextTask();
    const gather = hold(game);
    expect([gather.length, started.length]).to.eql([500, 0]);
    await gather.reach(500);
    expect([hold(game).length > 2000, started.length]).to.eql([true, 1]);
    await skipUntil(game, running);
  });

  it('GA-2 the stage ends only when every waitUntil promise has', async () => {
    const { game } = await mountGame();
    let release;
    game.addEventListener('hedge-stage-start', ({ detail }) =>
      detail.waitUntil(new Promise((resolve) => (release = resolve))),
    );
    const running = game.run();
    await nextTask();
    expect(game.state).to.include({ stage: 'hole', busy: true });
    release();
    await running;
    expect(game.state.busy).to.equal(false);
  });

  it('GA-2 a waitUntil promise that rejects or takes over 30 s is reported, and play goes on', async () => {
    const { game } = await mountGame();
    game.addEventListener('hedge-stage-start', ({ detail }) => {
      detail.waitUntil(Promise.reject(new Error('No confetti')));
      detail.waitUntil(new Promise(() => {}));
    });
    const clock = fakeClock();
    const { errors } = await errorsOf(async () => {
      void game.run();
      await clock.advance(29_999);
      expect(game.state.busy).to.equal(true);
      await clock.advance(1);
    }).finally(clock.restore);
    expect(errors.map(({ code }) => code)).to.eql(['wait-failed', 'wait-failed']);
    expect(errors.map(({ message }) => message).join()).to.match(/No confetti.*30 s/);
    expect(game.state.busy).to.equal(false);
  });

  it('SP-4 paused stops the 30 s allowed to waitUntil', async () => {
    const { provider, game } = await mountGame();
    game.addEventListener('hedge-stage-start', ({ detail }) =>
      detail.waitUntil(new Promise(() => {})),
    );
    const clock = fakeClock();
    const { errors } = await errorsOf(async () => {
      void game.run();
      await clock.advance(10_000);
      provider.paused = true;
      await clock.advance(32_000);
      provider.paused = false;
      await clock.advance(19_999);
      expect(game.state.busy).to.equal(true);
      await clock.advance(1);
    }).finally(clock.restore);
    expect([errors.map(({ code }) => code), game.state.busy]).to.eql([['wait-failed'], false]);
  });

  it('GA-15 a double tap plays one stage, but run() is not held', async () => {
    const { game } = await mountGame(DEAL, '', '<hedge-run-button></hedge-run-button>');
    await game.run();
    await game.run();
    const button = buttonIn(game, 'hedge-run-button');
    const clock = fakeClock();
    try {
      button.click();
      await clock.advance(450);
      button.click();
      await clock.advance(49);
      expect(game.state).to.include({ stage: 'turn', busy: true });
      await clock.advance(1);
      expect(game.state).to.include({ stage: 'turn', busy: false });
    } finally {
      clock.restore();
    }
  });

  it('GA-9 removing min-round-duration ends a wait for it', async () => {
    const { game } = await mountGame(`${DEAL} min-round-duration="3000s"`);
    await playTo(game, 'river');
    const running = game.run();
    await nextTask();
    expect(game.state).to.include({ roundId: 1, busy: true });
    game.removeAttribute('min-round-duration');
    await running;
    expect(game.state.roundId).to.equal(2);
  });

  it('GA-2 a view added mid-stage cuts, and a removed one is not waited for', async () => {
    const { game } = await mountGame(DEAL, 'paused', '<hedge-table></hedge-table>');
    const running = game.run();
    await nextTask();
    const late = game.appendChild(document.createElement('hedge-table'));
    await nextTask();
    expect([animationsOf(late).length, cardsIn(late).length, game.state.busy]).to.eql([0, 6, true]);
    game.firstElementChild.remove();
    await running;
    expect(game.state.stage).to.equal('hole');
  });

  it('GA-3 state is what has been shown, and cannot be changed from outside', async () => {
    const { game } = await mountGame();
    expect(game.state).to.eql({
      roundId: 0,
      stage: 'idle',
      busy: false,
      board: [],
      hands: [],
      bets: [],
      balanceMinor: 10_000,
      winMinor: 0,
      currency: 'GBP',
      pendingMinor: 0,
    });
    await playTo(game, 'turn');
    // Of 42 rivers, six make the 8 7 a winning straight: three jacks, and the sixes but the spade.
    expect(game.state.hands[2]).to.eql({
      cards: ['8h', '7c'],
      percentWin: 600 / 42,
      percentDraw: 0,
      price: 6.79,
      status: 'live',
    });
    expect(() => game.state.hands[2].cards.pop()).to.throw(TypeError);
    await game.run();
    expect(game.state.hands.map(({ status }) => status)).to.eql(['winner', 'dead', 'dead']);
  });

  for (const view of ['race', 'table']) {
    it(`GA-4 in the ${view} view nothing gives a stage away before its reveal`, async () => {
      const { game } = await mountGame(`${DEAL} view="${view}"`, '');
      const events = record(game, ...STAGE_EVENTS);
      await playTo(game, 'turn');
      game.bet(0, 500);
      await nextTask();
      const everything = JSON.stringify([
        events.map(({ detail }) => detail),
        game.state,
        cardsIn(game),
      ]);
      expect(everything).to.contain('Td').and.not.contain('Tc');

      const shown = () => [
        deepText(deep(game, 'hedge-balance')),
        deepAll(game, 'hedge-hand').map(deepText),
        { ...game.state, busy: false },
      ];
      const before = shown();
      const said = listenTo(game);
      const running = game.run();
      await nextTask();
      await hold(game).reach(100);
      expect([shown(), said, deepAll(game, '.winning, [highlighted]')]).to.eql([before, [], []]);
      await skipUntil(game, running);
      expect([game.state.winMinor, said.length]).to.eql([885, 1]);
      expect(
        deepAll(game, 'hedge-card:is(.winning, [highlighted])').map(({ card }) => card),
      ).to.have.members(['Ac', 'Kd', 'Ah', 'Td', 'Tc']);
    });

    it(`SP-5 in the ${view} view the same events fire in the same order for every motion`, async () => {
      const orders = [];
      for (const motion of ['full', 'reduced', 'none']) {
        const { game } = await mountGame(`${DEAL} view="${view}"`, `motion="${motion}"`);
        const order = [];
        const note = ({ type, detail }) =>
          order.push(`${type} ${detail?.cue ?? detail?.stage ?? ''}`);
        for (const type of STAGE_EVENTS) game.addEventListener(type, note);
        await skipUntil(game, game.run());
        const [first] = deepAll(game, 'hedge-fence-track, hedge-board');
        for (const type of ['hedge-fence-cleared', 'hedge-settled'])
          first.addEventListener(type, note);
        for (let stage = 0; stage < 3; stage++) {
          const running = game.run();
          // In small steps, as frames would come.
          for (let time = 0, held; game.state.busy; time += 100) {
            await nextTask();
            if (!held?.animations.some(({ playState }) => playState !== 'idle'))
              [held, time] = [hold(game), 0];
            await held.reach(time);
          }
          await running;
        }
        orders.push(order);
      }
      expect(orders[0].filter((each) => each.startsWith('hedge-stage-end'))).to.have.length(4);
      expect(orders[1]).to.eql(orders[0]);
      expect(orders[2]).to.eql(orders[0]);
    });
  }

  it('EL-4 events leave the game through shadow roots, but settled, input and change do not', async () => {
    const { provider, game } = await mountGame();
    const host = provider.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).append(game);
    const heard = record(
      host,
      'hedge-stage-end',
      'hedge-settled',
      'hedge-fence-cleared',
      'input',
      'change',
    );
    await game.run();
    await game.run();
    deep(game, 'hedge-settings').open = true;
    await nextTask();
    for (const input of deepAll(game, 'input[type="radio"], input[type="checkbox"]')) input.click();
    expect(provider.settings).to.include({ fastPlay: true, keyboard: true });
    expect(heard.map(({ type }) => type)).to.eql(['hedge-stage-end', 'hedge-stage-end']);
  });

  it('EL-4 a change made by a listener reaches outer listeners last', async () => {
    const { provider, game } = await mountGame();
    await game.run();
    const states = record(provider, 'hedge-state-change');
    const speeds = record(document, 'hedge-speed-change');
    game.addEventListener('hedge-state-change', () => game.bet(1, 100), { once: true });
    provider.addEventListener('hedge-speed-change', () =>
      provider.updateSettings({ gameSpeed: 70 }),
    );
    game.bet(0, 100);
    provider.updateSettings({ gameSpeed: 50 });
    expect(states.map(({ detail }) => detail.balanceMinor)).to.eql([9900, 9800]);
    expect(speeds.map(({ detail }) => detail.gameSpeedScalar)).to.eql([0.5, 0.7]);
  });

  it('GA-2 a game disabled while it waits for min-round-duration does not deal', async () => {
    const { game } = await mountGame(`${DEAL} min-round-duration="5s"`);
    const clock = fakeClock();
    try {
      await playTo(game, 'river');
      void game.run();
      game.disabled = true;
      await clock.advance(5000);
      expect(game.state).to.include({ roundId: 1, busy: false });
    } finally {
      clock.restore();
    }
  });

  it('GS-5 a seed and the same bets give the same cards and balance at every speed', async () => {
    const ends = [];
    for (const speed of ['game-speed="50"', '', 'fast-play']) {
      const { game } = await mountGame('seed="derby" view="table"', speed);
      const states = [];
      for (let stage = 0; stage < 8; stage++) {
        await skipUntil(game, game.run());
        game.bet(stage % 3, 130);
        states.push(game.state);
      }
      ends.push(states);
    }
    expect(ends[0].at(-1).balanceMinor).not.to.equal(10_000);
    expect(ends.slice(1)).to.eql([ends[0], ends[0]]);
  });

  it('GA-9 min-round-duration is real time from deal to deal, whatever the speed', async () => {
    const { game } = await mountGame(`${DEAL} min-round-duration="5s"`, 'motion="none" fast-play');
    const clock = fakeClock();
    try {
      await playTo(game, 'river');
      await clock.advance(2000);
      void game.run();
      await clock.advance(2999);
      expect(game.state).to.include({ roundId: 1, busy: true });
      await clock.advance(1);
      expect(game.state).to.include({ roundId: 2, busy: false });
    } finally {
      clock.restore();
    }
  });

  it('IN-3 each bad attribute gets one error, and the rest still hold', async () => {
    let game;
    const { errors } = await errorsOf(async () => {
      ({ game } = await mountGame(
        'hand-count="9" currency="GPB" fixed-hands="AcKd QsJs" fixed-board="Ac 2d 3d" starting-balance="1.005" min-bet="0,01" max-bet="0.05" chips="0.001"',
      ));
      game.seed = 3;
      await game.run();
    });
    expect(errors.map(({ message }) => /^<hedge-game ([\w-]+)/.exec(message)[1])).to.have.members([
      'hand-count',
      'currency',
      'fixed-board',
      'starting-balance',
      'chips',
    ]);
    expect([
      game.state.hands.length,
      game.bet(1, 1),
      game.bet(1, 5),
      game.state.balanceMinor,
    ]).to.eql([2, true, false, 9999]);
  });

  it('EL-3 new rules carry on the round in play, and a new currency starts afresh', async () => {
    const { game } = await mountGame();
    await playTo(game, 'flop');
    game.bet(0, 500);
    const before = game.state;
    Object.assign(game, { maxBet: 6, handCount: 5, fixedHands: null, fixedBoard: null });
    await game.updateComplete;
    expect([game.state, game.bet(0, 200)]).to.eql([before, false]);
    Object.assign(game, { currency: 'jpy', maxBet: null });
    await game.updateComplete;
    expect(game.state).to.include({ stage: 'idle', balanceMinor: 10_000 });
    expect(deepText(deep(game, 'hedge-balance'))).to.contain('¥10,000');
  });
});
