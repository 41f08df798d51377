import assert from 'node:assert/strict';
import { bundlePeers, versionOf } from '../support/peers.js';
import { ms, table, times } from '../support/report.js';
import { deals, median, repeat } from '../support/sampling.js';

const PAGES = 9;
/** How many calls warm up, and how many are then timed. A call to phe is so slow that two are enough. */
const CALLS = { ours: 500, phe: 2 };

/** Runs in the page. Times the code in `peer`, or our own if `peer` is null. */
async function timeCalls(peer, hands, calls, name = 'equity') {
  const url = peer && URL.createObjectURL(new Blob([peer], { type: 'text/javascript' }));
  const { [name]: countOdds } = await import(url ?? '/dist/hedge-elements.js');
  const answers = [];
  const meanOf = (count) => {
    const start = performance.now();
    for (let call = 0; call < count; call++) answers.push(countOdds(hands[answers.length]));
    return (performance.now() - start) / count;
  };
  const first = meanOf(1);
  meanOf(calls);
  return { first, warm: meanOf(calls), answers };
}

export async function measure({ lab, runs = PAGES }) {
  const peer = bundlePeers(`export * from './pages/phe-equity.js'`);
  const perPage = 1 + 2 * CALLS.ours;
  const allHands = deals(runs * perPage).map(({ hands }) => hands);
  const tenHands = deals(runs * perPage, 10).map(({ hands }) => hands);
  const samples = await repeat(runs, async (run) => {
    const hands = allHands.slice(run * perPage, (run + 1) * perPage);
    const ours = await lab.withPage((page) => page.evaluate(timeCalls, null, hands, CALLS.ours));
    const phe = await lab.withPage((page) => page.evaluate(timeCalls, peer, hands, CALLS.phe));
    assert.deepEqual(ours.answers.slice(0, phe.answers.length), phe.answers);
    const full = tenHands.slice(run * perPage, (run + 1) * perPage);
    const ten = await lab.withPage((page) => page.evaluate(timeCalls, null, full, CALLS.ours));
    const categories = await lab.withPage((page) =>
      page.evaluate(timeCalls, null, hands, CALLS.ours, 'winningHands'),
    );
    return { ours, phe, ten, categories };
  });

  const medianOf = (side, call) => median(samples.map((run) => run[side][call]));
  const row = (name, call) => {
    const [ours, phe] = ['ours', 'phe'].map((side) => medianOf(side, call));
    return [name, ms(ours), ms(phe), times(phe / ours)];
  };
  const [four, ten] = ['ours', 'ten'].map((side) => medianOf(side, 'warm'));
  const besidePhe = table(
    ['Call', 'Ours', `phe ${versionOf('phe')}`, 'Faster by'],
    row('Warm', 'warm'),
    row("A page's first", 'first'),
  );
  const byHands = table(
    ['Call', 'Four hands', 'Ten hands', 'Longer by'],
    ['Warm', ms(four), ms(ten), times(ten / four)],
  );
  const categoryRow = (name, call) => {
    const [equity, categories] = ['ours', 'categories'].map((side) => medianOf(side, call));
    return [name, ms(equity), ms(categories), times(categories / equity)];
  };
  const byFunction = table(
    ['Call', '`equity`', '`winningHands`', 'Ratio'],
    categoryRow('Warm', 'warm'),
    categoryRow("A page's first", 'first'),
  );
  return [besidePhe, byHands, byFunction].join('\n\n');
}
