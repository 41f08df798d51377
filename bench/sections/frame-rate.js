import assert from 'node:assert/strict';
import { trace } from '../../test/harness/trace.js';
import { withPhoneGame } from '../support/phone.js';
import { figure, table, times } from '../support/report.js';
import { median, repeat, sum } from '../support/sampling.js';

const RUNS = 5;
const STAGES = ['deal', 'flop', 'turn', 'river'];

/** Chromium's display compositor logs this event once for each frame that reaches the screen. */
const PRESENTED = 'Display::FrameDisplayed';

/** Runs in the page. It backs the winning hand, so that the round ends with a celebration. */
async function playRound(stages) {
  const game = document.querySelector('hedge-game');
  for (const stage of stages) {
    performance.mark(`${stage} starts`);
    await game.run();
    performance.mark(`${stage} ends`);
    if (stage === 'deal' && !game.bet(0, 500)) throw new Error('The bet was refused.');
  }
  performance.mark('end');
}

/** Returns the frames presented per second in each stage, and last in the whole round. */
async function frameRates(page) {
  const { all, timeOf } = await trace(page, () => page.evaluate(playRound, STAGES), ['viz']);
  const presented = all.filter(({ name }) => name === PRESENTED);
  assert.ok(presented.length > 0, `The trace has no ${PRESENTED} event.`);
  const stages = STAGES.map((stage) => {
    const [from, to] = [timeOf(`${stage} starts`), timeOf(`${stage} ends`)];
    const frames = presented.filter(({ ts }) => ts >= from && ts < to).length;
    return { frames, seconds: (to - from) / 1e6 };
  });
  const total = (key) => sum(stages.map((stage) => stage[key]));
  const round = { frames: total('frames'), seconds: total('seconds') };
  return [...stages, round].map(({ frames, seconds }) => frames / seconds);
}

export async function measure({ lab, release, runs = RUNS }) {
  // The builds alternate, so that other load on the machine affects both alike.
  const samples = await repeat(runs, async () => [
    await withPhoneGame(lab, lab.url, frameRates),
    await withPhoneGame(lab, release.url, frameRates),
  ]);
  const row = (name, index) => {
    const [ours, released] = [0, 1].map((side) => median(samples.map((run) => run[side][index])));
    return [name, figure(ours, 1), figure(released, 1), times(ours / released)];
  };
  return table(
    ['Frames a second', 'Ours', release.commit, 'Ratio'],
    ...[...STAGES, 'whole round'].map(row),
  );
}
