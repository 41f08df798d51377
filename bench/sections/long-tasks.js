import { STAGES } from '../../test/harness/trace-round.js';
import { endOf, SCRIPT, trace } from '../../test/harness/trace.js';
import { ms, table, times } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 5;
const SLOWDOWN = 4;
const PHASES = ['load', ...STAGES];

const WORK = {
  script: SCRIPT,
  'style and layout': /^(UpdateLayoutTree|Layout)$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** Splits a task's time by kind of work. A layout that a script forces counts as layout. */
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

/** Runs in the page. Places a bet if one is open, then plays a stage. Each is a separate task. */
async function play(stage) {
  const game = document.querySelector('hedge-game');
  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await game.updateComplete;
  await nextFrame();
  // A player pauses before pressing. Work that runs in the pause counts towards the phase before.
  await new Promise((pressed) => setTimeout(pressed, 1000));
  performance.mark(stage);
  const open = game.state.hands.findIndex(({ price }) => price);
  if (open >= 0) game.bet(open, 100);
  await nextFrame();
  await game.run();
}

/** Loads the game, plays it into its second round, and returns the longest task of each phase. */
const playOnce = (lab, url, slowdown) =>
  lab.withPage(
    async (page) => {
      await page.emulateCPUThrottling(slowdown);
      const { tasks, timeOf } = await trace(page, async () => {
        await page.goto(`${url}bench/game.html`);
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

export async function measure({ lab, release, runs = RUNS }) {
  // The builds alternate, so that other load on the machine affects both alike.
  const samples = await repeat(runs, async () => ({
    plain: await playOnce(lab, lab.url, 1),
    slowed: await playOnce(lab, lab.url, SLOWDOWN),
    released: await playOnce(lab, release.url, SLOWDOWN),
  }));

  function row(name, phase) {
    const [plain, slowed, released] = ['plain', 'slowed', 'released'].map((side) =>
      median(
        samples.map((run) => run[side][phase]),
        ({ dur }) => dur,
      ),
    );
    return [
      name,
      ...[plain, slowed, released].map(({ dur }) => ms(dur / 1000)),
      times(slowed.dur / released.dur),
      causeOf(slowed),
    ];
  }
  return table(
    [
      'Longest task of',
      'Full speed',
      `Slowed ${SLOWDOWN} ×`,
      `${release.commit}, slowed`,
      'Ratio',
      'Where the slowed time goes',
    ],
    ...PHASES.map(row),
  );
}
