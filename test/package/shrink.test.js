import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { minifySync } from 'oxc-minify';
import ts from 'typescript';
import { groupAlike } from '../../scripts/build/group-alike.js';
import { internalProperties } from '../../scripts/build/internal-properties.js';
import { matchNames } from '../../scripts/build/match-names.js';
import { shortenCssVariables } from '../../scripts/build/shorten-css-variables.js';
import { statementsOf } from '../../scripts/build/statements.js';
import { fromRoot } from '../../scripts/root.js';

const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

it('shortens only the properties that nothing outside can see', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'hedge-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.ts');
  writeFileSync(
    file,
    `export class Open { shown = { nested: 1 }; protected guarded = 1; adoptedCallback() {} }
    const own = { inner: 1, quoted: 2, bound: 3 };
    const found = 'quoted' in own && \`<a .bound=\${own.inner}>\`;
    Object.keys({ listed: 1 });
    JSON.stringify({ saved: { deeply: 1 } });
    const marks: Record<string, number> = { indexed: 1 };
    const options = { bubbles: true };
    new Event('x', options);
    const frame = { rotate: '1deg' };
    interface Answer { untyped: number }
    JSON.parse('').untyped;`,
  );
  const program = ts.createProgram([file], { lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'], types: [] });
  assert.deepEqual(internalProperties(program, [file]), ['guarded', 'inner']);
});

it('shortens only the CSS variables that nothing else sets', () => {
  const fixed = "a{top:var(--_given,0);fill:var(--_coat);--_hedge-unit:1}paint('coat')";
  const shortened = shortenCssVariables(`a{--_gap:1;gap:var(--_gap)}${fixed}`);
  assert.equal(shortened, `a{--_0:1;gap:var(--_0)}${fixed}`);
});

const PROGRAM = `const early = twice(1), list = [];
  function twice(n) { return double(n); }
  function double(n) { return n * 2; }
  list.push(early), list.push(3);
  class Base { late() { return last; } }
  Base.size = list.length;
  class Child extends Base { static total = Base.size + list[0]; }
  const last = Child.total;
  export const result = [new Child().late(), ...list];`;

it('lets a statement run as early as it claims it can, with the same result', async () => {
  const order = new Set();
  const place = (statement) => {
    [...statement.after].reverse().forEach(place);
    order.add(statement);
  };
  statementsOf(PROGRAM).reverse().forEach(place);
  const reversed = [...order].map(({ text }) => text).join('');
  for (const code of [PROGRAM, reversed, groupAlike(PROGRAM)])
    assert.deepEqual((await load(code)).result, [4, 2, 3]);
});

it('swaps local names without changing what any of them refers to', () => {
  // The minifier's names depend on the scopes alone.
  const renamed = (code) => minifySync('a.js', code, { module: true, compress: false }).code;
  const entryPoints = [fromRoot('src/entry-points/game.ts')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'esm', write: false });
  const before = renamed(outputFiles[0].text);
  const after = matchNames(before);
  assert.notEqual(after, before);
  assert.equal(renamed(after), renamed(before));
});
