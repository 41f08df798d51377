import { expect } from '@open-wc/testing';
import { deep, deepAll, errorsOf, nextTask, record } from '../support/dom.js';
import { DEAL, mountGame } from '../support/game.js';

describe('requests to a game', () => {
  it('EL-3 an attribute that is set just before run() or bet() applies to that call', async () => {
    const { game } = await mountGame('');
    game.setAttribute('hand-count', '5');
    await game.run();
    expect(game.state.hands).to.have.length(5);

    const refusals = record(game, 'hedge-refused');
    const open = game.state.hands.findIndex(({ price }) => price);
    game.setAttribute('max-bet', '1');
    expect(game.bet(open, 101)).to.equal(false);
    game.setAttribute('disabled', '');
    expect(game.bet(open, 100)).to.equal(false);
    expect(refusals.map(({ detail }) => detail.reason)).to.eql(['above-max', 'disabled']);
  });

  it('IN-3 an attribute that is refused just before a call is reported before that call’s events', async () => {
    const { game } = await mountGame();
    const events = record(game, 'hedge-error', 'hedge-state-change');
    await errorsOf(() => {
      game.setAttribute('min-bet', '500');
      const running = game.run();
      expect(events.map(({ type }) => type)).to.eql(['hedge-error', 'hedge-state-change']);
      return running;
    });
  });

  it('EL-3 a property that a listener sets while the game updates takes effect', async () => {
    const { game } = await mountGame();
    game.addEventListener('hedge-state-change', () => (game.startingBalance = 7), { once: true });
    game.currency = 'EUR';
    await nextTask();
    expect(game.state).to.include({ currency: 'EUR', balanceMinor: 700 });
  });

  it('EL-1 a hand in a game shows the game’s cards, and not its own', async () => {
    const content = '<hedge-table><hedge-hand index="1" cards="2c2d"></hedge-hand></hedge-table>';
    const { game } = await mountGame(DEAL, 'motion="none"', content);
    await game.run();
    await nextTask();
    const cards = deepAll(deep(game, 'hedge-hand[cards]'), 'hedge-card');
    expect(cards.map(({ card }) => card)).to.eql(['Qs', 'Js']);
  });
});
