import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { deep, deepAll, errorsOf, mountIn, nextTask, record } from '../support/dom.js';
import { animationsOf, hold } from '../support/motion.js';

const labelOf = (card) => deep(card, '[role="img"]')?.getAttribute('aria-label');

/** How much of its width a side shows. */
function shown(card, side) {
  const element = deep(card, side);
  const share = element.getBoundingClientRect().width / card.getBoundingClientRect().width;
  return share * Number(getComputedStyle(element).opacity);
}

describe('<hedge-card>', () => {
  for (const [attributes, length] of [
    ['', 280],
    ['fast-play', 140],
  ]) {
    it(`FP-5 flips in ${length} ms, half to close and half to open`, async () => {
      const { element: card } = await mountIn(
        '<hedge-card card="Qh" face-down></hedge-card>',
        attributes,
      );
      expect(deep(card, '[data-suit]')).to.equal(undefined);
      card.faceDown = false;
      await card.updateComplete;
      const held = hold(card);
      expect(held.length).to.equal(length);
      for (let time = 0; time < length / 2; time += 10) {
        held.seek(time);
        expect([shown(card, '.face'), shown(card, '.back') > 0], `${time} ms`).to.eql([0, true]);
      }
      held.seek(length * 0.75);
      expect(shown(card, '.back')).to.equal(0);
      expect(shown(card, '.face')).to.be.within(0.3, 0.9);
      await held.reach(length);
      expect([shown(card, '.face'), labelOf(card)]).to.eql([1, 'queen of hearts']);
    });
  }

  it('EL-2 shows its first state at once, and cuts to another card', async () => {
    const { element: card } = await mountIn('<hedge-card card="10♦"></hedge-card>');
    expect([labelOf(card), animationsOf(card).length]).to.eql(['ten of diamonds', 0]);
    const settled = record(card, 'hedge-settled');
    card.card = '2c';
    await card.updateComplete;
    expect([labelOf(card), animationsOf(card).length, settled.length]).to.eql([
      'two of clubs',
      0,
      1,
    ]);
  });

  it('EL-2 changes made in one task count as one', async () => {
    const { element: card } = await mountIn('<hedge-card card="As"></hedge-card>');
    const settled = record(card, 'hedge-settled');
    card.faceDown = true;
    card.faceDown = false;
    await nextTask();
    expect([animationsOf(card).length, settled.length]).to.eql([0, 0]);
  });

  it('EL-2 a change that draws nothing new settles too', async () => {
    const { element: card } = await mountIn('<hedge-card card="As" face-down></hedge-card>');
    const settled = record(card, 'hedge-settled');
    card.card = 'Kd';
    await nextTask();
    expect(settled).to.have.length(1);
  });

  it('IN-1 ?? is face down, and a card turned down takes its face away', async () => {
    const { element: card } = await mountIn('<hedge-card card="As"></hedge-card>');
    card.card = '??';
    await card.updateComplete;
    await hold(card).reach(280);
    expect([labelOf(card), deep(card, '[data-suit]')]).to.eql(['Face-down card', undefined]);
  });

  it('IN-3 keeps its last good card, and says once what it expected', async () => {
    const { element: card } = await mountIn('<hedge-card card="As"></hedge-card>');
    const { errors, lines } = await errorsOf(() => card.setAttribute('card', 'Zz'));
    expect(labelOf(card)).to.equal('ace of spades');
    expect(errors.map(({ code }) => code)).to.eql(['bad-card']);
    expect(lines).to.have.length(1);
    expect(lines[0]).to.match(/^<hedge-card card="Zz">.*expected a rank/);
  });

  for (const width of [30, 200]) {
    it(`draws twelve different court figures at ${width} px, each inside its card`, async () => {
      const courts = [...'JQK'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
      const { provider } = await mountIn(
        courts
          .map((card) => `<hedge-card card="${card}" style="width: ${width}px"></hedge-card>`)
          .join(''),
      );
      const drawings = [...provider.children].map((card) => {
        const figure = deepAll(card, '[data-hair]').find(
          (each) => each.getBoundingClientRect().width,
        );
        const [inner, outer] = [figure, card].map((each) => each.getBoundingClientRect());
        expect(inner.width, card.card).to.be.above(width / 2);
        const overhang = [
          outer.left - inner.left,
          inner.right - outer.right,
          outer.top - inner.top,
          inner.bottom - outer.bottom,
        ];
        expect(Math.max(...overhang), card.card).to.be.below(1);
        return figure.innerHTML;
      });
      expect(new Set(drawings).size).to.equal(12);
    });
  }

  it('GA-10 the four-colour deck gives each suit its own colour', async () => {
    const { provider } = await mountIn(
      [...'cdhs'].map((suit) => `<hedge-card card="5${suit}"></hedge-card>`).join(''),
    );
    const colours = () =>
      new Set(deepAll(provider, '[data-suit]').map((art) => getComputedStyle(art).color)).size;
    expect(colours()).to.equal(2);
    provider.updateSettings({ fourColour: true });
    await nextTask();
    expect(colours()).to.equal(4);
  });
});

describe('<hedge-board>', () => {
  const cardsOf = (board) =>
    deepAll(board, 'hedge-card')
      .map(({ card }) => card)
      .join(' ');

  it('EL-2 flips the next stage’s cards only, and cuts on any other change', async () => {
    const { element: board } = await mountIn('<hedge-board cards="Ah 3s 9d"></hedge-board>');
    expect(cardsOf(board)).to.equal('Ah 3s 9d ?? ??');
    board.cards = ['Ah', '3s', '9d', 'Tc'];
    await board.updateComplete;
    const moving = deepAll(board, 'hedge-card').map((card) => animationsOf(card).length > 0);
    expect([moving, hold(board).length]).to.eql([[false, false, false, true, false], 280]);
    for (const cards of ['2h 3s 9d Tc Jc', '', 'Ah 3s 9d Tc']) {
      board.cards = cards;
      await nextTask();
      expect(animationsOf(board), cards).to.eql([]);
    }
  });

  it('EL-2 a new step completes the running one, then plays', async () => {
    const { element: board } = await mountIn('<hedge-board></hedge-board>');
    const settled = record(board, 'hedge-settled');
    board.cards = 'Ah 3s 9d';
    await board.updateComplete;
    hold(board);
    board.cards = 'Ah 3s 9d Tc';
    await board.updateComplete;
    const held = hold(board);
    await nextTask();
    expect(settled).to.have.length(1);
    expect(deepAll(board, 'hedge-card').map((card) => Math.round(shown(card, '.face')))).to.eql([
      1, 1, 1, 0, 0,
    ]);
    await held.reach(held.length);
    expect(settled).to.have.length(2);
  });

  it('IN-3 refuses a board of two, and keeps the last', async () => {
    const { element: board } = await mountIn('<hedge-board cards="Ah 3s 9d"></hedge-board>');
    const { errors } = await errorsOf(() => (board.cards = 'Ah 3s'));
    expect([errors.map(({ code }) => code), cardsOf(board)]).to.eql([
      ['bad-board'],
      'Ah 3s 9d ?? ??',
    ]);
  });
});
