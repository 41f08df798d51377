import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { SECRET } from '../support/dishonest-dealers.js';
import { deep, deepAll, deepText, errorsOf, mountIn, nextTask } from '../support/dom.js';
import { mountGame, playTo } from '../support/game.js';
import { hold } from '../support/motion.js';
import { painted } from '../support/screen.js';

const HANDS = 'AcKd QsJs 8h7c';
const BOARD = 'Ah 3s 9s Td Tc';
const PIECES = `<hedge-fence-track></hedge-fence-track><hedge-table></hedge-table>
  <hedge-hand index="1"></hedge-hand><hedge-message></hedge-message>
  <hedge-bet-slip></hedge-bet-slip><hedge-side-bets></hedge-side-bets>
  <hedge-cash-out-button></hedge-cash-out-button><hedge-settings></hedge-settings>`;

const lone = async (markup, attributes = 'motion="none"') =>
  (await mountIn(markup, attributes)).element;
const partsOf = (root) => deepAll(root, '[part]').map((element) => element.getAttribute('part'));

/** A piece's words, its size, and the states and paint of everything in it that has a part name. */
function lookOf(piece) {
  const parts = deepAll(piece, '[part]').map((element) => {
    const { color, backgroundColor, backgroundImage, boxShadow, opacity } =
      getComputedStyle(element);
    const paint = [color, backgroundColor, backgroundImage, boxShadow, opacity];
    return [element.getAttribute('part'), element.offsetWidth, ...paint].join();
  });
  return {
    tag: piece.localName,
    // A hand outside a game is no button, so it does not invite a screen reader's user to bet.
    text: deepText(piece).replace(/, bet [£€][\d.]+/gi, ''),
    height: piece.offsetHeight,
    parts,
    cards: deepAll(piece, 'hedge-card').map(({ className }) => className),
    chips: deepAll(piece, '.chip').map(({ dataset }) => dataset.tier),
    celebration: deepAll(piece, '.rays svg, .confetti svg').length,
  };
}

/** Mounts every piece inside a game, and a twin of each outside it. */
async function mountTwins(attributes, deal = `fixed-hands="${HANDS}" fixed-board="${BOARD}"`) {
  const pieces = `<div>${PIECES}</div>`;
  const { game } = await mountGame(`${deal} ${attributes}`, undefined, pieces);
  const originals = [...game.firstElementChild.children];

  /** Each twin is new, so it cannot depend on a stage that it showed before. */
  async function expectSame(bets, more = '', only = '*') {
    const { hands, board } = game.state;
    const round = `hands="${hands.map(({ cards }) => cards.join('')).join(' ')}"
      board="${board.join(' ')}" bets="${bets}" ${attributes} ${more}`;
    const compared = originals.filter((piece) => piece.matches(only));
    const markup = compared.map(({ outerHTML }) => outerHTML.replace('>', ` ${round}>`));
    let twins;
    const { errors } = await errorsOf(async () => {
      twins = await lone(`<div>${markup.join('')}</div>`);
    });
    await painted();
    expect(errors).to.eql([]);
    compared.forEach((piece, index) => {
      const [twin, original] = [twins.children[index], piece].map((each) => {
        const look = lookOf(each);
        return { ...look, text: look.text.replace(/[\da-f]{32,}/g, ({ length }) => length) };
      });
      expect(twin, `${piece.localName} after "${bets}"`).to.eql(original);
    });
    twins.parentElement.remove();
  }
  return { game, expectSame };
}

