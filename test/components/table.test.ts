import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { deep, deepAll, deepText, errorsOf, mountIn, nextTask, record } from '../support/dom.js';
import { animationsOf, endOf, hold } from '../support/motion.js';

const HANDS = 'AcKd QsJs 8h7c';
const cardsOf = (table) => deepAll(table, 'hedge-card');

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
const distance = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);

async function dealing(providerAttributes, width) {
  const { element: table } = await mountIn(
    '<hedge-table></hedge-table>',
    providerAttributes,
    width,
  );
  table.setAttribute('hands', HANDS);
  await table.updateComplete;
  return { table, held: hold(table) };
}

describe('<hedge-table>', () => {
  for (const width of [320, 1600]) {
    it(`FP-3 deals six cards in 1.2 s or less with Fast Play at ${width} px`, async () => {
      expect((await dealing('fast-play', width)).held.length).to.be.within(1075, 1200);
    });

    it(`FP-4 deals six cards in 2.0 s or more at ${width} px`, async () => {
      expect((await dealing('', width)).held.length).to.be.within(2000, 2300);
    });

    it(`FP-4 card n leaves the shoe at n × stagger, and flies 2 px a ms within limits, at ${width} px`, async () => {
      const { table, held } = await dealing('', width);
      const shoe = deep(table, '.shoe').getBoundingClientRect();
      for (const [order, name] of ['Ac', 'Qs', '8h', 'Kd', 'Js', '7c'].entries()) {
        const card = cardsOf(table).find((each) => each.card === name);
        const leaves = (order + 1) * 300;
        held.seek(leaves - 101);
        expect(getComputedStyle(card).opacity, name).to.equal('0');
        const lands = endOf(card.getAnimations()[0]);
        held.seek(leaves);
        const start = centreOf(card);
        expect(start[0], name).to.be.closeTo(shoe.left, 1);
        expect(start[1], name).to.be.within(shoe.top, shoe.bottom);
        expect(getComputedStyle(deep(card, '.face')).opacity, name).to.equal('0');
        held.seek(lands);
        const path = distance(start, centreOf(card));
        expect(lands - leaves, name).to.be.closeTo(Math.min(500, Math.max(350, path / 2)), 1);
        expect(getComputedStyle(deep(card, '.face')), name).to.include({
          opacity: '1',
          transform: 'none',
        });
      }
    });
  }

  it('FP-7 Fast Play halves every move of the deal', async () => {
    const ends = async (attributes) => (await dealing(attributes, 1600)).held.animations.map(endOf);
    const [normal, fast] = [await ends(''), await ends('fast-play')];
    expect(fast).to.have.length(normal.length);
    for (const [index, end] of fast.entries()) expect(end).to.be.closeTo(normal[index] / 2, 0.01);
  });

  it('EL-2 gathers from hands to none, and cuts between hands', async () => {
    const { element: table } = await mountIn(`<hedge-table hands="${HANDS}"></hedge-table>`);
    const settled = record(table, 'hedge-settled');
    table.hands = [
      ['2c', '2d'],
      ['3c', '3d'],
    ];
    await nextTask();
    expect([animationsOf(table).length, settled.length, cardsOf(table).length]).to.eql([0, 1, 4]);
    table.hands = null;
    await table.updateComplete;
    const held = hold(table);
    expect(held.length).to.equal(500);
    held.seek(400);
    const shoe = deep(table, '.shoe').getBoundingClientRect();
    for (const card of cardsOf(table)) expect(centreOf(card)[0]).to.be.closeTo(shoe.left, 1);
    for (const face of deepAll(table, '.face'))
      expect(getComputedStyle(face).opacity).to.equal('0');
    await held.reach(500);
    expect([settled.length, cardsOf(table).length]).to.eql([2, 0]);
  });

  it('SP-5 with reduced motion the cards fade in where they belong', async () => {
    const { table, held } = await dealing('motion="reduced"');
    const [card] = cardsOf(table);
    held.seek(450);
    expect(Number(getComputedStyle(card).opacity)).to.be.within(0.1, 0.9);
    expect(distance(centreOf(card), centreOf(card.parentElement))).to.be.below(1);
  });

  it('IN-3 refuses a repeated card, once', async () => {
    const { provider, element: table } = await mountIn(
      `<hedge-table hands="${HANDS}"></hedge-table>`,
    );
    const { errors } = await errorsOf(async () => {
      table.hands = 'AcKd AcJs';
      await nextTask();
      provider.gameSpeed = 50;
    });
    expect([errors.map(({ code }) => code), cardsOf(table).length]).to.eql([['repeated-card'], 6]);
  });
});

describe('<hedge-hand>', () => {
  it('EL-1 alone, it shows its own attributes, with the price as its largest figure', async () => {
    const { element: hand } = await mountIn(
      '<hedge-hand cards="A♣ K♦" percent-win="40,5%" percent-draw="1" price="2.3" status="Favourite"></hedge-hand>',
    );
    expect(deep(hand, '.unseen').textContent).to.equal(
      'ace of clubs, king of diamonds, Favourite, 41.5% chance, price 2.30',
    );
    const sizes = deepAll(hand, 'span, b').map((each) =>
      parseFloat(getComputedStyle(each).fontSize),
    );
    expect(parseFloat(getComputedStyle(deep(hand, '.price')).fontSize)).to.equal(
      Math.max(...sizes),
    );
    expect(deep(hand, 'button')).to.equal(undefined);
  });

  it('GA-5 never rounds a live chance to 0%, or an uncertain one to 100%', async () => {
    const { element: hand } = await mountIn('<hedge-hand percent-win="0.02"></hedge-hand>');
    expect(deepText(hand)).to.contain('<0.1%');
    hand.percentWin = 99.97;
    await nextTask();
    expect(deepText(hand)).to.contain('>99.9%');
  });
});
