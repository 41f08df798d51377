import { expect } from '@open-wc/testing';
import { cutText } from '../support/cut-text.js';
import { deep, deepAll } from '../support/dom.js';
import { mountGame } from '../support/game.js';
import { LANGUAGES, loadLanguage } from '../support/languages.js';
import { painted } from '../support/screen.js';
import { smallText } from '../support/small-text.js';

const HANDS = ['6hAh', '6s7s', 'Jh5c', 'Td9d', '3d3c', 'Ac2d'];
/** The boxes that a game gets in windows of 360 × 640 and 667 × 375, and the smallest supported. */
const BOXES = [
  [344, 613],
  [651, 359],
  [304, 545],
  [320, 480],
  [500, 300],
  [320, 356],
  [400, 356],
];

function faultsOf(game) {
  const outer = game.getBoundingClientRect();
  const controls = deepAll(game, 'button, input').flatMap((control) => {
    const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
    const past = [outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom];
    const isOutside = Math.max(...past) > 0.5 && !control.closest('.slip');
    const isWrong = Math.min(width, height) < 23.9 || isOutside;
    return isWrong ? [`${control.part} is ${width} × ${height} at ${left}, ${top}`] : [];
  });
  return [...smallText(game), ...cutText(game), ...controls];
}

const inEveryBox = BOXES.map((box) => ({ lang: 'en', box }));
const inEveryLanguage = (box) => LANGUAGES.map((lang) => ({ lang, box }));

/** Returns a game at the turn, with everything on, and with bets from all three stages. */
async function crowdedGame(handCount) {
  const { game } = await mountGame(
    `fit="contain" cash-out side-bets currency="EUR" starting-balance="1000"
      fixed-hands="${HANDS.slice(0, handCount).join(' ')}" fixed-board="Qs Kh 8c 4s 2c"`,
  );
  // The race is slow to draw at each size, and takes no part in the layout.
  deep(game, 'hedge-fence-track').hidden = true;
  for (let stage = 0; stage < 3; stage++) {
    await game.run();
    game.bet(1, 1250);
    game.sideBet('pair', 150);
    game.bet(0, 150);
  }
  return game;
}

async function expectLegible(game, cases) {
  const faults = [];
  for (const { lang, box } of cases) {
    Object.assign(game, { lang, dir: lang === 'ar' ? 'rtl' : 'ltr' });
    Object.assign(game.style, { width: `${box[0]}px`, height: `${box[1]}px` });
    await painted();
    faults.push(...faultsOf(game).map((fault) => `${lang} in ${box.join(' × ')}: ${fault}`));
  }
  expect(faults).to.eql([]);
}

describe('the default layout on a phone', function () {
  this.timeout(120_000);
  before(() => Promise.all(LANGUAGES.map(loadLanguage)));

  // Three hands in a narrow box have the least width, and six in a low box have the least height.
  for (const [handCount, inLanguages] of [
    [2, []],
    [3, inEveryLanguage([304, 545])],
    [4, []],
    [5, []],
    [6, inEveryLanguage([500, 300])],
  ]) {
    it(`LA-3 ${handCount} backed hands can be read and pressed`, async () => {
      await expectLegible(await crowdedGame(handCount), [...inEveryBox, ...inLanguages]);
    });
  }

  for (const sheet of ['slip', 'side-bets']) {
    it(`LA-3 the ${sheet} can be read and pressed`, async () => {
      const game = await crowdedGame(6);
      deep(game, `[part="${sheet}-button"]`).click();
      await expectLegible(game, [...inEveryBox, ...inEveryLanguage([500, 300])]);
    });
  }

  it('LA-3 the confirmation of a cash out can be read and declined', async () => {
    const game = await crowdedGame(6);
    deep(game, 'hedge-cash-out-button').click();
    const inLanguages = [BOXES[0], [500, 300], [320, 356]].flatMap(inEveryLanguage);
    await expectLegible(game, [...inEveryBox, ...inLanguages]);
    expect(deepAll(game, '[part="cash-out-cancel-button"]')).to.have.length(1);
  });

  it('LA-3 the result of a round with a cash out can be read', async () => {
    const game = await crowdedGame(6);
    await game.cashOut();
    game.bet(0, 100);
    await expectLegible(game, [...inEveryBox, ...inEveryLanguage([500, 300])]);
  });

  it('LA-3 the check finds small text', async () => {
    const { game } = await mountGame('fixed-hands="AcKd QsJs"');
    await game.run();
    await painted();
    deep(game, '.price').style.fontSize = '12px';
    deep(game, 'dt span').style.fontSize = '10px';
    expect(smallText(game)).to.eql(['"Balance" at 10.0 px', '"1.60" at 12.0 px']);
  });
});
