import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { minifyLiterals } from '../../scripts/build/minify-literals.js';
import { fromRoot, launchChromium, openPage } from '../pages/support/index.js';

describe('minifying literals', () => {
  const CASES = [
    ['CSS', 'css`\n a > b {\n  color: #fff; /* why */\n }\n`', 'css`a>b{color:#fff}`'],
    [
      'CSS with a value',
      'css`\n a :is(b) {\n  top: calc(${x}px + 1em);\n }`',
      'css`a :is(b){top:calc(${x}px + 1em)}`',
    ],
    [
      'spaces and zeros that mean nothing',
      "css`[a='b'] > * { top: calc( 0.5 * var(--x) / 10.5 ) !important; }`",
      'css`[a=b]>*{top:calc(.5*var(--x)/10.5)!important}`',
    ],
    [
      'spaces that mean something',
      "css`h2 *, [a='1'] :is(b) * a { top: calc(1px - ${x}0.5px) } @media (a) and (b) {}`",
      "css`h2 *,[a='1'] :is(b) * a{top:calc(1px - ${x}0.5px)}@media (a) and (b){}`",
    ],
    [
      'text in CSS',
      "css`a { content: 'x,  \\\\2713'; top: ${x} }`",
      "css`a{content:'x,  \\\\2713';top:${x}}`",
    ],
    [
      'a space that shows',
      'html`<b>${a}</b>\n   <i\n  id=${b}\n  >c</i>`',
      'html`<b>${a}</b> <i id=${b}>c</i>`',
    ],
    [
      'spaces beside a div',
      'html`<div>\n ${a}\n <div id=${b}>\n <i></i> <b></b>\n </div>\n</div>`',
      'html`<div>${a}<div id=${b}><i></i> <b></b></div></div>`',
    ],
    ['SVG', 'svg`<g>\n  <path d=${d} />\n</g>`', 'svg`<g><path d=${d} /></g>`'],
    ['nested literals', 'html`\n ${html`<a\n href></a>`}`', 'html` ${html`<a href></a>`}`'],
    ['other literals', 'raw`a\n  b` + `c\n  d`', 'raw`a\n  b` + `c\n  d`'],
  ];
  for (const [name, source, expected] of CASES) {
    it(name, () => assert.equal(minifyLiterals(source).code, expected));
  }
});

/** Runs in the page. Returns the box and computed style of everything drawn at each stage. */
async function drawingsOfARound(view) {
  const describeAll = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const style = getComputedStyle(node);
      const looks = [
        'color',
        'background',
        'fill',
        'stroke',
        'font',
        'box-shadow',
        'border',
        'opacity',
      ].map((name) => style.getPropertyValue(name));
      const line = [
        node.localName,
        ...[x, y, width, height].map((size) => size.toFixed(1)),
        ...looks,
      ].join(' ');
      return [line, ...(node.shadowRoot ? describeAll(node.shadowRoot) : [])];
    });

  const provider = document.body.appendChild(document.createElement('hedge-provider'));
  Object.assign(provider, { motion: 'none', storage: 'none' });
  const game = document.createElement('hedge-game');
  Object.assign(game, { view, fixedHands: 'AsKd QsJs Th7c', fixedBoard: 'Ah 3s 9d 2c Ks' });
  provider.append(game);
  const drawings = [];
  while (game.state.stage !== 'river') {
    await game.run();
    if (game.state.stage === 'hole') game.bet(0, 100);
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.finish();
    drawings.push(...describeAll(document.body));
  }
  return drawings;
}

// The browser tests run the source. This test shows that their results also hold for the built file.
describe('the single file', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());

  const built = readFileSync(fromRoot('dist/hedge-elements.iife.js'), 'utf8');
  const source = buildSync({ entryPoints: [fromRoot('src/index.ts')], bundle: true, write: false })
    .outputFiles[0].text;

  async function draw(script, view, width) {
    const { page } = await openPage(browser, 'about:blank', { width, height: 900 });
    await page.addScriptTag({ content: script });
    return page.evaluate(drawingsOfARound, view).finally(() => page.close());
  }

  for (const [view, width] of [
    ['race', 1024],
    ['table', 360],
  ]) {
    it(`draws the ${view} view at ${width} px as the source does`, async () => {
      const expected = await draw(source, view, width);
      assert.notDeepEqual(expected, []);
      assert.deepEqual(await draw(built, view, width), expected);
    });
  }
});
