import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { planStepWithFolds as planStep } from '../../src/race/plans/plan-folds.js';
import { revealTime } from '../../src/race/plans/plan-step.js';
import { nosesOf } from '../../src/race/places.js';
import { DEFAULT_DURATIONS } from '../../src/timing/durations.js';
import { lengthOf } from '../../src/timing/plan.js';
import { times } from './fence-track-helpers.js';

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

/** Plays a move on a box as wide as the scene, and returns where the browser has put it at each time. */
function positionsAt({ keyframes, at = 0, fill = 'backwards', ...timing }, moments) {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = 'width: 680px; height: 100px; position: fixed; left: 0; top: 0';
  const animation = probe.animate(keyframes, { ...timing, fill, delay: at });
  animation.pause();
  const positions = moments.map((time) => {
    animation.currentTime = time;
    const { e: x, f: y } = new DOMMatrix(getComputedStyle(probe).transform);
    return { x, y };
  });
  animation.cancel();
  probe.remove();
  return positions;
}
const lastX = (plan, name) => positionsAt(moveOf(plan, name), [lengthOf(plan)])[0].x;

describe('hedge-fence-track plans', () => {
  it('FT-9 in any race every horse jumps each fence and has landed when it is cleared, and the fence leaves', () => {
    const fences = steps.filter(({ kind }) => kind !== 'places');
    const property = fc.property(fences, ({ kind, from, to }) => {
      const plan = planStep(from, to, PACING);
      const cleared = plan.cues.find(({ name }) => name === 'cleared').at;
      from.runners.forEach(({ state }, lane) => {
        const jump = moveOf(plan, `horse-${lane}`);
        expect(!!jump).to.equal(state === 'running' && to.runners[lane].state !== 'folded');
        if (!jump) return;
        const isUp = positionsAt(jump, [...times(0, cleared, 100), cleared]).map(
          ({ y }) => y < -0.5,
        );
        const takeOffs = isUp.filter((up, sample) => up && !isUp[sample - 1]);
        expect(takeOffs).to.have.length(kind === 'flop' ? 3 : 1);
        expect(isUp.at(-1)).to.equal(false);
      });
      if (kind === 'river') expect(lastX(plan, 'fence-0')).to.be.closeTo(380, 0.01);
      else expect(lastX(plan, 'fence-0')).to.be.below(-70);
    });
    fc.assert(property, { seed: 9, numRuns: 60, endOnFailure: true });
  });

  it('FT-14 in any finish no horse backs up once the ground has stopped, and each ends in its place', () => {
    const finishes = steps.filter(({ kind }) => kind === 'river');
    const property = fc.property(finishes, ({ from, to }) => {
      const plan = planStep(from, to, PACING);
      const moments = [...times(810, lengthOf(plan), 80), lengthOf(plan)];
      nosesOf(to).forEach((nose, lane) => {
        if (nose < 0) return;
        const xs = positionsAt(moveOf(plan, `lane-${lane}`), moments).map(({ x }) => x);
        expect(xs.filter((x, at) => x < xs[at - 1] - 0.01)).to.eql([]);
        expect(xs.at(-1)).to.be.closeTo(nose, 0.01);
      });
    });
    fc.assert(property, { seed: 14, numRuns: 60, endOnFailure: true });
  });

  it('FT-9 in any field a likelier hand is further ahead, and every running horse is in the scene', () => {
    const property = fc.property(steps, ({ from }) => {
      const noses = nosesOf(from);
      from.runners.forEach(({ state, chance }, lane) => {
        if (state !== 'running') return;
        expect(noses[lane]).to.be.within(170 - 1e-6, 560 + 1e-6);
        const isLessLikely = (other) => other.chance < chance - 1e-6;
        const behind = noses.filter((_, other) => isLessLikely(from.runners[other]));
        expect(Math.max(0, ...behind)).to.be.below(noses[lane]);
      });
    });
    fc.assert(property, { seed: 3, numRuns: 300, endOnFailure: true });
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
    const ends = [0, 1].map((lane) => lastX(plan, `lane-${lane}`));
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
    fc.assert(property, { seed: 2, numRuns: 200, endOnFailure: true });
  });
});
