import { expect } from '@open-wc/testing';
import { deep, deepAll, deepText, focused, mount, nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, messageOf, mountGame, playTo } from '../support/game.js';
import { hold } from '../support/motion.js';

const figuresOf = (game) =>
  deepAll(deep(game, 'hedge-balance'), 'dd').map((each) => each.textContent.trim());
const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const handOf = (game, index) => deepAll(game, 'hedge-hand')[index];

async function atStage(stage, attributes = '', providerAttributes = undefined) {
  const mounted = await mountGame(`${DEAL} ${attributes}`, providerAttributes);
  await playTo(mounted.game, stage);
  return mounted;
}

describe('betting', () => {
  it('GA-7 a press on a hand stakes the chosen chip at once, and locks the price', async () => {
    const { game } = await atStage('hole');
    deep(game, 'input[aria-label="£5.00"]').click();
    deep(handOf(game, 0), 'button').click();
    await game.run();
    expect(game.state.bets).to.eql([{ stage: 'hole', hand: 0, stakeMinor: 500, price: 2.33 }]);
    expect(game.state.hands[0].price).to.equal(1.7);
    expect(figuresOf(game)).to.eql(['£95.00', '£5.00', '£0.00', '-£5.00']);
    expect(deepText(handOf(game, 0))).to.contain('Pays £11.65');
  });

  for (const [why, attributes, stage, bet, message] of [
    ['under the minimum', 'min-bet="1"', 'hole', [0, 99], 'least you can bet on a hand is £1.00'],
    ['over the maximum', 'max-bet="2"', 'flop', [0, 201], 'at one stage is £2.00'],
    ['over the balance', 'starting-balance="3"', 'turn', [0, 301], 'balance is too low'],
    ['after the river', '', 'river', [0, 100], 'Press New round'],
    ['on no hand', '', 'hole', [3, 100], 'no such hand'],
    ['of part of a penny', '', 'hole', [0, 10.5], 'not a stake'],
  ]) {
    it(`GA-14 a bet ${why} changes nothing, and the player and the host are told why`, async () => {
      const { game } = await atStage(stage, attributes);
      const before = game.state;
      const refused = record(document, 'hedge-refused');
      expect(game.bet(...bet)).to.equal(false);
      await nextTask();
      expect(refused).to.have.length(1);
      expect(refused[0].detail.message).to.contain(message);
      expect(game.state).to.equal(before);
      expect(textOf(deep(game, '[part~="refusal"]'))).to.contain(message);
    });
  }

  it('GA-7 new limits hold at once, and the player is told of a bet that they undo', async () => {
    const { game } = await atStage('hole', 'starting-balance="1000"');
    game.maxBet = 500;
    expect(game.bet(0, 20_000)).to.equal(true);
    Object.assign(game, { maxBet: 1, startingBalance: '1000.00' });
    expect(game.bet(1, 100)).to.equal(true);
    expect(game.state.balanceMinor).to.equal(99_900);
    game.maxBet = 0.5;
    await nextTask();
    expect(messageOf(game)).to.equal(
      'The most you can bet on a hand at one stage is £0.50. Bets returned: £1.00.',
    );
  });

  it('GA-8 a refill always covers a bet', async () => {
    const { game } = await mountGame('min-bet="200" max-bet="500"');
    buttonIn(game, 'hedge-balance').click();
    await nextTask();
    expect(game.state.balanceMinor).to.equal(20_000);
  });

  it('GA-7 a press on an empty seat says how to start', async () => {
    const { game } = await mountGame();
    handOf(game, 0).click();
    await nextTask();
    expect(deep(game, '.notice').textContent.trim()).to.equal('Press Deal to start.');
  });

  it('GA-7 a bet or an undo while busy is refused', async () => {
    const { game } = await atStage('hole');
    game.bet(0, 100);
    const running = game.run();
    expect(game.bet(0, 100)).to.equal(false);
    game.undoBet();
    await running;
    expect(game.state.balanceMinor).to.equal(9900);
  });

  it('GA-7 a host’s own layout shows the refusal too', async () => {
    const { game } = await mountGame(DEAL, undefined, '<hedge-hand index="0"></hedge-hand>');
    await game.run();
    game.bet(0, 1);
    await nextTask();
    expect(messageOf(game)).to.contain('£0.10');
    game.bet(0, 10);
    await nextTask();
    expect(messageOf(game)).to.equal(undefined);
  });

  it('GA-7 Undo and Cancel refund the current stage only', async () => {
    const { game } = await atStage('hole');
    const [undo, cancel] = deepAll(deep(game, 'hedge-chip-rack'), 'button');
    game.bet(0, 100);
    await game.run();
    for (const stake of [10, 20, 40]) game.bet(1, stake);
    const balances = [undo, cancel, undo, cancel].map(
      (button) => (button.click(), game.state.balanceMinor),
    );
    expect(balances).to.eql([9870, 9900, 9900, 9900]);
    await nextTask();
    expect(undo.getAttribute('aria-disabled')).to.equal('true');
  });

  it('GA-7 a host can cancel a bet from hedge-before-bet', async () => {
    const { game } = await atStage('hole');
    const asked = record(game, 'hedge-before-bet');
    game.addEventListener('hedge-before-bet', (event) => event.preventDefault());
    const refused = record(game, 'hedge-refused');
    expect([game.bet(2, 50), game.state.bets, refused]).to.eql([false, [], []]);
    expect(asked.map(({ detail }) => detail)).to.eql([{ hand: 2, stakeMinor: 50, price: 4.04 }]);
  });

  it('GA-6 marks dead and can’t-lose hands, and closes betting on them', async () => {
    const { game } = await mountGame('fixed-hands="AcAd 7h2s" fixed-board="Ah As 9d"');
    await playTo(game, 'flop');
    expect([0, 1].map((index) => deep(handOf(game, index), '.tag').textContent)).to.eql([
      'Can’t lose',
      'Out',
    ]);
    expect([game.bet(0, 100), game.bet(1, 100)]).to.eql([false, false]);
  });

  it('GA-8 at the river each bet is paid, rounded down, and shown with the hand’s name', async () => {
    const { game } = await atStage('hole');
    const ended = record(game, 'hedge-round-end');
    game.bet(0, 50);
    game.bet(1, 100);
    await playTo(game, 'turn');
    game.bet(0, 250);
    await game.run();
    expect(ended[0].detail).to.eql({
      roundId: 1,
      winners: [0],
      stakeMinor: 400,
      winMinor: 116 + 442,
    });
    expect(textOf(deep(handOf(game, 0), '.money'))).to.equal(
      '£0.50 × 2.33 £2.50 × 1.77 Paid £5.58',
    );
    expect(deepText(deep(handOf(game, 0), '.holding'))).to.equal('Two pair, aces and tens');
    await game.run();
    expect(figuresOf(game)).to.eql(['£101.58', '£0.00', '£0.00', '+£1.58']);
  });

  it('GA-8 ten 0.10 chips at 2.76 pay 2.76, as one bet', async () => {
    const { game } = await mountGame('fixed-hands="Kd6c 4h5c QdTs" fixed-board="8c Kh 2h 5d 3d"');
    await game.run();
    for (let press = 0; press < 10; press++) game.bet(0, 10);
    expect(game.state.bets).to.have.length(10);
    await playTo(game, 'river');
    expect(game.state.bets).to.eql([{ stage: 'hole', hand: 0, stakeMinor: 100, price: 2.76 }]);
    expect(game.state).to.include({ winMinor: 276, balanceMinor: 10_176 });
    expect(deepText(handOf(game, 0)))
      .to.contain('£2.76')
      .and.not.contain('£2.70');
  });

  for (const [price, shown] of [
    [1.995, '1.995'],
    [1.9999999, '1.999999'],
    [2.3, '2.30'],
  ]) {
    it(`GA-8 a price of ${price} is shown as ${shown}, never higher`, async () => {
      const hand = await mount(`<hedge-hand cards="AcKd" price="${price}"></hedge-hand>`);
      expect(deepText(hand).match(/\d\.\d+/g)).to.eql([shown, shown]);
    });
  }

  it('GA-8 a tie pays every tied hand in full', async () => {
    const { game } = await mountGame('fixed-hands="AcKd AdKh 8h7c" fixed-board="As 3s 9d Td 2c"');
    await game.run();
    game.bet(1, 100);
    const { price } = game.state.hands[1];
    await playTo(game, 'river');
    expect(game.state.winMinor).to.equal(Math.round(price * 100));
    expect(messageOf(game)).to.contain('Dead heat, hands 1 and 2: Pair of aces.');
  });

  for (const [currency, balance, chips] of [
    ['JPY', '¥10,000', '10 50 100 500 2,500'],
    ['EUR', '€100.00', '0.10 0.50 1 5 25'],
    ['KWD', 'KWD\u00a0100.000', '0.10 0.50 1 5 25'],
  ]) {
    it(`GA-8 ${currency} has its own default balance and chips`, async () => {
      const { game } = await mountGame(`currency="${currency}"`);
      expect(figuresOf(game)[0]).to.equal(balance);
      expect(deepText(deep(game, '[role="radiogroup"]'))).to.equal(chips);
    });
  }

  it('GA-8 play money that runs out can be refilled, and focus is not lost', async () => {
    const { game } = await atStage('hole', 'starting-balance="2"');
    game.bet(1, 200);
    await playTo(game, 'turn');
    expect(buttonIn(game, 'hedge-balance')).to.equal(undefined);
    await playTo(game, 'river');
    const refill = buttonIn(game, 'hedge-balance');
    refill.focus();
    refill.click();
    await nextTask();
    expect(figuresOf(game)).to.eql(['£2.00', '£2.00', '£0.00', '-£2.00']);
    expect(focused().getRootNode().host.localName).to.equal('hedge-balance');
  });

  it('GA-8 money has run out when it no longer covers a chip', async () => {
    const { game } = await atStage('hole', 'starting-balance="5.50" chips="1 5"');
    game.bet(1, 500);
    await playTo(game, 'river');
    buttonIn(game, 'hedge-balance').click();
    await nextTask();
    expect(game.state.balanceMinor).to.equal(550);
  });

  it('GA-7 limits that rule out every chip still leave one to play with', async () => {
    const { game } = await atStage('hole', 'min-bet="50"');
    handOf(game, 0).click();
    expect(game.state.bets.map(({ stakeMinor }) => stakeMinor)).to.eql([5000]);
  });

  for (const [losingStake, message, isCelebrated] of [
    [132, 'You win £2.33!', true],
    [133, '£2.33 returned from £2.33 staked.', false],
  ]) {
    it(`GA-9 "${message}" is ${isCelebrated ? '' : 'not '}celebrated`, async () => {
      const { game } = await atStage('hole');
      const cues = record(game, 'hedge-sound');
      game.bet(0, 100);
      game.bet(1, losingStake);
      await playTo(game, 'river');
      expect(messageOf(game)).to.contain(message);
      expect(cues.some(({ detail }) => detail.cue === 'win')).to.equal(isCelebrated);
      expect(deepAll(game, '.profit').length > 0).to.equal(isCelebrated);
    });
  }

  it('FP-7 the winning hand glows for the win duration, halved by Fast Play', async () => {
    const { game } = await atStage('turn', 'view="table"', 'fast-play');
    void game.run();
    await nextTask();
    await hold(game).reach(140);
    const win = hold(game);
    win.seek(187.5);
    expect(win.length).to.equal(750);
    expect(deepAll(game, '.glow').map((glow) => Math.round(getComputedStyle(glow).opacity))).to.eql(
      [1, 0, 0],
    );
  });
});
