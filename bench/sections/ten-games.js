import { mount } from '../../test/harness/lab.js';
import { cpuMs, trace } from '../../test/harness/trace.js';
import { memoryUse } from '../support/memory-use.js';
import { figure, kB, ms, table, times } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';

const RUNS = 3;
/** Large enough to show all ten games at a phone's width. A game that is off screen would cost less. */
const viewport = { width: 1900, height: 1400 };
const GAME = '<hedge-game seed="bench" hand-count="4" style="width: 360px"></hedge-game>';

/** Runs in the page. Plays a round in all the games at once. */
async function playRound() {
  const games = [...document.querySelectorAll('hedge-game')];
  performance.mark('round');
  for (let stage = 0; stage < 4; stage++) await Promise.all(games.map((game) => game.run()));
  performance.mark('end');
}

const play = (lab, count) =>
  lab.withPage(
    async (page) => {
      const empty = await memoryUse(page);
      const { tasksBetween } = await trace(page, async () => {
        await page.evaluate(() => void performance.mark('mount'));
        await mount(
          page,
          `<div style="display: flex; flex-wrap: wrap">${GAME.repeat(count)}</div>`,
        );
        await page.evaluate(playRound);
      });
      const full = await memoryUse(page);
      return {
        mount: cpuMs(tasksBetween('mount', 'round').slice(0, -1)),
        round: cpuMs(tasksBetween('round', 'end')),
        heap: full.script + full.dom - empty.script - empty.dom,
        nodes: full.nodes - empty.nodes,
      };
    },
    { viewport },
  );

export async function measure({ lab, runs = RUNS }) {
  const samples = await repeat(runs, async () => [await play(lab, 1), await play(lab, 10)]);
  const row = (name, key, show) => {
    const [one, ten] = [0, 1].map((side) => median(samples.map((run) => run[side][key])));
    return [name, show(one), show(ten), times(ten / one)];
  };
  return table(
    ['Measure', 'One game', 'Ten games', 'Ratio'],
    row('Main thread, to mount and draw', 'mount', ms),
    row('Main thread, for a round', 'round', ms),
    row('Script and DOM heap added', 'heap', kB),
    row('DOM nodes added', 'nodes', figure),
  );
}
