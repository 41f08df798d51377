import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { BASELINE, compareSurfaces, readSurface } from '../../scripts/manifest/surface.js';
import { fromRoot } from '../../scripts/root.js';

const baseline = JSON.parse(readFileSync(fromRoot(BASELINE), 'utf8'));
const { broken, added } = compareSurfaces(baseline, readSurface());

it('keeps every public name, and its type', () => {
  assert.deepEqual(broken, []);
});

it('has every public name in the baseline (`npm run baseline` adds new ones)', () => {
  assert.deepEqual(added, []);
});

it('tells a removal and a change of type from an addition', () => {
  const before = { kept: 'number', changed: 'number', removed: '' };
  const after = { kept: 'number', changed: 'string', new: '' };
  assert.deepEqual(compareSurfaces(before, after), {
    broken: ['changed was number and is now string', 'removed was removed'],
    added: ['new'],
  });
});
