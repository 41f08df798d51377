import assert from 'node:assert/strict';
import { bundlePeers, versionOf } from '../support/peers.js';
import { ms, table, times, verdict } from '../support/report.js';
import { deals, median, repeat } from '../support/sampling.js';

const PAGES = 9;
/** Calls to warm up, and then as many timed. phe's are so long that a few are enough. */
const CALLS = { ours: 500, phe: 2 };

/** In the page. With no `peer` code it times ours. */
async function timeCalls(peer, hands, calls) {
  const url = peer && URL.createObjectURL(new Blob([peer], { type: 'text/javascript' }));
  const { equity } = await import(url ?? '/dist/hedge-elements.js');
  const answers = [];
  const meanOf = (count) => {
    const start = performance.now();
    for (let call = 0; call < count; call++) answers.push(equity(hands[answers.length]));
    return (performance.now() - start) / count;
  };
  const first = meanOf(1);
  meanOf(calls);
  return { first, warm: meanOf(calls), answers };
}

export async function measure(lab) {
  const peer = bundlePeers(`export * from './pages/phe-equity.js'`);
  const perPage = 1 + 2 * CALLS.ours;
  const allHands = deals(PAGES * perPage).map(({ hands }) => hands);
  const tenHands = deals(PAGES * perPage, 10).map(({ hands }) => hands);
  const runs = await repeat(PAGES, async (run) => {
    const hands = allHands.slice(run * perPage, (run + 1) * perPage);
    const ours = await lab.withPage((page) => page.evaluate(timeCalls, null, hands, CALLS.ours));
    const phe = await lab.withPage((page) => page.evaluate(timeCalls, peer, hands, CALLS.phe));
    assert.deepEqual(ours.answers.slice(0, phe.answers.length), phe.answers);
    const full = tenHands.slice(run * perPage, (run + 1) * perPage);
    const ten = await lab.withPage((page) => page.evaluate(timeCalls, null, full, CALLS.ours));
    return { ours, phe, ten };
  });

  const row = (name, call, ...targets) => {
    const [ours, phe] = ['ours', 'phe'].map((side) => median(runs.map((run) => run[side][call])));
    const verdicts = targets.map((least) => verdict(`${least} ×`, phe / ours >= least));
    return [name, ms(ours), ms(phe), times(phe / ours), ...verdicts];
  };
  const [four, ten] = ['ours', 'ten'].map((side) => median(runs.map((run) => run[side].warm)));
  const besidePhe = table(
    ['Call', 'Ours', `phe ${versionOf('phe')}`, 'Faster by', 'Must reach', 'Aim'],
    row('Warm', 'warm', 400, 600),
    row("A page's first", 'first', 15, 40),
  );
  const byHands = table(
    ['Call', 'Four hands', 'Ten hands', 'Longer by', 'Must stay within'],
    ['Warm', ms(four), ms(ten), times(ten / four), verdict('3 ×', ten / four <= 3)],
  );
  return `${besidePhe}\n\n${byHands}`;
}
