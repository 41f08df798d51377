import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { deep, deepAll, errorsOf, focused, mountIn, nextTask } from '../support/dom.js';
import { DEAL, messageOf, mountGame, playTo } from '../support/game.js';
import { centreOf, painted, shownText } from '../support/screen.js';

const handsOf = (root) => deepAll(root, 'hedge-hand');
const partOf = (hand, part) => deep(hand, `[part~="${part}"]`);
const each = (root, part) => handsOf(root).map((hand) => shownText(partOf(hand, part)));

async function phoneAt(stage, attributes = DEAL, lang = '') {
  const { provider, game } = await mountGame(
    `${attributes} fit="contain" style="height: 590px"`,
    `motion="none" ${lang}`,
    '',
    360,
  );
  await playTo(game, stage);
  return { provider, game };
}

describe('the position on each hand', () => {
  it('BE-1 shows the gain or loss if it wins, and the bet that covers it', async () => {
    const { provider, game } = await phoneAt('hole', `${DEAL} side-bets`);
    game.sideBet('flush', 500);
    await painted();
    expect(deepAll(game, '[part~="position"]').length).to.equal(0);
    game.bet(0, 1000);
    await painted();
    expect(each(game, 'position')).to.eql(['+£13.30', '−£10.00', '−£10.00']);
    expect(handsOf(game).map((hand) => partOf(hand, 'position').part[1])).to.eql([
      'gain',
      'loss',
      'loss',
    ]);
    expect(each(game, 'cover')).to.eql(['', '£5.70 to cover', '£3.30 to cover']);
    expect(deep(handsOf(game)[1], '.unseen').textContent).to.contain(
      '−£10.00 on the round if it wins, £5.70 to cover',
    );
    provider.updateSettings({ potentialWins: false });
    await painted();
    expect(deepAll(game, '[part~="position"], [part~="cover"]').length).to.equal(0);
  });

  it('BE-1 the prompt suggests a hedge, and says when a profit is certain', async () => {
    const { game } = await phoneAt('hole', `${DEAL} side-bets`);
    game.bet(0, 1000);
    await playTo(game, 'flop');
    expect(messageOf(game)).to.contain('Hedge: press another hand');
    game.bet(1, 800);
    game.bet(2, 100);
    await painted();
    expect(each(game, 'position')).to.eql(['+£4.30', '+£0.68', '+£7.54']);
    expect(messageOf(game)).to.contain('Profit locked in');
    game.sideBet('flush', 100);
    await painted();
    expect(messageOf(game)).not.to.contain('Profit locked in');
  });
});

describe('pressing a hand', () => {
  it('GA-7 a tap on its number bets, also when the hand is backed', async () => {
    const { game } = await phoneAt('hole');
    for (let tap = 0; tap < 2; tap++) {
      await painted();
      await sendMouse({
        type: 'click',
        position: centreOf(partOf(handsOf(game)[1], 'runner-number')),
      });
    }
    expect(game.state.bets.map(({ hand }) => hand)).to.eql([1, 1]);
  });

  it('BE-1 the cover in the bet slip stakes that amount, and not the chosen chip', async () => {
    const { game } = await phoneAt('hole', `${DEAL} cash-out`);
    game.bet(0, 1000);
    await playTo(game, 'flop');
    game.chooseChip(2500);
    await painted();
    expect(messageOf(game)).not.to.contain('Hedge');
    partOf(game, 'slip-button').click();
    await painted();
    partOf(deep(game, 'hedge-bet-slip'), 'cover').click();
    await painted();
    partOf(deep(game, 'hedge-bet-slip'), 'cover').click();
    expect(game.state.bets.map(({ stakeMinor }) => stakeMinor)).to.eql([1000, 690, 70]);
    await playTo(game, 'river');
    await painted();
    expect(shownText(deep(game, '.message'))).to.contain(
      'You win £23.30! Result of the round +£5.70',
    );
  });

  it('GA-7 a tap on the cover of a hand bets the chosen chip', async () => {
    const { game } = await phoneAt('hole', `${DEAL} cash-out side-bets`);
    game.bet(0, 1000);
    await painted();
    await sendMouse({ type: 'click', position: centreOf(partOf(handsOf(game)[1], 'cover')) });
    expect(game.state.bets.map(({ stakeMinor }) => stakeMinor)).to.eql([1000, 100]);
  });

  it('GA-17 the second tap of a double tap bets, even on the new Cancel button', async () => {
    const { game } = await phoneAt('hole');
    const tap = (element, timeStamp) => {
      const event = new MouseEvent('click', { bubbles: true, composed: true, detail: 1 });
      element.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      return nextTask();
    };
    const [hand] = handsOf(game);
    await tap(partOf(hand, 'runner-number'), 1000);
    await tap(partOf(hand, 'cancel-button'), 1200);
    expect(game.state.bets).to.have.length(2);
    await tap(partOf(hand, 'cancel-button'), 2000);
    expect(game.state.bets).to.eql([]);
  });

  for (const key of ['r', 'Backspace']) {
    it(`GA-11 when ${key} removes the focused Cancel button, focus moves to its hand`, async () => {
      const { provider, game } = await phoneAt('hole');
      provider.updateSettings({ keyboard: true });
      game.bet(1, 100);
      await nextTask();
      partOf(handsOf(game)[1], 'cancel-button').focus();
      await sendKeys({ press: key });
      await nextTask();
      expect(!!partOf(handsOf(game)[1], 'cancel-button')).to.equal(false);
      expect(handsOf(game).indexOf(focused().getRootNode().host)).to.equal(1);
    });
  }
});

