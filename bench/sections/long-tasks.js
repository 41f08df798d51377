import { ms, table, verdict } from '../support/report.js';
import { STAGES } from '../support/round.js';
import { median, repeat } from '../support/sampling.js';
import { endOf, SCRIPT, trace } from '../support/trace.js';

const RUNS = 3;
const SLOWDOWN = 4;
const LONG_TASK_MS = 50;
const PHASES = ['load', ...STAGES];

const WORK = {
  script: SCRIPT,
  'style and layout': /^(UpdateLayoutTree|Layout)$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** A task's time by kind of work. A layout that script forces counts as layout. */
function causeOf({ events }) {
  const spent = Object.fromEntries(Object.keys(WORK).map((kind) => [kind, 0]));
  let open = [];
  for (const event of events) {
    const kind = Object.keys(WORK).find((name) => WORK[name].test(event.name));
    if (!kind || !event.dur) continue;
    open = open.filter(({ end }) => end > event.ts);
    if (open.length) spent[open.at(-1).kind] -= event.dur / 1000;
    spent[kind] += event.dur / 1000;
    open.push({ kind, end: endOf(event) });
  }
  return Object.entries(spent)
    .filter(([, time]) => time >= 1)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, time]) => `${kind} ${ms(time)}`)
    .join(', ');
}

/** In the page: backs a hand if it can, then plays a stage, each in a task of its own. */
async function play(stage) {
  const game = document.querySelector('hedge-game');
  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await game.updateComplete;
  await nextFrame();
  performance.mark(stage);
  const open = game.state.hands.findIndex(({ price }) => price);
  if (open >= 0) game.bet(open, 100);
  await nextFrame();
  await game.run();
}

/** The longest task of each phase. */
const playOnce = (lab, slowdown) =>
  lab.withPage(
    async (page) => {
      await page.emulateCPUThrottling(slowdown);
      const { tasks, timeOf } = await trace(page, async () => {
        await page.goto(`${lab.url}game.html`);
        for (const stage of STAGES) await page.evaluate(play, stage);
        await page.evaluate(() => void performance.mark('end'));
      });
      const bounds = [0, ...STAGES.map(timeOf), timeOf('end')];
      return PHASES.map((_, phase) =>
        tasks
          .filter((task) => endOf(task) > bounds[phase] && endOf(task) <= bounds[phase + 1])
          .reduce((longest, task) => (task.dur > longest.dur ? task : longest)),
      );
    },
    { url: 'about:blank' },
  );

async function typicalTasks(lab, slowdown) {
  const runs = await repeat(RUNS, () => playOnce(lab, slowdown));
  return PHASES.map((_, phase) =>
    median(
      runs.map((run) => run[phase]),
      ({ dur }) => dur,
    ),
  );
}

export async function measure(lab) {
  const plain = await typicalTasks(lab, 1);
  const slowed = await typicalTasks(lab, SLOWDOWN);
  return table(
    ['Longest task of', 'Full speed', `Slowed ${SLOWDOWN} ×`, 'Spent, when slowed, on', 'Aim'],
    ...slowed.map((task, phase) => [
      PHASES[phase],
      ms(plain[phase].dur / 1000),
      ms(task.dur / 1000),
      causeOf(task),
      verdict(`${LONG_TASK_MS} ms`, task.dur / 1000 < LONG_TASK_MS),
    ]),
  );
}
