import { expect, nextFrame } from '@open-wc/testing';
import '../../src/i18n/languages/ar.js';
import '../../src/i18n/languages/de.js';
import '../../src/i18n/languages/es.js';
import '../../src/i18n/languages/fr.js';
import '../../src/i18n/languages/pt.js';
import { cutText } from '../support/cut-text.js';
import { deep, deepAll, deepText, mountIn } from '../support/dom.js';
import { DEAL, mountGame, playTo } from '../support/game.js';

const boxOf = (element) => element.getBoundingClientRect();
/** Text is fitted between a frame's layout and its paint. */
const painted = () => nextFrame().then(nextFrame);

function expectInside(game) {
  const outer = boxOf(game);
  const pieces = 'hedge-fence-track, hedge-board, hedge-hand, hedge-message, button, input, dd';
  for (const piece of deepAll(game, pieces)) {
    const { left, right, top, bottom, width, height } = boxOf(piece);
    const past = [outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom];
    expect(Math.max(...past), piece.localName).to.be.at.most(0.5);
    if (piece.matches('button, input')) expect(Math.min(width, height)).to.be.at.least(23.9);
  }
  expect([game.scrollWidth, game.scrollHeight]).to.eql([game.clientWidth, game.clientHeight]);
}

describe('the default layout’s size', () => {
  it('LA-1 does not depend on the number of hands, and is within the window', async () => {
    const { game } = await mountGame('', undefined, '', 700);
    const heights = new Set();
    for (const handCount of [2, 3, 4, 5, 6]) {
      game.handCount = handCount;
      await game.updateComplete;
      heights.add(boxOf(game).height);
    }
    expect([...heights]).to.eql([Math.min(460, innerHeight - 16)]);
  });

  it('RA-5 hides the caption only where five or six hands leave the race too small', async () => {
    const shown = [];
    for (const height of [356, 480]) {
      const { game } = await mountGame(
        `fit="contain" seed="5" hand-count="6" style="width: 320px; height: ${height}px"`,
      );
      for (const stage of ['hole', 'river']) {
        await playTo(game, stage);
        await painted();
        shown.push(boxOf(deep(game, '[part="caption"]')).width > 0);
      }
    }
    expect(shown).to.eql([false, false, true, true]);
  });

  for (const [width, height] of [
    [320, 480],
    [568, 300],
    [520, 340],
    [500, 300],
    [480, 480],
    [1400, 320],
    [700, 1100],
  ]) {
    it(`LA-2 fit="contain" fills ${width} × ${height}, with nothing outside or cut`, async () => {
      const { game } = await mountGame(
        `fit="contain" seed="5" hand-count="6" style="width: ${width}px; height: ${height}px"`,
      );
      await playTo(game, 'turn');
      game.bet(3, 100);
      for (const view of ['race', 'table']) {
        game.view = view;
        await painted();
        expect(boxOf(deep(game, '.frame'))).to.include({ width, height });
        expectInside(game);
        expect(cutText(game)).to.eql([]);
      }
    });
  }

  it('LA-2 eight chips stay in the tray, clear of Undo', async () => {
    const { game } = await mountGame(
      'fit="contain" chips="0.1 0.2 0.5 1 2 5 10 25" style="width: 320px; height: 480px"',
    );
    const { left } = boxOf(deep(game, '[part="undo-button"]'));
    expect(Math.max(...deepAll(game, 'input').map((chip) => boxOf(chip).right))).to.be.at.most(
      left,
    );
    expectInside(game);
  });

  for (const [parent, own, height] of [
    ['', '', null],
    ['', 'display: block; height: 400px', 400],
    ['', 'aspect-ratio: 2', 300],
    ['', 'max-height: 350px', 350],
    ['display: flex; flex-direction: column; height: 380px', 'flex: 1', 380],
    ['display: grid; grid-template-rows: 1fr; height: 900px', '', 900],
    ['position: relative; height: 320px', 'position: absolute; inset: 0', 320],
  ]) {
    it(`LA-2 it takes its height from "${parent} > ${own}", or else the window`, async () => {
      const markup = `<div style="${parent}"><hedge-game fit="Contain" style="${own}"></hedge-game></div>`;
      const { element } = await mountIn(markup, '', 600);
      expect(boxOf(deep(element, '.frame'))).to.include({
        width: 600,
        height: height ?? innerHeight,
      });
    });
  }
});

describe('text at 304 px', () => {
  const RICH = 'starting-balance="9999999" max-bet="999999"';
  const ROUNDS = [
    // Six hands: draws, outs and a long shot.
    [`${RICH} currency="SAR" seed="5" hand-count="6"`, 12_345_678],
    // One hand cannot lose from the turn on.
    [`currency="CHF" fixed-hands="7c7d AhKh 6s6d 2c2h" fixed-board="7h 6c 7s 3s 6h"`, 1055],
    // A dead heat of long names, in a currency with three decimals.
    [
      `${RICH} currency="KWD" view="table" names="Northern Lights Express, Donaudampfschifffahrtskapitän" fixed-hands="9c8d 9d8h AcKc" fixed-board="9s 8s 2d 3h 4c"`,
      7_654_321,
    ],
  ];

  for (const lang of ['en', 'de', 'es', 'fr', 'pt', 'ar']) {
    it(`LA-3 no figure, name or result is cut in ${lang}`, async () => {
      const dir = lang === 'ar' ? 'rtl' : 'ltr';
      for (const [attributes, stakeMinor] of ROUNDS) {
        const { game } = await mountGame(
          attributes,
          `motion="none" lang="${lang}" dir="${dir}"`,
          '',
          304,
        );
        for (const stage of ['hole', 'flop', 'turn', 'river']) {
          await game.run();
          game.state.hands.forEach((_, hand) => game.bet(hand, stakeMinor));
          await painted();
          expect(cutText(game), `${attributes} at the ${stage}`).to.eql([]);
        }
        game.remove();
      }
    }).timeout(60_000);
  }

  it('LA-3 nor in a layout of the host’s own, where 1,078.68 was once "078.68"', async () => {
    const { game } = await mountGame(
      'currency="SAR" fixed-hands="7c7d AhKh 6s6d" fixed-board="7h 6c 2d 3s 6h"',
      'motion="none" lang="ar-u-nu-latn" dir="rtl"',
      '<hedge-balance></hedge-balance><hedge-message></hedge-message><hedge-table></hedge-table>',
      304,
    );
    await playTo(game, 'flop');
    game.bet(2, 5050);
    await playTo(game, 'river');
    await painted();
    expect([cutText(game), deepText(deep(game, '.pays')).includes('1,078.68')]).to.eql([[], true]);
  });

  it('LA-3 the check finds text that does not fit', async () => {
    const { game } = await mountGame(DEAL, undefined, '', 304);
    await painted();
    deep(game, '[part~="run-button"] .fit > span').style.fontSize = '60px';
    expect(cutText(game)).to.eql(['"Deal" by span.fit']);
  });
});
