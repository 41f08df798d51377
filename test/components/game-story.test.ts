import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { localDealer } from '../../src/index.js';
import { deep, deepAll, deepText, focused, nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, listenTo, messageOf, mountGame, playTo } from '../support/game.js';
import { animationsOf, hold, skipUntil } from '../support/motion.js';

const boxOf = (element) => element.getBoundingClientRect();
const textOf = (element) =>
  element?.textContent
    .replace(/\uFE0E/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const handsOf = (game) => deepAll(game, 'hedge-hand');
const eachHand = (game, part) =>
  handsOf(game).map((hand) => textOf(deep(hand, `[part~="${part}"]`)));
const labelOf = (game, index) => textOf(deep(handsOf(game)[index], '.unseen'));
const centreOf = (element) => {
  const { x, y, width, height } = boxOf(element);
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
};

async function gameAt(stage, attributes = DEAL, providerAttributes = undefined, content = '') {
  const { game } = await mountGame(attributes, providerAttributes, content);
  await playTo(game, stage);
  await nextTask();
  return game;
}

async function openSettings(game) {
  const settings = deep(game, 'hedge-settings');
  settings.open = true;
  await nextTask();
  return settings;
}

describe('the story of a hand', () => {
  it('GA-16 from the flop it says what it holds, and at the turn which cards save it', async () => {
    const game = await gameAt('flop');
    expect(eachHand(game, 'holding')).to.eql(['Pair of aces', 'Flush draw', 'High card, ace']);
    await playTo(game, 'turn');
    expect(eachHand(game, 'outs')).to.eql([
      undefined,
      'Outs: 13 ♠ A K 10 8 7 6 5 4 2 K♣♥ 8♣♦',
      'Outs: 6 J♣♦♥ 6♣♦♥',
    ]);
    expect(labelOf(game, 2)).to.contain(
      'price 6.79, down from 26.54, Straight draw, Outs: 6, jack of clubs, jack of diamonds,',
    );
  });

  it('GA-16 a result between hands of one name says what decided it', async () => {
    const game = await gameAt('river', 'fixed-hands="Qd7c 7h5s 4h8h" fixed-board="Ad 6d 2h 6s Js"');
    expect(messageOf(game)).to.equal('Hand 1 wins: Pair of sixes, queen kicker.');
    expect(eachHand(game, 'holding').map((text) => text.split(', ')[1])).to.eql([
      'queen kicker',
      'jack kicker',
      'jack kicker',
    ]);
  });

  it('GA-16 a stake shows the price it was placed at, and the price which way it has moved', async () => {
    const game = await gameAt('hole');
    game.bet(2, 100);
    await playTo(game, 'flop');
    expect(eachHand(game, 'stake')[2]).to.equal('£1 × 4.04 Pays £4.04');
    expect(labelOf(game, 2)).to.contain('price 26.54, up from 4.04').and.contain('£1.00 at 4.04');
    expect(deepAll(game, '[part~="price"]').map(({ part }) => part[1])).to.eql([
      'falling',
      'falling',
      'rising',
    ]);
  });

  it('GA-16 a closed hand says why', async () => {
    const game = await gameAt('turn', 'fixed-hands="AcAd KhKs 8h3c" fixed-board="Ah Kd 2c 7s"');
    expect(eachHand(game, 'holding').map((text) => text.split(' · ')[1])).to.eql([
      'Too likely to win',
      undefined,
      'No card can save it',
    ]);
  });

  it('RE-1 names label the hands and the announcements', async () => {
    const { game } = await mountGame(`${DEAL} names="<b>Ada</b>, Red Rum"`);
    const said = listenTo(game);
    await game.run();
    game.bet(1, 100);
    await nextTask();
    await playTo(game, 'river');
    expect(handsOf(game).map((_, index) => labelOf(game, index).split(',')[0])).to.eql([
      '<b>Ada</b>',
      'Red Rum',
      'Hand 3',
    ]);
    expect(said.join('|')).to.contain('£1.00 on Red Rum at 2.77.').and.contain('<b>Ada</b> wins');
  });
});

describe('taking part', () => {
  it('GA-17 cancelBets(hand) refunds one hand, anything else all, and the player can do the same', async () => {
    const game = await gameAt('hole');
    const backed = () => game.state.bets.map(({ hand }) => hand);
    for (const hand of [0, 1, 2, 1, 0]) game.bet(hand, 100);
    game.cancelBets(1);
    expect(backed()).to.eql([0, 2, 0]);
    await nextTask();
    const cancel = deep(handsOf(game)[0], '[part="cancel-button"]');
    expect(cancel.getAttribute('aria-label')).to.equal('Cancel bets: Hand 1');
    cancel.click();
    expect([backed(), focused().getRootNode().host]).to.eql([[2], handsOf(game)[0]]);
    game.cancelBets(new Event('click'));
    expect(game.state).to.deep.include({ bets: [], balanceMinor: 10_000 });
  });

  it('GA-17 the prompt names the stage, and offers no bet that would be refused', async () => {
    const game = await gameAt('hole', `${DEAL} max-bet="10" starting-balance="10"`);
    const unavailable = () => deepAll(game, '[part~="chip"][part~="unavailable"]').map(textOf);
    expect([messageOf(game), unavailable()]).to.eql([
      'Hole cards · Flop next Press a hand to bet £0.50, then Run.',
      ['25'],
    ]);
    deep(game, 'input[aria-label="£25.00"]').click();
    await nextTask();
    expect(messageOf(game)).to.contain('Pick another chip').and.not.contain('£25');
    expect(labelOf(game, 0)).not.to.contain('Bet £');
    game.bet(0, 1000);
    await playTo(game, 'flop');
    expect([messageOf(game), unavailable().length]).to.eql([
      'Flop · Turn next No more bets can be placed. Press Run.',
      5,
    ]);
  });

  for (const [layout, content] of Object.entries({
    'the default layout': '',
    'a host’s layout': '<hedge-message></hedge-message><hedge-table></hedge-table>',
  })) {
    it(`GA-17 in ${layout}, a tap after the result leaves it as it is, and gives a hint`, async () => {
      const game = await gameAt('river', DEAL, undefined, content);
      handsOf(game)[1].click();
      await nextTask();
      expect([
        textOf(deep(deep(game, 'hedge-message'), 'p')),
        textOf(deep(game, '[part~="refusal"]')),
      ]).to.eql(['Hand 1 wins: Two pair, aces and tens.', 'Press New round to play again.']);
    });
  }

  it('GA-17 the dialog lists the last ten rounds, with cards, bets and returns', async () => {
    const game = await gameAt(
      'hole',
      `${DEAL} view="table"`,
      undefined,
      '<hedge-settings></hedge-settings>',
    );
    for (let round = 1; round <= 11; round++) {
      game.bet(0, round * 100);
      await playTo(game, 'river');
      await game.run();
    }
    const rounds = deepAll(await openSettings(game), '[part="history"] li').map(textOf);
    expect(rounds).to.have.length(10);
    expect(rounds[0]).to.equal(
      'Hand 1 wins: Two pair, aces and tens. You win £25.63! A♥ 3♠ 9♠ 10♦ 10♣ 1 A♣ K♦ 2 Q♠ J♠ 3 8♥ 7♣ £11.00 on hand 1 at 2.33. Paid £25.63',
    );
    expect(rounds[9]).to.contain('£2.00 on hand 1');
  });

  it('GA-9 a chip flies to the hand, and winnings to the balance, which counts up', async () => {
    // The game is paused, because on a busy machine a short flight could end before the test holds it.
    const game = await gameAt('turn', `${DEAL} view="table"`, 'paused');
    game.bet(0, 500);
    await nextTask();
    const rack = deep(game, 'hedge-chip-rack');
    const flight = hold(rack);
    flight.seek(flight.length * 0.9);
    expect(centreOf(deep(rack, '[data-move="chip-3"]'))).to.eql(centreOf(handsOf(game)[0]));

    const running = game.run();
    await nextTask();
    await hold(game).reach(280);
    const balance = deep(game, 'hedge-balance');
    const win = hold(balance);
    const [amount, sums] = ['balance', 'sums'].map((name) =>
      deep(balance, `[data-move="${name}"]`),
    );
    expect(centreOf(deep(balance, '[data-move="chip-0"]'))).to.eql(centreOf(handsOf(game)[0]));
    // The chip must be drawn over the hand. It takes pointer events here, so that it can be hit.
    const chip = deep(balance, '[data-move="chip-0"]');
    chip.style.pointerEvents = 'auto';
    const { x, y, width, height } = boxOf(chip);
    const topmost = game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
    expect(topmost.localName).to.equal('hedge-balance');
    expect([getComputedStyle(amount).opacity, sums.dataset.sums.split('\n')[0]]).to.eql([
      '0',
      '£95.00',
    ]);
    win.seek(win.length * 0.8);
    expect(boxOf(sums).top).to.be.below(boxOf(sums.parentElement).top - 50);
    await skipUntil(game, running);
    expect([getComputedStyle(amount).opacity, textOf(amount), animationsOf(game)]).to.eql([
      '1',
      '£103.85',
      [],
    ]);
  });

  it('GA-10 four hands are neither offered nor dealt where the host has placed three', async () => {
    const seats = [0, 1, 2].map((index) => `<hedge-hand index="${index}"></hedge-hand>`).join('');
    const { provider, game } = await mountGame(
      '',
      undefined,
      `${seats}<hedge-settings></hedge-settings>`,
    );
    provider.updateSettings({ fourHands: true });
    await game.run();
    expect(game.state.hands).to.have.length(3);
    expect(deepText(await openSettings(game))).not.to.contain('Deal four hands');
    game.insertAdjacentHTML('beforeend', '<hedge-hand index="3"></hedge-hand>');
    await playTo(game, 'hole');
    expect(game.state.hands).to.have.length(4);
  });
});

describe('<hedge-message>', () => {
  it('LA-5 is the line of prompts, results and refusals in a host’s layout', async () => {
    const game = await gameAt('hole', DEAL, undefined, '<hedge-message></hedge-message>');
    const { height } = boxOf(game);
    game.bet(0, 1);
    await nextTask();
    expect(deepAll(game, '[part~="refusal"]').map(textOf)).to.eql([
      'The least you can bet on a hand is £0.10.',
    ]);
    await playTo(game, 'river');
    expect([messageOf(game), boxOf(game).height]).to.eql([
      'Hand 1 wins: Two pair, aces and tens.',
      height,
    ]);
  });

  it('LA-5 without one, a refusal appears in the window, by what was pressed', async () => {
    const content = '<div style="height: 3000px"></div><hedge-hand></hedge-hand>';
    const game = await gameAt('river', DEAL, undefined, content);
    const [hand] = handsOf(game);
    hand.scrollIntoView();
    hand.click();
    await nextTask();
    const { top, bottom, left } = boxOf(deep(game, '[part~="refusal"]'));
    expect(Math.min(top, left)).to.be.at.least(0);
    expect(boxOf(hand).top - bottom).to.be.within(0, 20);
    scrollTo(0, 0);
  });
});

describe('the settings dialog', () => {
  it('TH-4 hide-settings leaves settings out, on the game or the tag, and locks none', async () => {
    const own = '<hedge-settings hide-settings="Sound, keyboard"></hedge-settings>';
    const { provider, game } = await mountGame(
      'hide-settings="fast-play game-speed"',
      'fast-play',
      own,
    );
    const labels = deepAll(await openSettings(game), 'label').map(textOf);
    expect(labels).to.eql(['Deal four hands', 'Show potential wins', 'Four-colour deck']);
    expect(provider.resolved.playSpeed).to.equal(0.5);
  });

  it('TH-4 the help states the limits, the rounding and the ranking of hands', async () => {
    const { game } = await mountGame('');
    game.dealer = localDealer({ minBet: 1, maxBet: 40, maxWin: 900 });
    expect(deepText(await openSettings(game))).to.match(
      /from £1\.00 to £40\.00.*£900\.00 at most.*rounded down once.*royal flush, straight flush, four of a kind/,
    );
  });

  it('GA-10 Close stays in reach, and a drag out of it does not close it, but a press outside does', async () => {
    const { game } = await mountGame();
    const settings = await openSettings(game);
    const dialog = deep(settings, 'dialog');
    dialog.style.maxHeight = '200px';
    dialog.scrollTop = 9999;
    expect(boxOf(deep(dialog, '[part="close-button"]')).top).to.be.above(boxOf(dialog).top);
    await sendMouse({ type: 'move', position: centreOf(dialog) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [4, 4] });
    await sendMouse({ type: 'up' });
    expect(settings.open).to.equal(true);
    await sendMouse({ type: 'click', position: [4, 4] });
    expect(settings.open).to.equal(false);
  });
});

describe('branding', () => {
  it('TH-3 named slots are drawn in their places, and are no layout of the host’s', async () => {
    const content = ['logo', 'banner', 'toolbar', 'help'].map(
      (slot) => `<b slot="${slot}">${slot}</b>`,
    );
    const { game } = await mountGame(DEAL, undefined, content.join(''));
    await openSettings(game);
    const places = ['hedge-table', 'hedge-fence-track', '[part="top-bar"]', 'dialog'];
    deep(game, 'dialog').scrollTop = 9999;
    places.forEach((place, index) => {
      const [x, y] = centreOf(game.children[index]);
      const { left, right, top, bottom } = boxOf(deep(game, place));
      expect([x > left && x < right, y > top && y < bottom], place).to.eql([true, true]);
    });
  });

  it('TH-1 the default layout’s parts and their states can be styled from the page', async () => {
    const game = await gameAt('hole');
    game.bet(0, 100);
    await playTo(game, 'river');
    await openSettings(game);
    const parts = [
      'card',
      'hand winner backed runner-1',
      'hand dead',
      'price',
      'felt',
      'chip selected',
      'run-button',
      'balance',
      'message profit',
      'dialog',
      'switch',
      'slider',
      'horse runner-2',
    ];
    game.parentElement.appendChild(document.createElement('style')).textContent = parts
      .map((part, index) => `hedge-game::part(${part}) { z-index: ${index + 100} }`)
      .join('');
    const styled = deepAll(game, '[part]').map((element) => getComputedStyle(element).zIndex - 100);
    expect(parts.filter((_, index) => !styled.includes(index))).to.eql([]);
  });

  it('TH-5 points are whole numbers with no symbol', async () => {
    const game = await gameAt('hole', `${DEAL} currency="Points"`);
    const refused = record(game, 'hedge-refused');
    buttonIn(game, 'hedge-hand').click();
    await nextTask();
    expect([deepAll(game, 'dd').map(textOf), refused]).to.eql([['9,900', '100', '0', '-100'], []]);
  });
});
