import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { fromRoot } from '../../scripts/root.js';
import { cpuMs, SCRIPT, trace } from '../../test/harness/trace.js';
import { figure, ms, table } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 3;
const HANDS = 10_000;
const REST_MS = 3000;
const HAND = readFileSync(fromRoot('examples/article/river-call.txt'), 'utf8');

const longestTask = (tasks) => Math.max(0, ...tasks.map((task) => cpuMs([task])));

/** Runs in the page. Loads a session into a picker, then opens its last hand, then sorts it. */
async function useSession() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const replay = Object.assign(document.createElement('hedge-replay'), { picker: true });
  performance.mark('load');
  document.body.append(Object.assign(replay, { src: window.session }));
  await new Promise((done) => replay.addEventListener('hedge-stage-change', done));
  await painted();
  performance.mark('open');
  const list = replay.shadowRoot.querySelector('[role=listbox]');
  list.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
  await painted();
  performance.mark('sort');
  const select = replay.shadowRoot.querySelector('select');
  Object.assign(select, { value: 'biggest' }).dispatchEvent(new Event('change'));
  await painted();
  performance.mark('end');
  if (!replay.index) throw new Error('The last hand did not open.');
}

/** Runs in the page. Makes a file in which each hand has its own number. */
function makeSession(hand, count) {
  const hands = [...Array(count).keys()].map((id) => hand.replace(/#\d+/, `#${id + 1}`));
  window.session = URL.createObjectURL(new Blob([hands.join('\n\n')]));
}

async function measureSession(page) {
  await page.evaluate(makeSession, HAND, HANDS);
  const { tasksBetween, timeOf } = await trace(page, () => page.evaluate(useSession));
  return {
    load: longestTask(tasksBetween('load', 'open')),
    open: longestTask(tasksBetween('open', 'sort')),
    sort: longestTask(tasksBetween('sort', 'end')),
    wait: (timeOf('open') - timeOf('load')) / 1000,
  };
}

/** Runs in the page. Shows twenty replays, and scrolls past each so that all are drawn. */
async function showArticle(hand) {
  document.body.innerHTML = `<hedge-replay><pre>${hand}</pre></hedge-replay>`.repeat(20);
  for (const replay of document.body.children) {
    replay.scrollIntoView();
    do await new Promise(requestAnimationFrame);
    while (!replay.shadowRoot.querySelector('[part~=horse]'));
  }
}

async function measureRest(page) {
  await page.evaluate(showArticle, HAND);
  // The horses' poses are drawn once, while the page is idle. That is not part of the rest.
  await wait(REST_MS);
  const { tasksBetween } = await trace(page, async () => {
    await page.evaluate(() => void performance.mark('rest'));
    await wait(REST_MS);
    await page.evaluate(() => void performance.mark('end'));
  });
  // The first and the last task only make the marks.
  const events = tasksBetween('rest', 'end')
    .slice(1, -1)
    .flatMap((task) => task.events);
  return {
    scripts: events.filter(({ name }) => SCRIPT.test(name)).length,
    paints: events.filter(({ name }) => name === 'Layout' || name === 'Paint').length,
  };
}

export async function measure({ lab, runs = RUNS }) {
  const withReplay = (use) =>
    lab.withPage(async (page) => {
      await page.addScriptTag({ url: '/dist/hedge-replay.iife.js' });
      return use(page);
    });
  const samples = await repeat(runs, async () => ({
    ...(await withReplay(measureSession)),
    ...(await withReplay(measureRest)),
  }));
  const row = (name, key, show) => [name, show(median(samples.map((sample) => sample[key])))];
  const session = `${figure(HANDS)} hands`;
  const article = `Twenty replays at rest for ${REST_MS / 1000} s`;
  return table(
    ['Measure', 'Result'],
    row(`${session}: time until the list appears`, 'wait', ms),
    row(`${session}: longest task until then`, 'load', ms),
    row(`${session}: longest task to open the last hand`, 'open', ms),
    row(`${session}: longest task to sort by pot`, 'sort', ms),
    row(`${article}: script calls`, 'scripts', figure),
    row(`${article}: layouts and paints`, 'paints', figure),
  );
}
