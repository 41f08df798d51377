import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { planStepWithFolds as planStep } from '../../src/race/plans/plan-folds.js';
import { revealTime } from '../../src/race/plans/plan-step.js';
import { nosesOf } from '../../src/race/race.js';
import { DEFAULT_DURATIONS } from '../../src/timing/durations.js';
import { lengthOf } from '../../src/timing/plan.js';

const BOARD = ['2c', '3c', '4c', '5c', '6c'];
const CARDS_BEFORE = { places: 3, flop: 0, turn: 3, river: 4 };
const CARDS_AFTER = { places: 3, flop: 3, turn: 4, river: 5 };
const PACING = { durations: DEFAULT_DURATIONS, reduced: false };

const raceOf = (cards, runners) => ({
  hands: runners.map(() => ['??', '??']),
  board: BOARD.slice(0, cards),
  runners,
});
const chance = fc.oneof(fc.constantFrom(0, 100), fc.double({ min: 0, max: 100, noNaN: true }));
const steps = fc
  .record({
    kind: fc.constantFrom('places', 'flop', 'turn', 'river'),
    lanes: fc.array(fc.tuple(chance, chance, fc.boolean()), { minLength: 1, maxLength: 10 }),
  })
  .filter(({ lanes }) => lanes.some(([before, after]) => before > 0 && after > 0))
  .map(({ kind, lanes }) => {
    const stateAfter = ([before, after, folds]) => {
      if (after > 0) return kind === 'river' ? (before > 0 ? 'winner' : 'out') : 'running';
      return folds ? 'folded' : kind === 'river' && before > 0 ? 'beaten' : 'out';
    };
    const from = lanes.map(([chance]) => ({ state: chance > 0 ? 'running' : 'out', chance }));
    const to = lanes.map((lane) => ({ state: stateAfter(lane), chance: lane[1] }));
    return { kind, from: raceOf(CARDS_BEFORE[kind], from), to: raceOf(CARDS_AFTER[kind], to) };
  });

const moveOf = (plan, name) => plan.moves.find(({ target }) => target === name);
const xOf = ({ transform }) => parseFloat(transform.slice('translate('.length)) * 6.8;
const endOf = (move) => lengthOf({ moves: [move] });

describe('hedge-fence-track plans', () => {
  it('FT-9 in any race every horse has landed by the time the fence is cleared, and it leaves', () => {
    const fences = steps.filter(({ kind }) => kind !== 'places');
    const property = fc.property(fences, ({ kind, from, to }) => {
      const plan = planStep(from, to, PACING);
      const cleared = plan.cues.find(({ name }) => name === 'cleared').at;
      from.runners.forEach(({ state }, lane) => {
        const jump = moveOf(plan, `horse-${lane}`);
        expect(!!jump).to.equal(state === 'running' && to.runners[lane].state !== 'folded');
        if (!jump) return;
        expect(jump.iterations ?? 1).to.equal(kind === 'flop' ? 3 : 1);
        const landing = endOf(jump) - jump.duration * (1 - jump.keyframes[2].offset);
        expect(landing).to.be.at.most(cleared);
      });
      const rest = xOf(moveOf(plan, 'fence-0').keyframes.at(-1));
      if (kind === 'river') expect(rest).to.be.closeTo(380, 0.01);
      else expect(rest).to.be.below(-70);
    });
    fc.assert(property, { seed: 9, numRuns: 300 });
  });

  it('FT-14 in any finish no horse backs up once the ground has stopped, and each ends in its place', () => {
    const finishes = steps.filter(({ kind }) => kind === 'river');
    const property = fc.property(finishes, ({ from, to }) => {
      const plan = planStep(from, to, PACING);
      nosesOf(to).forEach((nose, lane) => {
        if (nose < 0) return;
        const { keyframes, duration } = moveOf(plan, `lane-${lane}`);
        const xs = keyframes.filter(({ offset }) => offset * duration >= 810).map(xOf);
        expect(xs.filter((x, at) => x < xs[at - 1] - 1e-6)).to.eql([]);
        expect(xs.at(-1)).to.be.closeTo(nose, 0.01);
      });
    });
    fc.assert(property, { seed: 14, numRuns: 200 });
  });

  it('RE-4 a horse that folds jumps nothing and leaves, and the last one left wins with no river', () => {
    const running = { state: 'running', chance: null };
    const from = raceOf(3, [running, running]);
    const to = raceOf(3, [
      { state: 'folded', chance: null },
      { state: 'winner', chance: null },
    ]);
    const plan = planStep(from, to, PACING);
    expect(plan.moves.filter(({ target }) => /^(horse|fence|finish)/.test(target))).to.eql([]);
    const ends = [0, 1].map((lane) => xOf(moveOf(plan, `lane-${lane}`).keyframes.at(-1)));
    expect(ends[0]).to.be.at.most(-60);
    expect(ends[1]).to.be.closeTo(560, 0.01);
    expect(revealTime(plan)).to.be.within(1000, lengthOf(plan) - 500);
  });

  it('DU-2 any race at any durations gives finite moves that the browser accepts, one a box', () => {
    const settings = fc.record({
      settle: fc.constantFrom(0, 1, 800, 60_000),
      trackSpeed: fc.constantFrom(0.5, 333, 400, 1e8),
    });
    const property = fc.property(steps, settings, fc.boolean(), ({ from, to }, given, reduced) => {
      const durations = { ...DEFAULT_DURATIONS, ...given };
      const { moves } = planStep(from, to, { durations, reduced });
      expect(new Set(moves.map(({ target }) => target)).size).to.equal(moves.length);
      for (const { keyframes, at, duration } of moves) {
        const effect = new KeyframeEffect(null, keyframes, { delay: at, duration });
        expect(effect.getComputedTiming().endTime).to.be.finite;
        // A transform that the browser cannot read is dropped without a word.
        const hasTransform = ({ transform }) => !!transform;
        expect(effect.getKeyframes().map(hasTransform)).to.eql(keyframes.map(hasTransform));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});
