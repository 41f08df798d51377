import { mount } from '../../test/harness/lab.js';
import { memoryUse } from '../support/memory-use.js';
import { figure, table, times } from '../support/report.js';

const GAME = '<hedge-game seed="bench" hand-count="4"></hedge-game>';

/** Counts the nodes that one game adds to a page: when it is first drawn, and after a round. */
const count = (lab, url) =>
  lab.withPage(
    async (page) => {
      const empty = await memoryUse(page);
      const added = async () => (await memoryUse(page)).nodes - empty.nodes;
      await mount(page, GAME);
      const drawn = await added();
      for (let stage = 0; stage < 4; stage++) {
        await page.evaluate(() => document.querySelector('hedge-game').run());
      }
      return { drawn, played: await added() };
    },
    { url },
  );

export async function measure({ lab, release }) {
  const ours = await count(lab, lab.url);
  const released = await count(lab, release.url);
  const row = (name, moment) => {
    const [nodes, before] = [ours[moment], released[moment]];
    return [name, figure(nodes), figure(before), times(nodes / before)];
  };
  return table(
    ['DOM nodes', 'Ours', release.commit, 'Ratio'],
    row('Before the deal', 'drawn'),
    row('After a round', 'played'),
  );
}
