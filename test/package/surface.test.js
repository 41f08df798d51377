import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { onlyGrew } from '../../scripts/manifest/only-grew.js';
import { BASELINE, compareSurfaces, readSurface } from '../../scripts/manifest/surface.js';
import { fromRoot } from '../../scripts/root.js';
import { releasedText, RELEASES, withoutRelease } from '../harness/releases.js';

const baseline = JSON.parse(readFileSync(fromRoot(BASELINE), 'utf8'));
const surface = readSurface();
const { broken, added } = compareSurfaces(baseline, surface);

it('keeps every public name, and its type', () => {
  assert.deepEqual(broken, []);
});

it('has every public name in the baseline (`npm run baseline` adds new ones)', () => {
  assert.deepEqual(added, []);
});

// Anyone can rewrite the baseline, so each release's own baseline is checked too.
for (const commit of RELEASES) {
  const skip = withoutRelease(commit);
  it(`keeps every name of release ${commit}, with a type that has only grown`, { skip }, () => {
    const released = Object.entries(JSON.parse(releasedText(commit, BASELINE)));
    assert.ok(released.length > 0);
    const changed = released.filter(
      ([name, type]) => !(name in surface && onlyGrew(type, surface[name])),
    );
    assert.deepEqual(compareSurfaces(Object.fromEntries(changed), surface).broken, []);
  });
}

it('tells a removal and a change of type from an addition', () => {
  const before = { kept: 'number', changed: 'number', removed: '' };
  const after = { kept: 'number', changed: 'string', new: '' };
  assert.deepEqual(compareSurfaces(before, after), {
    broken: ['changed was number and is now string', 'removed was removed'],
    added: ['new'],
  });
});

it('tells a type that has only grown from one that breaks a caller', () => {
  for (const [before, after, expected] of [
    ['() => void', '(hand?: number) => void', true],
    ['(a: string) => void', '(a: string | null) => void', true],
    ["'a' | 'b'", "'a' | 'b' | 'c'", true],
    ["(read-only) 'a' | 'b'", "(read-only) 'a' | 'b' | 'c'", true],
    ["(read-only) 'a' | 'b'", "(read-only) 'a' | 'c'", false],
    ["'a' | 'b'", "(read-only) 'a' | 'b' | 'c'", false],
    ['() => void', '(hand: number) => void', false],
    ['(a?: string) => void', '(a: string) => void', false],
    ['(a: string | null) => void', '(a: string) => void', false],
    ['() => string', '() => string | null', false],
    ["'a' | 'b'", "'a' | 'c'", false],
    ["'a' | 'b'", "'a' | 'b' | null", false],
    ['number', 'string', false],
  ]) {
    assert.equal(onlyGrew(before, after), expected, `${before} to ${after}`);
  }
});
