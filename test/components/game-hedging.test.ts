import { expect } from '@open-wc/testing';
import { record } from '../support/dom.js';
import { DEAL, listenTo, messageOf, mountGame, playTo } from '../support/game.js';

const BOTH = `${DEAL} cash-out side-bets`;
const detailsOf = (events) => events.map(({ detail }) => detail);

describe('a game with cash out and side bets', () => {
  it('BE-3 the attributes turn each feature on and off, and leave cashOut() a method', async () => {
    const { game } = await mountGame();
    expect(game.state).not.to.have.any.keys('cashOutMinor', 'sideOdds');
    game.setAttribute('cash-out', '');
    game.sideBets = true;
    await game.updateComplete;
    expect(game.state).to.deep.include({ cashOutMinor: 0, sideOdds: [], sideBets: [] });
    expect([game.offersCashOut, typeof game.cashOut]).to.eql([true, 'function']);
    game.setAttribute('cash-out', 'false');
    await game.updateComplete;
    expect(game.state).not.to.have.property('cashOutMinor');
  });

  it('BE-4 cashOut() plays a stage, shows and announces the amount, and counts in the round’s win', async () => {
    const { game } = await mountGame(BOTH);
    const ends = record(game, 'hedge-round-end');
    await game.run();
    game.bet(1, 1000);
    await game.run();
    const { cashOutMinor } = game.state;
    const said = listenTo(game);
    await game.cashOut();
    await game.updateComplete;
    const words = `Cashed out for ${game.formatMoney(cashOutMinor)}.`;
    expect(game.state).to.include({ stage: 'turn', cashedOutMinor: cashOutMinor });
    expect(messageOf(game)).to.include(words);
    expect(said.at(-1)).to.include(words);
    await game.run();
    expect(ends[0].detail).to.include({ stakeMinor: 1000, winMinor: cashOutMinor });
  });

  it('BE-6 sideBet() fires its own cancelable event, and counts in the later events', async () => {
    const { game } = await mountGame(BOTH);
    await game.run();
    const events = record(
      game,
      'hedge-before-bet',
      'hedge-before-side-bet',
      'hedge-bets-placed',
      'hedge-round-end',
    );
    game.addEventListener('hedge-before-side-bet', (event) => event.preventDefault(), {
      once: true,
    });
    expect([game.sideBet('two-pair', 100), game.sideBet('two-pair', 100)]).to.eql([false, true]);
    const { price } = game.state.sideOdds[2];
    await playTo(game, 'river');
    const bet = { category: 'two-pair', stakeMinor: 100, price };
    expect(events[0].type).to.equal('hedge-before-side-bet');
    expect(detailsOf(events)).to.eql([
      bet,
      bet,
      { roundId: 1, stage: 'hole', bets: [], sideBets: [{ stage: 'hole', ...bet }] },
      { roundId: 1, winners: [0], stakeMinor: 100, winMinor: Math.round(100 * price) },
    ]);
  });

  it('BE-2 cancelBets(category) refunds only that side bet', async () => {
    const { game } = await mountGame(BOTH);
    await game.run();
    game.bet(0, 100);
    game.sideBet('pair', 20);
    game.sideBet('flush', 30);
    game.cancelBets('pair');
    expect(game.state.pendingMinor).to.equal(130);
  });

  it('GA-17 the prompt does not say that betting is closed while a side bet is open', async () => {
    const { game } = await mountGame('side-bets fixed-hands="AcAd 7c2d" fixed-board="Ah 9s 9d 3h"');
    await playTo(game, 'turn');
    expect(game.state.hands.map(({ price }) => price)).to.eql([0, 0]);
    expect(messageOf(game)).to.include('Only side bets are open.');
  });

  it('GA-14 a refused side bet or cash out is explained in its own words', async () => {
    const { game } = await mountGame(BOTH);
    const refusals = record(game, 'hedge-refused');
    await game.run();
    game.sideBet('royal-flush', 100);
    game.sideBet('pair', 1);
    await game.cashOut();
    expect(detailsOf(refusals)).to.eql([
      { reason: 'no-such-category', message: 'There is no such side bet.' },
      { reason: 'below-min', message: 'The smallest side bet is £0.10.' },
      { reason: 'no-offer', message: 'There is nothing to cash out now.' },
    ]);
  });
});
