import { expect } from '@open-wc/testing';
import { TOKEN_DEFAULTS } from '../../src/theme/token-defaults.js';
import { paintedColor } from '../support/contrast.js';
import { deepAll } from '../support/dom.js';
import { plainColors } from '../support/plain-colors.js';
import { describePages, openPage } from './support/page.js';

const DRAWN = `color background-color background-image box-shadow border-top-color
  border-top-left-radius outline-color fill stroke font-family color-scheme`.split(/\s+/);

const BODY = `<div id="outer" style="font-family: cursive"><hedge-provider motion="none" storage="none">
  <hedge-game fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s"><a slot="toolbar">Cashier</a></hedge-game>
  <hedge-fast-play-toggle></hedge-fast-play-toggle><hedge-speed-slider></hedge-speed-slider>
  <p id="own">Our own text</p>
</hedge-provider></div>`;

const SHEET = '<link id="tokens" rel="stylesheet" href="/dist/hedge-tokens.css">';

describePages('hedge-tokens.css', () => {
  it('DS-6 changes nothing that our tags draw, whatever the host sets', async () => {
    const { window, document, find, game } = await openPage({ body: SHEET + BODY });
    await game.run();
    game.bet(0, 500);
    game.shadowRoot.querySelector('hedge-settings').open = true;
    await new Promise(requestAnimationFrame);
    const { sheet } = find('#tokens');
    const hostRules = document.head.appendChild(document.createElement('style'));
    // The shapes inside a picture only inherit, and there are thousands of them.
    const elements = deepAll(document.body, ':not(svg *), svg > *');
    expect(elements.length).to.be.above(200);
    const drawn = (isLoaded) => {
      sheet.disabled = !isLoaded;
      return elements.map((element) => {
        const style = window.getComputedStyle(element);
        return `${element.localName}: ${plainColors(DRAWN.map((name) => style.getPropertyValue(name)).join('; '))}`;
      });
    };

    const seen = new Set();
    const rules = [
      '',
      'html { color-scheme: dark }',
      'hedge-game { color-scheme: dark }',
      '#outer { --hedge-color-felt: #4d2a70; --hedge-color-rail: #eee; --hedge-color-accent: gold }',
      'html { --hedge-color-surface: #fed }',
      'hedge-game { --hedge-color-text: #204 }',
      '#outer { --hedge-font: 0 }',
      'hedge-game::part(frame) { font-family: monospace }',
    ];
    for (const rule of rules) {
      hostRules.textContent = rule;
      const [without, withSheet] = [drawn(false), drawn(true)];
      const index = without.findIndex((line, at) => line !== withSheet[at]);
      expect(withSheet[index], rule).to.equal(without[index]);
      seen.add(without.join());
    }
    expect(seen.size, 'each rule draws something else').to.equal(rules.length);
  });

  it('DS-6 gives a host every default, light and dark, and loses to its weakest rule', async () => {
    const weakest = `<style>:where(html) { --hedge-color-price: rgb(1, 2, 3) }</style>`;
    const { window, find } = await openPage({ body: weakest + SHEET + BODY });
    const own = find('#own');
    const read = (property, token) => {
      own.style.setProperty(property, `var(${token})`);
      return window.getComputedStyle(own).getPropertyValue(property);
    };
    expect(read('color', '--hedge-color-price')).to.equal('rgb(1, 2, 3)');
    find('body > style').remove();

    for (const scheme of ['light', 'dark']) {
      find('#outer').style.colorScheme = scheme;
      for (const [token, value] of Object.entries(TOKEN_DEFAULTS)) {
        if (!token.startsWith('--hedge-color-')) continue;
        const expected = paintedColor(value[scheme] ?? value.light);
        expect(paintedColor(read('color', token)), `${token} in ${scheme}`).to.eql(expected);
      }
    }
    expect([
      read('border-top-left-radius', '--hedge-radius'),
      read('transition-duration', '--hedge-duration-flip'),
      read('z-index', '--hedge-track-speed'),
      read('font-family', '--hedge-font'),
    ]).to.eql(['12px', '0.28s', '400', 'cursive']);
  });
});
