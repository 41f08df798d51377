import { expect } from '@open-wc/testing';
import { deep, deepAll, deepText, errorsOf, mountIn, nextTask } from '../support/dom.js';
import { DEAL, mountGame, playTo } from '../support/game.js';

const lone = async (markup, attributes = '') =>
  (await mountIn(markup, `motion="none" ${attributes}`)).element;
const partsOf = (root) => deepAll(root, '[part]').map((element) => element.getAttribute('part'));
/** All that a control shows: its words, its parts with their states, and what can be pressed. */
const lookOf = (piece) => [
  deepText(piece),
  partsOf(piece),
  deepAll(piece, 'button').map((button) => button.getAttribute('aria-disabled')),
];

function emphasisOf(card) {
  const styles = [card, deep(card, '[part=card]')].map((element) => getComputedStyle(element));
  if (styles.some(({ outlineStyle }) => outlineStyle === 'solid')) return 'ringed';
  return styles.some(({ filter }) => filter !== 'none') ? 'dark' : 'plain';
}
const emphasesIn = (root) => deepAll(root, 'hedge-card').map(emphasisOf);

describe('cards outside a game', () => {
  it('DS-4 a card takes highlighted and dimmed', async () => {
    const row = await lone(`<div>
      <hedge-card card="Ah"></hedge-card>
      <hedge-card card="Ah" highlighted></hedge-card>
      <hedge-card card="Ah" dimmed></hedge-card>
    </div>`);
    expect(emphasesIn(row)).to.eql(['plain', 'ringed', 'dark']);
  });

  for (const [tag, cards] of [
    ['hedge-board', 'cards="Ah 3s 9s Td Tc"'],
    ['hedge-fence-track', 'hands="AcKd QsJs" board="Ah 3s 9s Td Tc"'],
  ]) {
    it(`DS-4 <${tag} highlight> looks like the end of a round, and a game overrides it`, async () => {
      const expected = ['ringed', 'dark', 'dark', 'ringed', 'ringed'];
      const view = await lone(`<${tag} ${cards} highlight="A♣ K♦ A♥ 10d 10c"></${tag}>`);
      expect(emphasesIn(view)).to.eql(expected);
      view.highlight = '';
      await nextTask();
      expect(emphasesIn(view)).to.eql(expected.map(() => 'plain'));

      const { game } = await mountGame(DEAL, undefined, `<${tag} highlight="3s"></${tag}>`);
      await playTo(game, 'turn');
      expect([...new Set(emphasesIn(game))]).to.eql(['plain']);
      await playTo(game, 'river');
      expect(emphasesIn(game)).to.eql(expected);
    });
  }

  it('DS-4 a track marks the hands in backed', async () => {
    const track = await lone(
      '<hedge-fence-track hands="AcKd QsJs 8h7c" backed="0,2"></hedge-fence-track>',
    );
    expect(partsOf(track).filter((part) => part.includes('backed'))).to.eql([
      'horse runner-1 backed',
      'horse runner-3 backed',
    ]);
  });
});

describe('<hedge-chip>', () => {
  const paintOf = (root) =>
    deepAll(root, '.labelled').map((chip) => [
      deepText(chip),
      getComputedStyle(chip).backgroundImage,
    ]);

  for (const [chips, values] of [
    ['', ['0.1', '0,50', '1', '5', '25']],
    ['chips="2 20 200 20000"', ['2', '20', '200', '20000']],
  ]) {
    it(`DS-4 has the face and the colour of the rack’s chip, for ${values}`, async () => {
      const tags = values.map((value) => `<hedge-chip value="${value}" ${chips}></hedge-chip>`);
      const row = await lone(`<div>${tags.join('')}</div>`);
      const { game } = await mountGame(chips, undefined, '<hedge-chip-rack></hedge-chip-rack>');
      expect(paintOf(row)).to.eql(paintOf(game));
      expect(new Set(paintOf(row).map(([, paint]) => paint)).size).to.equal(values.length);
    });
  }

  it('DS-4 is a named picture, as tall as it is wide, in the colour of its token', async () => {
    const chip = await lone(
      '<hedge-chip value="5" style="width: 90px; --hedge-color-chip-4: rgb(1, 2, 3)"></hedge-chip>',
    );
    expect(deep(chip, '.chip').getBoundingClientRect()).to.include({ width: 90, height: 90 });
    expect(paintOf(chip)[0][1]).to.contain('rgb(1, 2, 3)');
    expect(deep(chip, '[role=img]').ariaLabel).to.equal('Chip worth 5');
    await expect(chip).to.be.accessible();
  });
});

describe('<hedge-horse>', () => {
  const coloursOf = (lane) =>
    ['--_silk', '--_coat', '--_cap'].map((name) => getComputedStyle(lane).getPropertyValue(name));

  it('DS-4 has the number, the coat and the silks of that lane in the race', async () => {
    const track = await lone('<hedge-fence-track hands="AcKd QsJs 8h7c"></hedge-fence-track>');
    const horse = await lone('<hedge-horse number="2"></hedge-horse>');
    expect(coloursOf(deep(horse, '.lane'))).to.eql(coloursOf(deep(track, '.lane[data-silk="1"]')));
    expect([deepText(horse), deep(horse, '[role=img]').ariaLabel]).to.eql(['2', 'Horse 2']);

    horse.style.setProperty('--hedge-color-silk-2', 'rgb(1, 2, 3)');
    const fills = deepAll(horse, 'path').map((path) => getComputedStyle(path).fill);
    expect(fills).to.include('rgb(1, 2, 3)');
    await expect(horse).to.be.accessible();
  });

  it('DS-4 every pose is a different drawing, and fits the tag’s box', async () => {
    const horse = await lone('<hedge-horse style="width: 280px"></hedge-horse>');
    const drawings = new Set();
    for (const pose of ['gallop', 'stand', 'jump', 'stumble', 'victory']) {
      horse.pose = pose;
      await horse.updateComplete;
      drawings.add(deep(horse, 'path').getAttribute('d'));
      const [box, art] = [horse, deep(horse, 'g')].map((each) => each.getBoundingClientRect());
      const past = [
        box.left - art.left,
        art.right - box.right,
        box.top - art.top,
        art.bottom - box.bottom,
      ];
      expect(Math.max(...past), pose).to.be.at.most(0);
      expect(art.width, pose).to.be.above(180);
    }
    expect(drawings.size).to.equal(5);
  });

  it('DS-4 refuses a number that no horse has, and keeps the last one', async () => {
    const horse = await lone('<hedge-horse number="10"></hedge-horse>');
    const { errors } = await errorsOf(() => horse.setAttribute('number', '0'));
    expect(errors[0].message).to.contain('a whole number from 1 to 10');
    expect(deepText(horse)).to.equal('10');
  });
});

