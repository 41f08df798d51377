import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { trace } from '../../test/harness/trace.js';
import { withPhoneGame } from '../support/phone.js';
import { ms, table, times } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 5;
const SLOWDOWN = 4;
/** A player's pause before each tap. It also lets the last tap's frame reach the screen. */
const PAUSE_MS = 1000;

const RUN = 'hedge-game >>> hedge-run-button >>> button';
const HAND = 'hedge-game >>> hedge-hand';

/** Each tap in order, with the stage and the total stake that show that it worked. */
const TAPS = [
  { name: 'Run, to deal', target: RUN, stage: 'hole', chips: 0 },
  { name: 'A hand, first bet', target: HAND, stage: 'hole', chips: 1 },
  { name: 'A hand, second bet', target: HAND, stage: 'hole', chips: 2 },
  { name: 'Run, to the flop', target: RUN, stage: 'flop', chips: 2 },
  { name: 'Run, to the turn', target: RUN, stage: 'turn', chips: 2 },
  { name: 'Run, to the river', target: RUN, stage: 'river', chips: 2 },
];
const CHIP_MINOR = 100;

/** Runs in the page. */
function hasReached(stage, stakeMinor) {
  const { state } = document.querySelector('hedge-game');
  const staked = state.bets.reduce((total, bet) => total + bet.stakeMinor, 0);
  return !state.busy && state.stage === stage && staked === stakeMinor;
}

async function tapThroughRound(page) {
  for (const { target, stage, chips } of TAPS) {
    await wait(PAUSE_MS);
    await page.tap(target);
    // The default polling would run a script in every frame, and so change what is measured.
    await page.waitForFunction(hasReached, { polling: 500 }, stage, chips * CHIP_MINOR);
  }
  await wait(PAUSE_MS);
  await page.evaluate(() => void performance.mark('end'));
}

/**
 * Returns the time in milliseconds from each tap to the next frame on screen. A tap is several
 * events, and its time is that of the slowest, as in Interaction to Next Paint.
 */
async function timeTaps(page) {
  await page.emulateCPUThrottling(SLOWDOWN);
  const { main } = await trace(page, () => tapThroughRound(page));
  const byTap = new Map();
  for (const { name, args } of main) {
    const { interactionId, duration } = (name === 'EventTiming' && args.data) || {};
    if (interactionId) byTap.set(interactionId, Math.max(duration, byTap.get(interactionId) ?? 0));
  }
  assert.equal(byTap.size, TAPS.length, 'The trace should have one interaction for each tap.');
  return [...byTap.values()];
}

export async function measure({ lab, release, runs = RUNS }) {
  // The builds alternate, so that other load on the machine affects both alike.
  const samples = await repeat(runs, async () => [
    await withPhoneGame(lab, lab.url, timeTaps),
    await withPhoneGame(lab, release.url, timeTaps),
  ]);
  const row = ({ name }, index) => {
    const [ours, released] = [0, 1].map((side) => median(samples.map((run) => run[side][index])));
    return [name, ms(ours), ms(released), times(ours / released)];
  };
  return table(
    [`Tap to paint, slowed ${SLOWDOWN} ×`, 'Ours', release.commit, 'Ratio'],
    ...TAPS.map(row),
  );
}
