import { mount, weigh } from '../support/lab.js';
import { figure, kB, ms, table, times, verdict } from '../support/report.js';
import { median, repeat } from '../support/sampling.js';
import { cpuMs, trace } from '../support/trace.js';

const RUNS = 3;
/** Room to show all ten at a phone's width, since what is off screen costs less. */
const viewport = { width: 1900, height: 1400 };
const GAME = '<hedge-game seed="bench" hand-count="4" style="width: 360px"></hedge-game>';

/** In the page: all the games play a round at once. */
async function playRound() {
  const games = [...document.querySelectorAll('hedge-game')];
  performance.mark('round');
  for (let stage = 0; stage < 4; stage++) await Promise.all(games.map((game) => game.run()));
  performance.mark('end');
}

const play = (lab, count) =>
  lab.withPage(
    async (page) => {
      const empty = await weigh(page);
      const { tasksBetween } = await trace(page, async () => {
        await page.evaluate(() => void performance.mark('mount'));
        await mount(
          page,
          `<div style="display: flex; flex-wrap: wrap">${GAME.repeat(count)}</div>`,
        );
        await page.evaluate(playRound);
      });
      const full = await weigh(page);
      return {
        mount: cpuMs(tasksBetween('mount', 'round').slice(0, -1)),
        round: cpuMs(tasksBetween('round', 'end')),
        heap: full.script + full.dom - empty.script - empty.dom,
        nodes: full.nodes - empty.nodes,
      };
    },
    { viewport },
  );

export async function measure(lab) {
  const runs = await repeat(RUNS, async () => [await play(lab, 1), await play(lab, 10)]);
  const row = (name, key, show) => {
    const [one, ten] = [0, 1].map((side) => median(runs.map((run) => run[side][key])));
    return [name, show(one), show(ten), times(ten / one), verdict('10 ×', ten <= 10 * one)];
  };
  return table(
    ['Measure', 'One game', 'Ten games', 'Ratio', 'Must reach'],
    row('Main thread, to mount and draw', 'mount', ms),
    row('Main thread, for a round', 'round', ms),
    row('Script and DOM heap added', 'heap', kB),
    row('DOM nodes added', 'nodes', figure),
  );
}
