import { mount, weigh } from '../support/lab.js';
import { RELEASE, withRelease } from '../support/release.js';
import { figure, table, times, verdict } from '../support/report.js';

const AIM = 2000;
const GAME = '<hedge-game seed="bench" hand-count="4"></hedge-game>';

/** The nodes that one game adds to a page, once it is drawn and after a round. */
const count = (lab, url) =>
  lab.withPage(
    async (page) => {
      const empty = await weigh(page);
      const added = async () => (await weigh(page)).nodes - empty.nodes;
      await mount(page, GAME);
      const drawn = await added();
      for (let stage = 0; stage < 4; stage++) {
        await page.evaluate(() => document.querySelector('hedge-game').run());
      }
      return { drawn, played: await added() };
    },
    { url },
  );

export async function measure(lab) {
  const ours = await count(lab, lab.url);
  const released = await withRelease((url) => count(lab, url));
  const row = (name, moment) => {
    const [nodes, before] = [ours[moment], released[moment]];
    return [
      name,
      figure(nodes),
      figure(before),
      times(nodes / before),
      verdict('no more', nodes <= before),
      verdict(figure(AIM), nodes <= AIM),
    ];
  };
  return table(
    ['DOM nodes', 'Ours', RELEASE, 'Ratio', 'Must reach', 'Aim'],
    row('Before the deal', 'drawn'),
    row('After a round', 'played'),
  );
}