describe('a round that attributes describe', function () {
  this.timeout(60_000);

  it('DS-4 every piece looks as it does in a game, at each step of a hedged round', async () => {
    const { game, expectSame } = await mountTwins(
      'cash-out side-bets currency="EUR" names="Ann, , Cy"',
    );
    await game.run();
    await expectSame('');

    game.bet(0, 1000);
    game.sideBet('two-pair', 250);
    let bets = '10 on AcKd, 2.50 on two-pair';
    await expectSame(bets);

    await game.run();
    game.bet(0, 500);
    game.bet(1, 100);
    bets += '; flop: 5 on AcKd, 1 on QsJs';
    await expectSame(bets);
    expect(partsOf(game).join(' ').split(' ')).to.include.members(
      'pending open remove-button cancel-button cover gain loss staked rising'.split(' '),
    );

    game.disabled = true;
    await game.updateComplete;
    await expectSame(bets, 'disabled', ':not(hedge-message)');
    game.disabled = false;

    await playTo(game, 'river');
    deep(game, 'hedge-settings').open = true;
    await expectSame(bets, 'open hide-settings="four-hands"');
    expect(partsOf(game).join(' ').split(' ')).to.include.members(
      'won lost profit history'.split(' '),
    );
    expect(lookOf(deep(game, 'hedge-fence-track')).celebration).to.be.above(0);
  });

  it('DS-4 every piece looks as it does in a game, through a cash out', async () => {
    const { game, expectSame } = await mountTwins('cash-out side-bets');
    const button = deep(game, 'hedge-cash-out-button');
    await game.run();
    button.click();
    await expectSame('', 'confirming', button.localName);
    game.bet(2, 1000);
    await game.run();
    game.bet(1, 100);
    await nextTask();
    button.click();
    await expectSame('10 on 8h7c; flop: 1 on QsJs', 'confirming', button.localName);
    expect(deepText(button)).to.contain('Your new bets of £1.00 are returned.');

    await game.cashOut();
    await expectSame('10 on 8h7c; flop: cash out');
    game.bet(0, 200);
    await game.run();
    await expectSame('10 on 8h7c; flop: cash out; turn: 2 on AcKd');
  });

  for (const [name, hands, board, stage, shown] of [
    ['a comeback', 'Kd6c 4h5c QdTs', '8c Kh 2h 5d 5s', 'river', /What a comeback/],
    ['a hand that drops out', HANDS, 'Ah 3s 9d Kc', 'turn', /is out/],
    ['a kicker', 'AcKd AhQs', 'Ad 9s 6d 2h 3c', 'river', /king kicker/],
  ]) {
    it(`DS-4 the track and the table tell of ${name} as they do in a game`, async () => {
      const { game, expectSame } = await mountTwins(
        '',
        `fixed-hands="${hands}" fixed-board="${board}"`,
      );
      await game.run();
      game.bet(1, 100);
      await playTo(game, stage);
      await expectSame(`1 on ${hands.split(' ')[1]}`, '', 'hedge-fence-track, hedge-table');
      expect(deepText(game)).to.match(shown);
    });
  }

  it('DS-4 a message with text follows a result, as the prompt to refill does', async () => {
    const { game, expectSame } = await mountTwins('starting-balance="5"');
    await game.run();
    game.bet(1, 500);
    await playTo(game, 'river');
    const text = deepText(deepAll(deep(game, 'hedge-message'), 'p > span').at(-1));
    expect(text).to.match(/refill/i);
    await expectSame('5 on QsJs', `text="${text}"`, 'hedge-message');
  });

  for (const check of ['verified', 'failed']) {
    it(`DS-4 <hedge-settings deal-check="${check}"> looks as it does in a game`, async () => {
      const { game, expectSame } = await mountTwins('', 'dealer="external" rtp="0.97"');
      const house = localDealer({ secret: SECRET });
      const hide = (table) => ({ ...table, proof: { ...table.proof, commitment: 'f'.repeat(64) } });
      game.dealer =
        check === 'verified'
          ? house
          : { load: () => house.load(), advance: (from) => house.advance(from).then(hide) };
      await errorsOf(() => game.refresh().then(() => playTo(game, 'river')));
      localStorage.removeItem('hedge:client-seeds');
      deep(game, 'hedge-settings').open = true;
      await nextTask();
      expect(deepAll(game, `.shield.${check}`).length).to.be.above(1);
      await expectSame('', `deal-check="${check}"`, 'hedge-settings');
    });
  }

  it('DS-4 a track keeps the winning cards and the celebration secret until the reveal', async () => {
    const track = await lone(
      `<hedge-fence-track hands="${HANDS}" board="Ah 3s 9s Td" bets="10 on AcKd"></hedge-fence-track>`,
      '',
    );
    track.board = BOARD;
    await track.updateComplete;
    const held = hold(track);
    const told = () => [deepAll(track, '.winning').length, lookOf(track).celebration > 0];
    expect(told()).to.eql([0, false]);
    await held.reach(held.length);
    await nextTask();
    expect(told()).to.eql([3, true]);
  });

  it('DS-4 a game overrides these attributes, and a piece that leaves it shows them', async () => {
    const markup = `<hedge-bet-slip hands="2c2d 3c3d" bets="7 on 2c2d"></hedge-bet-slip>`;
    const { provider, game } = await mountGame(undefined, undefined, markup);
    const slip = game.firstElementChild;
    expect(deepText(slip)).not.to.contain('£7.00');
    provider.append(slip);
    await nextTask();
    expect(deepText(slip)).to.contain('£7.00');
  });

  for (const tag of ['bet-slip', 'table', 'fence-track']) {
    it(`DS-4 <hedge-${tag}> reports a bad bet once, and keeps the last good ones`, async () => {
      const piece = await lone(`<hedge-${tag} hands="${HANDS}" bets="7 on AcKd"></hedge-${tag}>`);
      const before = [deepText(piece), partsOf(piece)];
      const { errors } = await errorsOf(async () => {
        piece.bets = '7 on 1';
        await nextTask();
        piece.currency = 'GBP';
        piece.names = [];
      });
      expect(errors.map(({ message }) => message)).to.eql([
        `<hedge-${tag} bets="7 on 1"> Cannot use "1": expected the cards of a hand (AcKd, QsJs or 8h7c), or a category such as flush.`,
      ]);
      expect([deepText(piece), partsOf(piece)]).to.eql(before);

      // Those bets cannot stay on other hands.
      await errorsOf(() => (piece.hands = '2c2d 3c3d'));
      await nextTask();
      expect(partsOf(piece).join()).not.to.match(/backed|slip-bet/);
    });
  }
});
