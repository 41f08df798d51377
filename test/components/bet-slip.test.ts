import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { deep, deepAll, focused, nextTask } from '../support/dom.js';
import { DEAL, listenTo, messageOf, mountGame, playTo } from '../support/game.js';
import { hold, skipUntil } from '../support/motion.js';
import { centreOf, painted, shownText } from '../support/screen.js';

const ALL_ON = `${DEAL} cash-out side-bets`;
const PIECES = `<hedge-bet-slip></hedge-bet-slip><hedge-side-bets></hedge-side-bets>
  <hedge-cash-out-button></hedge-cash-out-button><hedge-message></hedge-message>`;

const partOf = (root, part) => deep(root, `[part~="${part}"]`);
const textsOf = (root, part) => deepAll(root, `[part~="${part}"]`).map(shownText);
const focusedPart = () => focused().part.value;

async function press(root, part) {
  partOf(root, part).focus();
  partOf(root, part).click();
  await painted();
}

/** Returns a game at the flop, in which the dealer holds £10 on the first hand. */
async function backedAtFlop(content = '', attributes = ALL_ON) {
  const { provider, game } = await mountGame(attributes, undefined, content);
  await game.run();
  game.bet(0, 1000);
  await playTo(game, 'flop');
  await painted();
  return { provider, game };
}

describe('<hedge-bet-slip>', () => {
  it('BE-2 lists each bet, and removes only one that the dealer has not taken', async () => {
    const { game } = await backedAtFlop(PIECES);
    [100, 150].forEach((stake) => game.bet(1, stake));
    game.sideBet('flush', 100);
    await painted();
    expect(textsOf(game, 'slip-bet')).to.eql([
      '1 Hand 1 Hole cards £10.00 × 2.33 £23.30 if it wins',
      '2 Hand 2 Flop £2.50 × 2.46 £6.15 if it wins',
      'Flush Flop £1.00 × 2.67 £2.67 if it wins',
    ]);
    expect(deepAll(game, '[part="remove-button"]').map((button) => button.title)).to.eql([
      'Remove bet: Hand 2',
      'Remove bet: Flush',
    ]);
    await press(game, 'remove-button');
    expect([game.state.bets.length, game.state.sideBets.length]).to.eql([1, 1]);
    expect(focusedPart()).to.equal('bet-slip');
  });

  it('BE-2 after the round, it says why each bet and the cash out paid what they did', async () => {
    const { game } = await backedAtFlop(PIECES);
    await game.cashOut();
    game.bet(0, 200);
    game.bet(1, 100);
    await playTo(game, 'river');
    await painted();
    expect(textsOf(game, 'slip-bet')).to.eql([
      '1 Hand 1 Hole cards £10.00 × 2.33 £23.30 Cashed out',
      '1 Hand 1 Turn £2.00 × 1.77 £3.54 Won',
      '2 Hand 2 Turn £1.00 × 3.13 £3.13 Lost',
    ]);
    expect(shownText(partOf(game, 'slip-totals'))).to.equal(
      'Cashed out (Flop) £13.26 Hand 1: £23.30 return × 56.9% chance Total staked £13.00 Total paid £16.80 Result of the round +£3.80',
    );
    expect(messageOf(game)).to.contain('You win £16.80! Includes £13.26 cashed out.');
  });

  it('GA-16 it lists the outs that a small hand leaves out', async () => {
    const { game } = await backedAtFlop(PIECES);
    await playTo(game, 'turn');
    await painted();
    expect(shownText(partOf(game, 'slip-hands'))).to.contain('Straight draw Outs: 6 J♣♦♥ 6♣♦♥');
  });
});

describe('the default layout’s sheet', () => {
  it('BE-2 is rendered only while open, and closes on Escape or when a stage starts', async () => {
    const { provider, game } = await backedAtFlop('', DEAL);
    provider.updateSettings({ keyboard: true });
    expect(deepAll(game, 'hedge-bet-slip, hedge-side-bets, hedge-cash-out-button').length).to.equal(
      0,
    );
    for (const key of ['Escape', 'r']) {
      await press(game, 'slip-button');
      expect([textsOf(game, 'slip-bet').length, focusedPart()]).to.eql([1, 'sheet']);
      await sendKeys({ press: key });
      await nextTask();
      expect([!!deep(game, 'hedge-bet-slip'), focusedPart()]).to.eql([false, 'slip-button']);
    }
  });

  for (const sheet of ['slip', 'side-bets']) {
    it(`GU-8 with the ${sheet} open, there is no axe violation and a refusal is in view`, async () => {
      const { game } = await backedAtFlop();
      await press(game, `${sheet}-button`);
      game.sideBet('flush', 100);
      game.sideBet('flush', 9900);
      await painted();
      expect(shownText(partOf(game, 'sheet'))).to.contain('Your balance is too low');
      await expect(game).to.be.accessible();
    }).timeout(30_000);
  }
});

