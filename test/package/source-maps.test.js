import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { it } from 'node:test';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { fromRoot } from '../../scripts/root.js';

const read = (path) => readFileSync(path, 'utf8');
const mapOf = (script) => new TraceMap(read(`${script}.map`));
const scripts = readdirSync(fromRoot('dist'), { recursive: true })
  .filter((name) => name.endsWith('.js'))
  .map((name) => fromRoot('dist', name));

/** A module that only imports and exports others has no code of its own to map. */
const hasOwnCode = (script) => /^(?!import |export |\/\/|$)/m.test(read(script));

it('GU-17 every script links to a source map that includes its TypeScript', () => {
  assert.ok(scripts.length > 100);
  for (const script of scripts) {
    assert.ok(read(script).endsWith(`//# sourceMappingURL=${basename(script)}.map\n`), script);
    const { sources, sourcesContent } = mapOf(script);
    const paths = sources.map((source) => resolve(dirname(script), source));
    assert.ok(!paths.some((path) => path.startsWith(fromRoot('dist'))), script);
    assert.equal(sourcesContent.filter(Boolean).length, sources.length, script);

    const ours = paths.filter((path) => path.startsWith(fromRoot('src')));
    if (hasOwnCode(script) && basename(script) !== 'tslib.js') assert.ok(ours.length > 0, script);
    for (const path of ours) assert.equal(sourcesContent[paths.indexOf(path)], read(path), path);
  }
});

/** Returns the file and the text of the line that a position in a script maps to. */
function originOf(map, script, position) {
  const { source, line } = originalPositionFor(map, position);
  const file = resolve(dirname(script), source);
  return { file, text: read(file).split('\n')[line - 1] };
}

// Minifying keeps these words, and they are spread from the start of each file to its end. So a
// build step that moves code without updating the map makes the later ones miss.
for (const [name, words] of [
  ['hedge-elements.js', /\b(dispatchEvent|getBoundingClientRect|setProperty)\(/g],
  ['hedge-elements.iife.js', /\b(dispatchEvent|getBoundingClientRect|setProperty)\(/g],
  ['hedge-replay.js', /\b(dispatchEvent|getBoundingClientRect|setProperty)\(/g],
  ['hedge-replay.iife.js', /\b(dispatchEvent|getBoundingClientRect|setProperty)\(/g],
  ['lang/ar.js', /(?<=["'`])(replay\.\w+)(?=["'`]:)/g],
  ['lib/components/card/card.js', /\b(render)\(/g],
]) {
  it(`GU-17 positions in ${name} lead to the right lines of the TypeScript`, () => {
    const script = fromRoot('dist', name);
    const map = mapOf(script);
    let checked = 0;
    for (const [index, code] of read(script).split('\n').entries()) {
      for (const { 1: word, index: column } of code.matchAll(words)) {
        const position = { line: index + 1, column };
        if (originalPositionFor(map, position).source.includes('node_modules')) continue;
        const { file, text } = originOf(map, script, position);
        assert.match(file, /\.ts$/);
        assert.ok(text.includes(word), `${word} led to "${text}" in ${file}`);
        checked++;
      }
    }
    assert.ok(checked > 0);
  });
}
