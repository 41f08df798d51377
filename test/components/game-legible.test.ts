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

/** Plays a round with everything on, and returns the faults at its most crowded moments. */
async function faultsInRound(lang, handCount, [width, height]) {
  const { provider, game } = await mountGame(
    `fit="contain" cash-out side-bets currency="EUR" starting-balance="1000" style="width: ${width}px; height: ${height}px"
      fixed-hands="${HANDS.slice(0, handCount).join(' ')}" fixed-board="Qs Kh 8c 4s 2c"`,
    `motion="none" lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}"`,
  );
  const faults = [];
  const look = async (moment) => {
    await painted();
    const where = `${handCount} hands in ${width} × ${height}, ${moment}`;
    faults.push(...faultsOf(game).map((fault) => `${where}: ${fault}`));
  };
  const press = (part) => deep(game, `[part~="${part}"]`).click();
  for (let stage = 0; stage < 3; stage++) {
    await game.run();
    game.bet(1, 1250);
    game.sideBet('pair', 150);
    game.bet(0, 150);
  }
  game.bet(1, 1250);
  await look('the turn');
  press('side-bets-button');
  await look('the side bets');
  press('slip-button');
  await look('the slip');
  await game.cashOut();
  game.bet(0, 100);
  await look('the result');
  provider.remove();
  return faults;
}

describe('the default layout on a phone', () => {
  for (const box of BOXES) {
    it(`LA-3 in ${box.join(' × ')}, two to six hands can be read and pressed`, async () => {
      const faults = [];
      for (const hands of [2, 4, 6]) faults.push(...(await faultsInRound('en', hands, box)));
      expect(faults).to.eql([]);
    }).timeout(60_000);
  }

  // Each language gets the narrowest hands and the lowest hands.
  for (const lang of LANGUAGES) {
    it(`LA-3 in ${lang}, the game can be read and pressed`, async () => {
      await loadLanguage(lang);
      expect([
        ...(await faultsInRound(lang, 3, [304, 545])),
        ...(await faultsInRound(lang, 6, [500, 300])),
        ...(await faultsInRound(lang, 5, [651, 359])),
      ]).to.eql([]);
    }).timeout(60_000);
  }

  it('LA-3 the check finds small text', async () => {
    const { game } = await mountGame('fixed-hands="AcKd QsJs"');
    await game.run();
    await painted();
    deep(game, '.price').style.fontSize = '12px';
    deep(game, 'dt span').style.fontSize = '10px';
    expect(smallText(game)).to.eql(['"Balance" at 10.0 px', '"1.56" at 12.0 px']);
  });
});
