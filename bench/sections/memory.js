import { mount } from '../../test/harness/lab.js';
import { memoryUse } from '../support/memory-use.js';
import { figure, kB, table, times } from '../support/report.js';
import { deals } from '../support/sampling.js';

const [EARLY, LATE] = [100, 1000];

/** A phone's size, because a small page is quicker to draw four thousand times. */
const viewport = { width: 360, height: 800 };

const MARKUP = `<hedge-provider style="--hedge-duration-gather: 1ms">
  <hedge-game></hedge-game>
</hedge-provider>`;

/** Runs in the page. Makes every stage start its animations, then end them in the next task. */
async function prepare(records) {
  const { recordedDealer } = await import('/dist/hedge-elements.js');
  const game = document.querySelector('hedge-game');
  const provider = game.parentElement;
  game.dealer = recordedDealer(records, { startingBalance: 10_000 });
  game.addEventListener('hedge-stage-start', () => setTimeout(() => (provider.motion = 'none')));
  game.addEventListener('hedge-stage-end', () => (provider.motion = 'full'));
  await game.refresh();
}

/** Runs in the page. */
async function playRounds(count) {
  const game = document.querySelector('hedge-game');
  for (let stage = 0; stage < 4 * count; stage++) {
    await game.run();
    const open = game.state.hands.findIndex(({ price }) => price);
    if (open >= 0 && !game.bet(open, 10)) throw new Error('A bet was refused.');
  }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

/** Counts compiled code separately, because the engine keeps compiling for thousands of calls. */
async function memoryUseWithCode(page) {
  const use = await memoryUse(page);
  const session = await page.createCDPSession();
  let json = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (json += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  let code = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[type][nodes[node + type]] === 'code') code += nodes[node + size];
  }
  return { ...use, code, data: use.script - code };
}

export async function measure({ lab }) {
  const records = deals(LATE).map(({ hands, board }) => ({
    hands: hands.map((hand) => hand.join('')),
    ...Object.fromEntries(board.map((card, index) => [`bc${index + 1}`, card])),
  }));
  // A king has more nodes than a two, so both counts are taken with the same cards showing.
  records[LATE - 1] = records[EARLY - 1];

  const [early, late] = await lab.withPage(
    async (page) => {
      await mount(page, MARKUP);
      await page.evaluate(prepare, records);
      const uses = [];
      for (let round = EARLY; round <= LATE; round += EARLY) {
        await page.evaluate(playRounds, EARLY);
        if (round === EARLY || round === LATE) uses.push(await memoryUseWithCode(page));
      }
      return uses;
    },
    { viewport },
  );

  const row = (name, key, show) => [
    name,
    show(early[key]),
    show(late[key]),
    times(late[key] / early[key]),
  ];
  return table(
    ['Measure', `After ${EARLY} rounds`, `After ${figure(LATE)}`, 'Ratio'],
    row('Script heap: data', 'data', kB),
    row('Script heap: compiled code', 'code', kB),
    row('DOM heap', 'dom', kB),
    row('DOM nodes', 'nodes', figure),
    row('Event listeners', 'listeners', figure),
  );
}
