import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { localDealer } from '../../src/entry-points/game.js';
import { deep, errorsOf, focused, mount, nextTask } from '../support/dom.js';
import { DEAL, listenTo, mountGame, playTo } from '../support/game.js';

async function warningsOf(action) {
  const lines = [];
  const { warn } = console;
  console.warn = (line) => lines.push(line);
  await action().finally(() => (console.warn = warn));
  return lines;
}

describe('<hedge-game> with content that is no layout', () => {
  it('GA-1 draws the game round bare text, scripts, styles, templates and slotted content', async () => {
    const content = `Loading… <noscript><b>Turn scripts on</b></noscript><script></script>
      <style></style><template><b></b></template><b slot="logo"></b><b slot="unknown"></b>`;
    const warnings = await warningsOf(async () => {
      const game = await mount(`<hedge-game>${content}</hedge-game>`);
      expect(deep(game, 'hedge-run-button').offsetHeight).to.be.above(0);
    });
    expect(warnings).to.eql([]);
  });

  it('GA-1 warns once of content that holds none of our tags', async () => {
    const warnings = await warningsOf(async () => {
      const game = (await mount('<div><hedge-game /><p>Terms</p></div>')).firstElementChild;
      game.handCount = 4;
      await nextTask();
      await mount('<hedge-game><div><hedge-table></hedge-table></div></hedge-game>');
    });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('</hedge-game>');
  });
});

describe('<hedge-game> with an amount that could be thousands', () => {
  async function errorsWith(attributes, then = () => {}) {
    let game;
    const { errors } = await errorsOf(async () => {
      ({ game } = await mountGame(`${DEAL} ${attributes}`));
      await then(game);
      await game.run();
    });
    return { game, errors };
  }

  it('IN-2 reads it as a decimal, and says once how it was read and how to write a thousand', async () => {
    const { game, errors } = await errorsWith('starting-balance="1.000"', (game) => {
      game.startingBalance = '1.000';
    });
    expect(game.state.balanceMinor).to.equal(100);
    expect(errors.map(({ code }) => code)).to.eql(['bad-number']);
    expect(errors[0].message).to.match(/starting-balance.*1\.000 was read as 1\. .* 1000/);
  });

  it('IN-2 says so for every amount, in any form and currency', async () => {
    for (const attributes of [
      'min-bet=" 2.500 "',
      'max-bet="+100.000" currency="JPY"',
      'chips="5, 1.000, 2.000" currency="points"',
      'max-bet="1.234"',
      'chips="1.234"',
    ]) {
      const { errors } = await errorsWith(attributes);
      expect(errors, attributes).to.have.length(1);
      expect(errors[0].message).to.match(/thousand.* 1000/);
    }
  });

  it('IN-2 says nothing where there is no doubt', async () => {
    const inDinars = (game) => (game.dealer = localDealer({ currency: 'KWD' }));
    for (const [attributes, then] of [
      ['starting-balance="1000.000" min-bet="0.500" max-bet="10.00" chips="1.0000"'],
      ['starting-balance="1.000" currency="BHD"'],
      ['chips="1.000" dealer="external"', inDinars],
    ]) {
      expect((await errorsWith(attributes, then)).errors, attributes).to.eql([]);
    }
  });
});

describe('<hedge-game> for every player', () => {
  it('GA-11 the keys work on Arabic, French and Russian layouts, and Dvorak’s P is no R', async () => {
    const { game, provider } = await mountGame();
    provider.updateSettings({ keyboard: true });
    await playTo(game, 'hole');
    const press = (key, code) => {
      game.dispatchEvent(new KeyboardEvent('keydown', { key, code }));
      return nextTask();
    };
    await press('&', 'Digit1');
    await press('٢', 'Digit2');
    await press('٣', 'Numpad3');
    await press('End', 'Numpad1');
    expect(game.state.bets.map(({ hand }) => hand)).to.eql([0, 1, 2]);
    for (const [key, code, stage] of [
      ['p', 'KeyR', 'hole'],
      ['ق', 'KeyR', 'flop'],
      ['к', 'KeyR', 'turn'],
      ['r', 'KeyO', 'river'],
    ]) {
      await press(key, code);
      expect(game.state.stage, key).to.equal(stage);
    }
  });

  it('GU-8 a result is announced inside the open dialog', async () => {
    const { game } = await mountGame();
    await playTo(game, 'turn');
    deep(game, 'hedge-settings').open = true;
    await nextTask();
    const region = deep(game, 'dialog [role=status]');
    expect(region.textContent.trim()).to.equal('');
    await playTo(game, 'river');
    expect(region.textContent).to.include('Hand 1 wins');
  });

  it('GU-8 running out of money and refilling are announced, and focus stays in sight', async () => {
    const { game } = await mountGame(`${DEAL} starting-balance="5"`);
    await playTo(game, 'hole');
    game.bet(2, 500);
    const said = listenTo(game);
    await playTo(game, 'river');
    expect(said.join(' '))
      .to.include('Hand 1 wins')
      .and.to.match(/refill/i);
    deep(game, '[part~=refill-button]').focus();
    await sendKeys({ press: 'Enter' });
    await nextTask();
    expect(said.at(-1)).to.include('£5.00');
    expect(focused().matches(':focus-visible')).to.equal(true);
    expect(getComputedStyle(focused()).outlineStyle).to.equal('solid');
  });
});
