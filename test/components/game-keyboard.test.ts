import { expect, oneEvent } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { deep, deepAll, deepText, focused, nextTask } from '../support/dom.js';
import { buttonIn, DEAL, listenTo, mountGame, playTo } from '../support/game.js';
import { skipUntil } from '../support/motion.js';

async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await nextTask();
}

async function shiftTab(times) {
  await sendKeys({ down: 'Shift' });
  await press(...Array(times).fill('Tab'));
  await sendKeys({ up: 'Shift' });
}

const nameOfFocus = () =>
  focused().getAttribute('aria-label') ??
  (focused().querySelector('.unseen') ?? focused()).textContent.trim();

describe('playing by keyboard', () => {
  it('GU-8 a whole round with bets by Tab, Space and Enter, each stage announced once', async () => {
    const { game } = await mountGame(DEAL, '');
    const said = listenTo(game);
    const run = async () => {
      const ended = oneEvent(game, 'hedge-stage-end');
      await press('Enter');
      await skipUntil(game, ended);
      expect(focused()).to.equal(buttonIn(game, 'hedge-run-button'));
    };
    buttonIn(game, 'hedge-settings').focus();
    await press(...Array(8).fill('Tab'));
    expect(nameOfFocus()).to.equal('Deal');
    await run();
    await shiftTab(3);
    await press('ArrowRight');
    await shiftTab(4);
    expect(nameOfFocus()).to.equal(
      'Hand 1, ace of clubs, king of diamonds, Favourite, 41.5% chance, price 2.33, Bet £5.00',
    );
    // A backed hand has its own Cancel, which is a stop too.
    await press(' ', 'Tab', 'Tab', 'Enter', ...Array(5).fill('Tab'), ' ', 'Tab', 'Tab');
    for (let stage = 0; stage < 3; stage++) await run();

    expect(game.state.balanceMinor).to.equal(10_665);
    expect(said).to.eql([
      'Deal. Hand 1: ace of clubs, king of diamonds, Favourite, 41.5% chance, price 2.33. Hand 2: queen of spades, jack of spades, 34.9% chance, price 2.77. Hand 3: eight of hearts, seven of clubs, 24% chance, price 4.04.',
      '£5.00 on hand 1 at 2.33.',
      '£5.00 on hand 2 at 2.77.',
      'Bets returned: £5.00.',
      'Flop: ace of hearts, three of spades, nine of spades. Hand 1: Favourite, 56.9% chance, price 1.70. Hand 2: 39.4% chance, price 2.46. Hand 3: 3.7% chance, price 26.54.',
      'Turn: ten of diamonds. Hand 1: Favourite, 54.8% chance, price 1.77. Hand 2: 31% chance, price 3.13. Hand 3: 14.3% chance, price 6.79.',
      'River: ten of clubs. Hand 1 wins: Two pair, aces and tens. You win £11.65!',
    ]);
  }).timeout(30_000);

  it('GA-11 with keyboard control on, digits bet, Backspace undoes and R runs', async () => {
    const { provider, game } = await mountGame();
    await game.run();
    buttonIn(game, 'hedge-run-button').focus();
    await press('1');
    expect(game.state.bets).to.eql([]);
    provider.updateSettings({ keyboard: true });
    await press('1', '3', '2', 'Backspace', 'r');
    expect([game.state.stage, game.state.bets.map(({ hand }) => hand)]).to.eql(['flop', [0, 2]]);
  });

  it('GA-11 it ignores keys in a text field, in the dialog and outside the game', async () => {
    const { provider, game } = await mountGame(
      DEAL,
      undefined,
      '<input><hedge-settings></hedge-settings>',
    );
    provider.updateSettings({ keyboard: true });
    await game.run();
    provider.appendChild(document.createElement('button')).focus();
    await press('1', 'r');
    game.querySelector('input').focus();
    await press('1', 'r');
    const chat = game
      .appendChild(document.createElement('site-chat'))
      .attachShadow({ mode: 'closed' });
    chat.appendChild(document.createElement('input')).focus();
    await press('1', 'r');
    game.querySelector('hedge-settings').open = true;
    await nextTask();
    await press('1', 'r');
    expect([game.querySelector('input').value, game.state.stage, game.state.bets]).to.eql([
      '1r',
      'hole',
      [],
    ]);
  });

  it('GA-9 a held key never repeats Run', async () => {
    const { provider, game } = await mountGame();
    provider.updateSettings({ keyboard: true });
    const button = buttonIn(game, 'hedge-run-button');
    for (const key of ['r', 'Enter']) {
      const repeat = new KeyboardEvent('keydown', {
        key,
        repeat: true,
        bubbles: true,
        composed: true,
        cancelable: true,
      });
      expect(button.dispatchEvent(repeat), key).to.equal(false);
    }
    await nextTask();
    expect(game.state.stage).to.equal('idle');
  });

  it('GU-8 focus stays in the game when its seat is taken away', async () => {
    const { provider, game } = await mountGame('');
    provider.updateSettings({ fourHands: true });
    await playTo(game, 'river');
    deepAll(game, 'hedge-hand')[3].focus();
    provider.updateSettings({ fourHands: false });
    await game.run();
    expect([game.state.hands.length, nameOfFocus().slice(0, 6)]).to.eql([3, 'Hand 1']);
  });
});

describe('<hedge-settings>', () => {
  const labelsOf = (settings) =>
    deepAll(settings, 'input').map((input) => deepText(input.labels[0]).replace(' 100%', ''));

  async function opened(attributes) {
    const { provider, game } = await mountGame(attributes);
    buttonIn(game, 'hedge-settings').focus();
    await press('Enter');
    return { provider, game, settings: deep(game, 'hedge-settings') };
  }

  it('GA-10 holds all seven settings, live, and how to play', async () => {
    const { provider, game, settings } = await opened('rtp="96.5%"');
    expect(labelsOf(settings)).to.eql([
      'Fast Play',
      'Game speed',
      'Sound',
      'Deal four hands',
      'Show potential wins',
      'Four-colour deck',
      'Keyboard control',
    ]);
    expect(deepText(settings)).to.match(/How to play.*96\.5%/);
    for (const input of deepAll(settings, 'input[type="checkbox"]')) input.click();
    expect(provider.settings).to.eql({
      fastPlay: true,
      gameSpeed: 100,
      sound: true,
      fourHands: true,
      potentialWins: false,
      fourColour: true,
      keyboard: true,
    });
    await nextTask();
    await expect(game).to.be.accessible();
    await game.run();
    game.bet(
      game.state.hands.findIndex(({ price }) => price),
      100,
    );
    await nextTask();
    expect([game.state.hands.length, deepText(game).includes('Pays')]).to.eql([4, false]);
  });

  it('GA-10 leaves out four hands when the host sets them', async () => {
    const { settings } = await opened('hand-count="3"');
    expect(labelsOf(settings)).to.have.length(6).and.not.contain('Deal four hands');
  });

  it('GU-8 Escape closes it and gives focus back', async () => {
    const { settings } = await opened('');
    const closed = oneEvent(deep(settings, 'dialog'), 'close');
    await press('Escape');
    await closed;
    await nextTask();
    expect([settings.hasAttribute('open'), nameOfFocus()]).to.eql([false, 'Settings']);
  });
});