describe('<hedge-side-bets>', () => {
  it('BE-6 shows the odds, bets the chosen chip, and marks the result', async () => {
    const { game } = await backedAtFlop(PIECES);
    const said = listenTo(game);
    const buttons = deepAll(game, '[part~="side-bet"]');
    expect(buttons.map((button) => button.part.contains('unavailable'))).to.eql(
      game.state.sideOdds.map(({ price }) => !price),
    );
    buttons[5].focus();
    await sendKeys({ press: 'Enter' });
    await painted();
    expect(game.state.sideBets).to.eql([
      { stage: 'flop', category: 'flush', stakeMinor: 100, price: 2.67 },
    ]);
    expect(shownText(deep(buttons[5], '.fit'))).to.equal('Flush 2.67× 36.2% £1');
    expect(said).to.eql(['Side bet: £1.00 on Flush at 2.67.']);
    await playTo(game, 'river');
    expect(textsOf(deep(game, 'hedge-side-bets'), 'won').map((text) => text.split(',')[0])).to.eql([
      'Two pair',
    ]);
  });

  it('BE-6 it and the cash-out button are empty while their features are off', async () => {
    const { game } = await backedAtFlop(PIECES, DEAL);
    expect([...textsOf(game, 'side-bets'), ...textsOf(game, 'cash-out-button')]).to.eql([]);
  });
});

describe('<hedge-cash-out-button>', () => {
  it('BE-4 shows the offer, asks first, and tells the amount before the cards', async () => {
    const { provider, game } = await backedAtFlop();
    expect(textsOf(game, 'cash-out-button')).to.eql(['Cash out £13.26']);
    game.bet(1, 100);
    await press(game, 'cash-out-button');
    expect([
      game.state.busy,
      ...textsOf(game, 'confirming'),
      ...textsOf(game, 'cash-out-note'),
    ]).to.eql([
      false,
      'Confirm £13.26',
      'Press again to take £13.26 now for your £10.00 of bets on hands. The race then runs on. Your new bets of £1.00 are returned. Keep my bets',
    ]);
    provider.motion = 'full';
    await provider.updateComplete;
    const started = new Promise((resolve) => game.addEventListener('hedge-stage-start', resolve));
    partOf(game, 'cash-out-button').click();
    await started;
    await nextTask();
    hold(game);
    expect([game.state.stage, messageOf(game)]).to.eql(['flop', 'Cashed out for £13.26.']);
    await skipUntil(game, game.run());
    expect(game.state).to.include({ stage: 'turn', cashedOutMinor: 1326, balanceMinor: 10_326 });
  });

  it('GA-9 a cash out at a loss is not celebrated, and invites no bet to cover it', async () => {
    const { game } = await mountGame(ALL_ON);
    await game.run();
    game.bet(2, 1000);
    await game.run();
    await game.cashOut();
    await painted();
    expect(messageOf(game)).to.contain('Cashed out for £1.');
    expect([...textsOf(game, 'profit'), ...textsOf(game, 'cover')]).to.eql([]);
  });

  it('BE-4 a double tap does not cash out', async () => {
    const { game } = await backedAtFlop(PIECES);
    const tap = (timeStamp) => {
      const event = new MouseEvent('click', { bubbles: true, composed: true, detail: 1 });
      Object.defineProperty(event, 'timeStamp', { value: timeStamp });
      partOf(game, 'cash-out-button').dispatchEvent(event);
      return game.state.busy;
    };
    expect([1000, 1200, 1900].map(tap)).to.eql([false, false, true]);
  });

  for (const [name, interrupt] of Object.entries({
    Escape: () => sendKeys({ press: 'Escape' }),
    'a press on Keep my bets': (game) => press(game, 'cash-out-cancel-button'),
    'a tap on the explanation': (game) =>
      sendMouse({ type: 'click', position: centreOf(deep(partOf(game, 'cash-out-note'), 'p')) }),
    'a move of focus': (game) => partOf(game, 'bet-slip').focus(),
    'a new bet': (game) => game.bet(1, 100),
    'a new offer': (game) => game.run(),
  })) {
    it(`BE-4 ${name} withdraws the first press`, async () => {
      const { game } = await backedAtFlop(PIECES);
      await press(game, 'cash-out-button');
      await interrupt(game);
      await painted();
      expect(textsOf(game, 'confirming')).to.eql([]);
      await press(game, 'cash-out-button');
      expect([game.state.cashedOutMinor, !!partOf(game, 'confirming')]).to.eql([0, true]);
    });
  }

  it('BE-4 Keep my bets works by pointer and by keyboard, and leaves focus on the offer', async () => {
    const { game } = await backedAtFlop();
    const { state } = game;
    const tap = (part) => sendMouse({ type: 'click', position: centreOf(partOf(game, part)) });
    const byKeyboard = () => sendKeys({ press: 'Tab' }).then(() => sendKeys({ press: 'Enter' }));
    game.scrollIntoView({ block: 'end' });
    for (const decline of [() => tap('cash-out-cancel-button'), byKeyboard]) {
      await tap('cash-out-button');
      await painted();
      expect(textsOf(game, 'cash-out-cancel-button')).to.eql(['Keep my bets']);
      await decline();
      await painted();
      expect([textsOf(game, 'cash-out-note'), focusedPart()]).to.eql([[], 'cash-out-button']);
      expect(game.state).to.equal(state);
    }
  });

  it('BE-4 with no offer, a press says how to get one', async () => {
    const { game } = await mountGame(ALL_ON);
    await game.run();
    await press(game, 'cash-out-button');
    expect(textsOf(game, 'cash-out-note')[0]).to.contain('Back a hand first');
  });
});
