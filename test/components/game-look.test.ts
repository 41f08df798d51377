import { expect } from '@open-wc/testing';
import '../../src/i18n/languages/de.js';
import { registerLanguage } from '../../src/index.js';
import { contrast, paintedColor } from '../support/contrast.js';
import { deep, deepAll, deepText, mountIn, nextTask } from '../support/dom.js';
import { buttonIn, DEAL, messageOf, mountGame, playTo } from '../support/game.js';

const boxOf = (element) => element.getBoundingClientRect();

describe('the default layout', () => {
  for (const width of [320, 360, 768, 1280]) {
    for (const hands of [2, 3, 4, 5, 6]) {
      it(`GU-5 at ${width} px with ${hands} hands nothing spills, and the height holds through a round`, async () => {
        const view = hands % 2 ? 'race' : 'table';
        const { game } = await mountGame(
          `seed="5" hand-count="${hands}" view="${view}"`,
          undefined,
          '',
          width,
        );
        const { height, left, right } = boxOf(game);
        for (let stage = 0; stage < 5; stage++) {
          await game.run();
          for (let hand = 0; hand < hands; hand++) game.bet(hand, 150);
          await nextTask();
          expect([boxOf(game).height, game.scrollWidth]).to.eql([height, width]);
        }
        for (const target of deepAll(game, 'button, input')) {
          const box = boxOf(target);
          expect(Math.min(box.width, box.height), target.outerHTML.slice(0, 80)).to.be.at.least(24);
          expect([box.left >= left, box.right <= right]).to.eql([true, true]);
        }
      });
    }
  }

  for (const view of ['race', 'table']) {
    it(`GU-5 the three-hand ${view} view fits a 360 × 640 phone`, async () => {
      const { game } = await mountGame(`view="${view}"`, undefined, '', 360);
      expect(boxOf(game).height).to.be.at.most(640);
    });

    for (const scheme of ['light', 'dark']) {
      it(`GU-8 the ${scheme} ${view} view has no axe violation with bets on, or at the river`, async () => {
        const { game } = await mountGame(`${DEAL} view="${view}" style="color-scheme: ${scheme}"`);
        await game.run();
        game.bet(0, 100);
        await nextTask();
        await expect(game).to.be.accessible();
        await playTo(game, 'river');
        await expect(game).to.be.accessible();
      }).timeout(30_000);
    }
  }

  for (const tag of ['hedge-game', 'hedge-table', 'hedge-fence-track']) {
    for (const layout of ['display: flex', 'display: grid', 'display: grid; place-items: center']) {
      it(`GU-5 <${tag}> fills a phone in a parent with ${layout}`, async () => {
        const { element } = await mountIn(
          `<div style="${layout}"><${tag}></${tag}></div>`,
          '',
          360,
        );
        expect(boxOf(element.firstElementChild).width).to.equal(360);
      });
    }
  }

  it('GU-5 Refill does not change the height on a small phone', async () => {
    const { game } = await mountGame(`${DEAL} currency="EUR"`, 'motion="none" lang="de"', '', 320);
    const { height } = boxOf(game);
    await game.run();
    game.bet(1, 10_000);
    await playTo(game, 'river');
    expect([!!buttonIn(game, 'hedge-balance'), boxOf(game).height]).to.eql([true, height]);
  });

  it('GU-10 a brand is a few lines of CSS', async () => {
    const { game } = await mountGame(
      `${DEAL} style="--hedge-color-accent: rgb(255, 220, 0); --hedge-color-surface: rgb(1, 2, 3); --hedge-color-text: rgb(250, 251, 252); --hedge-color-felt: rgb(0, 0, 90); --hedge-color-card-back: rgb(9, 8, 7); --hedge-font: monospace; --hedge-radius: 4px"`,
    );
    const styleOf = (selector) => getComputedStyle(deep(game, selector));
    expect(styleOf('.frame')).to.include({
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(250, 251, 252)',
      borderTopLeftRadius: '4px',
    });
    expect(styleOf('.felt').backgroundColor).to.equal('rgb(0, 0, 90)');
    expect(styleOf('.shoe-card').fill).to.equal('rgb(9, 8, 7)');
    const button = getComputedStyle(buttonIn(game, 'hedge-run-button'));
    expect(button).to.include({
      backgroundColor: 'rgb(255, 220, 0)',
      fontFamily: 'monospace',
      color: 'lab(0 0 0)',
    });
  });

  for (const [tokens, background, text] of [
    ['', '#2b1911', '#fff'],
    ['--hedge-color-rail: #eee', '#eee', '#000'],
    ['--hedge-color-surface: #fed', '#fed', '#1c2420'],
    ['--hedge-color-text: #204', '#f7f4ea', '#204'],
    ['--hedge-color-surface: #102; --hedge-color-text: #fde', '#102', '#fde'],
  ]) {
    it(`GU-10 with "${tokens}" the balance is ${text} on ${background}`, async () => {
      const { game } = await mountGame(`style="${tokens}"`);
      const seen = [
        getComputedStyle(deep(game, '[part="top-bar"]')).backgroundColor,
        getComputedStyle(deep(game, '[part="figure-value"]')).color,
      ].map(paintedColor);
      expect(seen).to.eql([background, text].map(paintedColor));
      expect(contrast(...seen)).to.be.above(4.5);
    });
  }

  it('GU-10 exports the track’s parts', async () => {
    const { provider, game } = await mountGame();
    provider.appendChild(document.createElement('style')).textContent =
      'hedge-game::part(horse) { cursor: help }';
    expect(getComputedStyle(deep(game, '[part~="horse"]')).cursor).to.equal('help');
  });
});

