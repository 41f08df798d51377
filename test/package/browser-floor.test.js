import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { cssBeyondFloor } from '../../scripts/browser-floor/css.js';
import { safariBugsIn } from '../../scripts/browser-floor/safari-bugs.js';
import { apisBeyondFloor, hasSyntaxWithinFloor } from '../../scripts/browser-floor/script.js';
import { elementsOf, entryOf, readManifest } from '../../scripts/manifest/elements.js';
import { fromRoot } from '../../scripts/root.js';
import { scratchFolder } from '../harness/scratch.js';

const filesIn = (folder, ending) =>
  readdirSync(fromRoot(folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => fromRoot(folder, file));
const textOf = (file) => readFileSync(file, 'utf8');
const featuresIn = (gaps) => gaps.map((gap) => /\S+(?= is not in)/.exec(gap)[0]);

const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());

describe('the oldest browsers', () => {
  const scripts = filesIn('dist', '.js');

  it('GU-11 can parse every built script', () => {
    assert.ok(scripts.length > 100);
    assert.deepEqual(
      scripts.filter((file) => !hasSyntaxWithinFloor(textOf(file))),
      [],
    );
  });

  it('GU-12 read every built script alike in any character set, as it is ASCII', () => {
    assert.deepEqual(
      scripts.filter((file) => /\P{ASCII}/u.test(textOf(file))),
      [],
    );
  });

  it('GU-11 have every API that the source uses', () => {
    assert.deepEqual(apisBeyondFloor(fileNames, options), []);
  });

  for (const element of elementsOf(readManifest())) {
    it(`GU-11 have all the CSS of ${element.tagName}`, async () => {
      // Lit provides a custom element registry in Node, so these are the real, built styles.
      await import(`hedge-elements/${entryOf(element)}`);
      const { elementStyles } = customElements.get(element.tagName);
      assert.notDeepEqual(elementStyles, []);
      assert.deepEqual(cssBeyondFloor(elementStyles.join('\n')), []);
      assert.deepEqual(safariBugsIn(elementStyles.join('\n')), []);
    });
  }

  for (const file of filesIn('dist', '.css')) {
    it(`GU-11 have all the CSS of ${relative(fromRoot(), file)}`, () => {
      assert.deepEqual(cssBeyondFloor(textOf(file)), []);
      assert.deepEqual(safariBugsIn(textOf(file)), []);
    });
  }
});

describe('the check of the oldest browsers', () => {
  for (const [sheet, ...expected] of [
    ['a { --ink: var(--x, light-dark(#000, #fff)) }', 'css.types.color.light-dark'],
    ['a { color: lch(from red l 0 0) }', 'css.types.color.lch.relative_syntax'],
    ['a:has(b), a:dir(rtl) {}', 'css.selectors.has', 'css.selectors.dir'],
    ['a { & b { top: 0 } }', 'css.selectors.nesting'],
    ['a { .b { top: 0 } }', 'css.selectors.nesting'],
    ['a { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
    ['a { height: 1lh }', 'css.types.length.lh'],
    ['@starting-style { a { top: 0 } }', 'css.at-rules.starting-style'],
    [
      '@media (prefers-reduced-transparency) { a { top: 0 } }',
      'css.at-rules.media.prefers-reduced-transparency',
    ],
    [
      '@container style(--a: 1) { a { top: 0 } }',
      'css.at-rules.container.style_queries_for_custom_properties',
    ],
    ['a { user-select: none }', 'css.properties.user-select'],
    ['a { -webkit-user-select: none; user-select: none }'],
    ['a { contain-intrinsic-width: 1px }', 'css.properties.contain-intrinsic-width'],
    ['a { contain-intrinsic-width: 1px } @supports not (contain-intrinsic-width: 1px) {}'],
    ['@supports selector(:has(*)) { a:has(b) { top: 0 } }'],
    ['@supports (color: light-dark(red, red)) { a { color: light-dark(red, blue) } }'],
    ['@supports (display: grid) { a:has(b) { top: 0 } }', 'css.selectors.has'],
    ['@supports not selector(:has(*)) { a:has(b) { top: 0 } }', 'css.selectors.has'],
    ['@supports selector(:has(*)) {} a:has(b) { top: 0 }', 'css.selectors.has'],
  ]) {
    it(`${expected.length ? 'fails' : 'passes'} ${sheet}`, () => {
      assert.deepEqual(featuresIn(cssBeyondFloor(sheet)), expected);
    });
  }

  const MIX = 'color-mix(in srgb, currentColor 50%, red)';
  for (const [sheet, count] of [
    [`a { color: ${MIX} }`, 1],
    [`a { --line: ${MIX} } b { color: var(--line) }`, 1],
    [`a { --line: ${MIX}; background: ${MIX}; border-color: var(--line) }`, 0],
    [`@supports (color: light-dark(red, red)) { a { color: ${MIX} } }`, 0],
    [`@supports not (color: light-dark(red, red)) { a { color: ${MIX} } }`, 1],
    ['a { --scale: tan(atan2(100cqw, 680px)) }', 1],
  ]) {
    it(`finds ${count} of Safari’s bugs in ${sheet}`, () => {
      assert.equal(safariBugsIn(sheet).length, count);
    });
  }

  it('fails newer syntax', () => {
    assert.equal(hasSyntaxWithinFloor('/[\\p{L}--a]/v.test(a)'), false);
    assert.equal(hasSyntaxWithinFloor('{ using a = b(); }'), false);
  });

  it('fails newer APIs', () => {
    const file = join(scratchFolder(), 'new.ts');
    const calls = `Promise.withResolvers(); new Highlight(); URL.canParse('');
      document.body.showPopover(); new Intl.Segmenter(); [1].at(0);`;
    writeFileSync(file, calls);
    const gaps = apisBeyondFloor([file], { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] });
    assert.deepEqual(featuresIn(gaps), [
      'javascript.builtins.Promise.withResolvers',
      'api.Highlight',
      'api.URL.canParse_static',
      'api.HTMLElement.showPopover',
      'javascript.builtins.Intl.Segmenter',
    ]);
  });
});
