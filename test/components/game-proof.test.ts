import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { DISHONEST_DEALERS, SECRET as secret } from '../support/dishonest-dealers.js';
import { deep, deepAll, errorsOf, nextTask } from '../support/dom.js';
import { listenTo, messageOf, mountGame, playTo } from '../support/game.js';

async function gameWith(dealer) {
  const { game } = await mountGame('dealer="external"');
  game.dealer = dealer;
  await game.refresh();
  return game;
}

const markOf = (game) => deep(game, '[part="settings-button"] [role="img"]');

/** Opens the settings dialog, and returns the check of each past round. */
async function openChecks(game) {
  const settings = deep(game, 'hedge-settings');
  settings.open = true;
  await settings.updateComplete;
  return deepAll(settings, '[part="history"] details');
}

const summaryOf = (details) => details.querySelector('summary').textContent.trim();

describe('a game whose dealer commits to its deals', () => {
  afterEach(() => localStorage.removeItem('hedge:client-seeds'));

  it('FA-4 marks a verified round quietly, and lists its seeds', async () => {
    const dealer = localDealer({ secret });
    await dealer.advance({ roundId: 0, stage: 'idle', bets: [], handCount: 3 });
    const game = await gameWith(dealer);
    await playTo(game, 'river');
    await nextTask();
    expect(Boolean(markOf(game))).to.equal(false);
    await playTo(game, 'river');
    await nextTask();
    expect(markOf(game).getAttribute('aria-label')).to.equal('Deal verified');
    expect(markOf(game).getBoundingClientRect().width).to.be.within(10, 20);
    expect(messageOf(game)).not.to.include('Warning');

    const checks = await openChecks(game);
    expect(checks.map(summaryOf)).to.eql(['Deal verified', 'Deal not checked']);
    const { commitment, serverSeed, clientSeed } = (await dealer.load()).proof;
    checks[0].open = true;
    const values = [...checks[0].querySelectorAll('dd')].map((value) => value.textContent.trim());
    expect(values).to.eql([commitment, serverSeed, clientSeed]);
    const dialog = deep(game, 'dialog[open]');
    expect(dialog.scrollWidth).to.equal(dialog.clientWidth);
    await expect(dialog).to.be.accessible();
  });

  it('FA-4 warns about a failed round on screen, to a screen reader and in an event', async () => {
    const game = await gameWith(DISHONEST_DEALERS['swaps the river card'].open());
    await playTo(game, 'river');
    const said = listenTo(game);
    const { errors } = await errorsOf(() => playTo(game, 'river'));
    await nextTask();
    expect(errors.map(({ code }) => code)).to.eql(['bad-proof']);
    const warning = 'Warning: this deal failed the fairness check.';
    expect(messageOf(game)).to.equal(warning);
    expect(said.join()).to.include(warning);

    await playTo(game, 'river');
    await nextTask();
    expect(markOf(game).getAttribute('aria-label')).to.equal('Deal failed the check');
    expect((await openChecks(game)).map(summaryOf)).to.eql([
      'Deal verified',
      'Deal failed the check',
      'Deal verified',
    ]);
    expect(deep(game, 'dialog[open]').textContent).to.include('Contact the site');
  });

  it('FA-4 shows nothing of this for a plain dealer', async () => {
    const game = await gameWith(localDealer());
    await playTo(game, 'river');
    expect([Boolean(markOf(game)), (await openChecks(game)).length]).to.eql([false, 0]);
  });
});