describe('the typeface', () => {
  const PAGE_FONT = 'font-family: cursive';
  const PIECES = '[part="figure-value"], .hand, .message, [part~="run-button"], .rack, dialog';
  const OWN_LAYOUT = `<h2>Our table</h2><hedge-balance></hedge-balance><hedge-table></hedge-table>
    <hedge-message></hedge-message><hedge-chip-rack></hedge-chip-rack>
    <hedge-run-button></hedge-run-button><hedge-settings></hedge-settings>`;
  const fontsOf = (root, selector) => [
    ...new Set(deepAll(root, selector).map((piece) => getComputedStyle(piece).fontFamily)),
  ];

  for (const [layout, content] of Object.entries({ default: '', own: OWN_LAYOUT })) {
    it(`GU-10 in the ${layout} layout it is ours, until --hedge-font names another or is 0`, async () => {
      const { provider, game } = await mountGame(DEAL, undefined, content);
      provider.style.cssText += PAGE_FONT;
      expect(fontsOf(game, PIECES)).to.have.length(1);
      expect(fontsOf(game, PIECES)[0]).to.match(/Segoe UI.*sans-serif$/);
      provider.style.setProperty('--hedge-font', 'monospace');
      expect(fontsOf(game, PIECES)).to.eql(['monospace']);
      provider.style.setProperty('--hedge-font', '0');
      expect(fontsOf(game, PIECES)).to.eql(['cursive']);
    });
  }

  it('GU-10 the host’s own text, and a lone toggle or slider, keep the page’s font', async () => {
    const controls =
      '<hedge-fast-play-toggle></hedge-fast-play-toggle><hedge-speed-slider></hedge-speed-slider>';
    const { game } = await mountGame(`style="${PAGE_FONT}"`, undefined, `<h2>Ours</h2>${controls}`);
    expect(deepAll(game, 'h2, label')).to.have.length(3);
    expect(fontsOf(game, 'h2, label')).to.eql(['cursive']);
  });

  it('GU-10 a font on the frame reaches every piece inside it', async () => {
    const { provider, game } = await mountGame();
    provider.appendChild(document.createElement('style')).textContent =
      'hedge-game::part(frame) { font-family: monospace }';
    expect(fontsOf(game, PIECES)).to.eql(['monospace']);
  });
});

describe('a lone hand', () => {
  it('GU-5 passes under a sticky header', async () => {
    const { element } = await mountIn(`<div style="height: 200px; overflow: auto">
      <header style="position: sticky; top: 0; z-index: 1; height: 100px"></header>
      <hedge-hand cards="AcKd"></hedge-hand><div style="height: 200px"></div></div>`);
    element.scrollTop = 100;
    const { x, y, width, height } = boxOf(deep(element, 'hedge-card'));
    expect(document.elementFromPoint(x + width / 2, y + height / 2).localName).to.equal('header');
  });
});

describe('language', () => {
  it('GU-9 words and money follow the nearest lang, live', async () => {
    const { provider, game } = await mountGame(
      `${DEAL} currency="EUR"`,
      'motion="none" lang="de-AT"',
    );
    await playTo(game, 'river');
    expect(messageOf(game)).to.contain('Zwei Paare');
    provider.lang = 'de';
    await nextTask();
    expect(deepText(deep(game, 'hedge-balance'))).to.contain('100,00 €');
    game.lang = 'en_GB';
    await nextTask();
    expect(deepText(deep(game, 'hedge-balance'))).to.contain('Balance €100.00');
  });

  it('GU-9 registerLanguage adds and overrides words, and the rest fall back', async () => {
    const { game } = await mountGame(DEAL, 'motion="none" lang="nl-BE"');
    registerLanguage('NL', { 'run.deal': 'Delen', 'rack.undo': '<i>Terug</i>' });
    registerLanguage('nl_be', { 'run.deal': 'Geven' });
    await nextTask();
    expect(deepText(game)).to.contain('<i>Terug</i> Cancel Geven');
  });

  it('IN-3 registerLanguage refuses a bad tag or word, and a bad lang reads as English', async () => {
    expect(() => registerLanguage('not a tag', {})).to.throw(/"not a tag"/);
    expect(() => registerLanguage('nl', { 'run.run': 4 })).to.throw(/run\.run/);
    const { game } = await mountGame(DEAL, 'lang="{{ locale }}"');
    expect(deepText(game)).to.contain('£100.00');
  });
});