describe('money in Arabic', () => {
  /** Returns the digits and the currency sign, in their order on screen from left to right. */
  function orderOnScreen(element) {
    const text = [...element.childNodes].find((node) => node.data?.includes('£'));
    const leftOf = (index) => {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    };
    return leftOf(text.data.indexOf('£')) < leftOf(text.data.search(/\d/)) ? '£ 0' : '0 £';
  }

  for (const lang of ['ar', 'ar-EG']) {
    it(`GU-9 in ${lang}, every amount has one order and one kind of digit`, async () => {
      const { game } = await mountGame(DEAL, `motion="none" lang="${lang}" dir="rtl"`);
      await game.run();
      game.bet(1, 2600);
      await painted();
      const amounts = deepAll(game, 'dd > span, .signed').filter((each) => each.offsetWidth);
      expect(amounts).to.have.length(7);
      expect(new Set(amounts.map(orderOnScreen)).size).to.equal(1);
      expect(
        deepAll(game)
          .map((each) => each.textContent)
          .join(),
      ).not.to.match(/[\u0660-\u0669]/);
    });
  }
});

describe('outside a game', () => {
  const mount = async (markup) => {
    const { element } = await mountIn(markup);
    await painted();
    return element;
  };

  it('DS-4 a hand shows every state from its attributes', async () => {
    const hand =
      await mount(`<hedge-hand cards="QsJs" board="Ah 3s 9s Td" price="3.13" previous-price="2.46"
      outs="Kc Kh" stake="2,50" position="−14.50" currency="eur" style="width: 260px"></hedge-hand>`);
    const parts = ['holding', 'outs', 'stake', 'position'];
    expect(parts.map((part) => shownText(partOf(hand, part)))).to.eql([
      'Flush draw · Straight draw',
      'Outs: 2 K♣♥',
      '€2.50 × 3.13 Pays €7.82',
      '−€14.50',
    ]);
    expect([!!partOf(hand, 'rising'), !!partOf(hand, 'backed')]).to.eql([true, true]);
  });

  it('DS-4 a table works out the chances, prices, outs and winner from its board', async () => {
    const table = await mount('<hedge-table hands="AcKd QsJs 8h7c" board=""></hedge-table>');
    expect(each(table, 'price')).to.eql([
      '2.33× 41.5% chance',
      '2.77× 34.9% chance',
      '4.04× 24% chance',
    ]);
    table.board = 'Ah 3s 9s Td';
    await painted();
    expect(each(table, 'outs')[2]).to.equal('Outs: 6 J♣♦♥ 6♣♦♥');
    table.board = 'Ah 3s 9s Td 2s';
    await painted();
    expect(each(table, 'price')).to.eql(['Out', 'Winner', 'Out']);
    expect(each(table, 'holding')[1]).to.equal('Flush, queen high');
    table.board = null;
    await painted();
    expect(each(table, 'price')).to.eql(['', '', '']);
  });

  for (const [markup, code] of [
    ['<hedge-hand cards="AcKd" board="Ac 3s 9s"></hedge-hand>', 'repeated-card'],
    ['<hedge-hand cards="AcKd" board="3s 9s"></hedge-hand>', 'bad-board'],
    ['<hedge-hand cards="AcKd" stake="0.001"></hedge-hand>', 'bad-number'],
    ['<hedge-table hands="AcKd QsJs" board="Qs 3s 9s"></hedge-table>', 'repeated-card'],
  ]) {
    it(`DS-4 ${markup} is refused once, and still shows its cards`, async () => {
      let element;
      const { errors } = await errorsOf(async () => (element = await mount(markup)));
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(deep(element, 'hedge-card').card).to.equal('Ac');
    });
  }
});