describe('controls outside a game', () => {
  const CONTROLS = ['hedge-balance', 'hedge-chip-rack', 'hedge-run-button'];
  const markupOf = (attributes) =>
    CONTROLS.map((tag, index) => `<${tag} ${attributes[index]}></${tag}>`).join('');

  async function expectMockUp(game, ...attributes) {
    await nextTask();
    const mockUp = await lone(`<div>${markupOf(attributes)}</div>`);
    expect([...mockUp.children].map(lookOf)).to.eql([...game.children].map(lookOf));
  }

  it('DS-4 attributes give each look of a round, and a game overrides them', async () => {
    const ignored = ['balance="1" can-refill', 'chips="7" can-undo', 'activity="failed"'];
    const attributes = `${DEAL} currency="EUR" starting-balance="10"`;
    const { game } = await mountGame(attributes, undefined, markupOf(ignored));
    const rack = 'currency="EUR" selected="1"';
    await expectMockUp(
      game,
      'currency="EUR" balance="10"',
      `${rack} unavailable="25"`,
      'stage="idle"',
    );

    await game.run();
    game.bet(0, 750);
    await expectMockUp(
      game,
      'currency="EUR" balance="2,50" stake="7.5" net="-7.50"',
      `${rack} unavailable="5 25" can-undo`,
      'stage="hole"',
    );

    await playTo(game, 'river');
    const [balance, win] = [game.state.balanceMinor / 100, game.state.winMinor / 100];
    const net = (game.state.winMinor - 750) / 100;
    expect(partsOf(game)).to.include('figure profit');
    await expectMockUp(
      game,
      `currency="EUR" balance="${balance}" stake="7.5" win="${win}" net="${net}"`,
      `${rack} unavailable="25"`,
      'stage="river"',
    );
  });

  it('DS-4 attributes give the look of a player who has run out of money', async () => {
    const { game } = await mountGame('starting-balance="0"', undefined, markupOf(['', '', '']));
    await expectMockUp(
      game,
      'balance="0" can-refill',
      'selected="1" unavailable="0.1 0.5 1 5 25"',
      'activity="ready"',
    );
  });

  for (const [attributes, label, isUnavailable] of [
    ['', 'Deal', true],
    ['stage="flop" activity="playing"', 'Run', true],
    ['activity="waiting"', 'Waiting…', true],
    ['activity="failed"', 'Try again', false],
  ]) {
    it(`DS-4 <hedge-run-button ${attributes}> says ${label}`, async () => {
      const button = await lone(`<hedge-run-button ${attributes}></hedge-run-button>`);
      expect([deepText(button), partsOf(button)[0].includes('unavailable')]).to.eql([
        label,
        isUnavailable,
      ]);
    });
  }

  it('DS-4 attributes give each look of the message and of the cash-out button', async () => {
    const pieces = '<hedge-message></hedge-message><hedge-cash-out-button></hedge-cash-out-button>';
    const { game } = await mountGame(`${DEAL} cash-out`, undefined, pieces);
    const [message, button] = game.children;
    async function expectSame(piece, attributes) {
      await nextTask();
      const copy = await lone(`<${piece.localName} ${attributes()}></${piece.localName}>`);
      const paintOf = (each) => getComputedStyle(deep(each, '[part]')).background;
      expect([lookOf(copy), paintOf(copy)]).to.eql([lookOf(piece), paintOf(piece)]);
    }
    const words = (kind) => () => {
      const [text, heading = ''] = deepAll(message, 'p > span').map(deepText).reverse();
      return `kind="${kind}" heading="${heading}" text="${text}"`;
    };

    await game.run();
    await expectSame(message, words('prompt'));
    game.bet(0, 1);
    await expectSame(message, words('refusal'));
    game.bet(0, 500);
    await game.run();
    const amount = game.state.cashOutMinor / 100;
    await expectSame(button, () => `offer="${amount}"`);
    await game.cashOut();
    await expectSame(button, () => `cashed-out="${amount}"`);
    await game.run();
    await expectSame(message, words('profit'));
    await playTo(game, 'river');
    await expectSame(message, words('result'));

    const confirming = await lone(
      '<hedge-cash-out-button offer="5" confirming></hedge-cash-out-button>',
    );
    expect(partsOf(confirming)).to.eql(['cash-out-button confirming']);
  });

  it('DS-4 an amount with more decimals than its currency is reported once', async () => {
    const { errors } = await errorsOf(async () => {
      const balance = await lone('<hedge-balance balance="1.5" currency="JPY"></hedge-balance>');
      balance.stake = 2;
    });
    expect(errors.map(({ code }) => code)).to.eql(['bad-number']);
  });
});
