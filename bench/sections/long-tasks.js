import { RELEASE, withRelease } from '../support/release.js';
import { ms, table, times, verdict } from '../support/report.js';
import { STAGES } from '../support/round.js';
import { median, repeat } from '../support/sampling.js';
import { endOf, SCRIPT, trace } from '../support/trace.js';

const RUNS = 5;
const SLOWDOWN = 4;
const LONG_TASK_MS = 50;
const PHASES = ['load', ...STAGES];
/** These must take half as long as in the release, and the rest no longer. */
const HALVED = ['load', 'deal'];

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
  // A player takes a moment, and work put off until then belongs to the phase before.
  await new Promise((pressed) => setTimeout(pressed, 1000));
  performance.mark(stage);
  const open = game.state.hands.findIndex(({ price }) => price);
  if (open >= 0) game.bet(open, 100);
  await nextFrame();
  await game.run();
}

/** The longest task of each phase. */
const playOnce = (lab, url, slowdown) =>
  lab.withPage(
    async (page) => {
      await page.emulateCPUThrottling(slowdown);
      const { tasks, timeOf } = await trace(page, async () => {
        await page.goto(`${url}game.html`);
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

export async function measure(lab) {
  // Turn about, so that both builds meet the same machine.
  const runs = await withRelease((releaseUrl) =>
    repeat(RUNS, async () => ({
      plain: await playOnce(lab, lab.url, 1),
      slowed: await playOnce(lab, lab.url, SLOWDOWN),
      released: await playOnce(lab, releaseUrl, SLOWDOWN),
    })),
  );

  function row(name, phase) {
    const [plain, slowed, released] = ['plain', 'slowed', 'released'].map((side) =>
      median(
        runs.map((run) => run[side][phase]),
        ({ dur }) => dur,
      ),
    );
    const ratio = slowed.dur / released.dur;
    return [
      name,
      ...[plain, slowed, released].map(({ dur }) => ms(dur / 1000)),
      times(ratio),
      causeOf(slowed),
      HALVED.includes(name) ? verdict('half', ratio <= 0.5) : verdict('no longer', ratio <= 1),
      verdict(`${LONG_TASK_MS} ms`, slowed.dur / 1000 < LONG_TASK_MS),
    ];
  }
  return table(
    [
      'Longest task of',
      'Full speed',
      `Slowed ${SLOWDOWN} ×`,
      `${RELEASE}, slowed`,
      'Ratio',
      'Spent, when slowed, on',
      'Must reach',
      'Aim',
    ],
    ...PHASES.map(row),
  );
}
