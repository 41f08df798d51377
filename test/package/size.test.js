import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../../scripts/root.js';
import { bundle } from '../harness/bundle.js';

const built = (name) => readFileSync(fromRoot('dist', name));

// These limits are far above the real sizes. They catch accidents, such as a library bundled twice.
const LIMITS = [
  ['hedge-elements.js', 150_000, built],
  ['hedge-elements.iife.js', 150_000, built],
  ['slider and toggle with Lit', 20_000, () => bundle('speed-slider.js', 'fast-play-toggle.js')],
];

for (const [name, limit, read] of LIMITS) {
  it(`${name}: ${limit / 1000} kB gzipped at most`, (t) => {
    const bytes = gzipSync(read(name), { level: 9 }).length;
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `It is ${bytes} bytes, ${bytes - limit} over.`);
  });
}
