import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { fenceWidth, noseFor } from '../../src/components/fence-track/geometry.js';
import { momentsOf } from '../../src/components/fence-track/moments.js';
import { planFence, planPlaces } from '../../src/components/fence-track/plan.js';
import { JUMP_LENGTH } from '../../src/components/fence-track/strides.js';
import { DEFAULT_DURATIONS } from '../../src/timing/durations.js';

const chance = fc.oneof(fc.constantFrom(0, 100), fc.double({ min: 0, max: 100, noNaN: true }));
const races = fc
  .record({
    stage: fc.constantFrom('flop', 'turn', 'river'),
    chances: fc.array(fc.tuple(chance, chance), { minLength: 2, maxLength: 6 }),
  })
  .filter(({ chances }) => [0, 1].every((when) => chances.some((pair) => pair[when] > 0)))
  .map(({ stage, chances }) => ({
    stage,
    from: chances.map(([before]) => noseFor(before, 0)),
    to: chances.map(([, after]) => noseFor(after, stage === 'river' ? 5 : 4)),
  }));

describe('hedge-fence-track plans', () => {
  it('FT-9 in any race every horse has landed by the time the fence is cleared, and it leaves', () => {
    const property = fc.property(races, ({ stage, from, to }) => {
      const { entries, takeOffs, cleared, cruised, braking } = momentsOf(stage, from, to);
      expect(takeOffs.map(({ length }) => length)).to.eql(
        from.map((nose) => (nose > 0 ? entries.length : 0)),
      );
      expect(Math.max(...takeOffs.flat()) + JUMP_LENGTH).to.be.at.most(cleared);
      expect(cruised).to.be.at.least(cleared);
      expect(cruised + braking - entries.at(-1)).to.be.above(680 + fenceWidth(from.length));
    });
    fc.assert(property, { seed: 9, numRuns: 500 });
  });

  it('DU-2 any race at any durations gives finite moves that the browser accepts', () => {
    const settings = fc.record({
      settle: fc.constantFrom(0, 1, 800, 60_000),
      trackSpeed: fc.constantFrom(0.5, 333, 400, 1e8),
      travel: fc.double({ min: 0, max: 1e7, noNaN: true }),
    });
    const property = fc.property(races, settings, ({ stage, from, to }, { travel, ...given }) => {
      const durations = { ...DEFAULT_DURATIONS, ...given };
      const setting = { durations, reduced: false, travel };
      const run = planFence(setting, stage, from, to);
      const moves = [
        ...run.moves,
        ...run.takePlaces(to),
        ...planPlaces(setting, from, to, 0).moves,
      ];
      for (const { keyframes, at, duration } of moves) {
        const effect = new KeyframeEffect(null, keyframes, { delay: at, duration });
        expect(effect.getComputedTiming().endTime).to.be.finite;
        // A transform that the browser cannot read is dropped without a word.
        expect(effect.getKeyframes().every(({ transform }) => transform)).to.equal(true);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});
