import { mount, weigh } from '../support/lab.js';
import { figure, kB, table, times, verdict } from '../support/report.js';
import { deals } from '../support/sampling.js';

const [EARLY, LATE] = [100, 1000];
/** The engine's own tables grow in steps. */
const HEAP_ALLOWANCE = 1.1;

/** A phone's, which is quicker to draw four thousand times. */
const viewport = { width: 360, height: 800 };

const MARKUP = `<hedge-provider style="--hedge-duration-gather: 1ms">
  <hedge-game></hedge-game>
</hedge-provider>`;

/** In the page. Every stage starts its animations, and is cut short in the next task. */
async function prepare(records) {
  const { recordedDealer } = await import('/dist/hedge-elements.js');
  const game = document.querySelector('hedge-game');
  const provider = game.parentElement;
  game.dealer = recordedDealer(records, { startingBalance: 10_000 });
  game.addEventListener('hedge-stage-start', () => setTimeout(() => (provider.motion = 'none')));
  game.addEventListener('hedge-stage-end', () => (provider.motion = 'full'));
  await game.refresh();
}

/** In the page. */
async function playRounds(count) {
  const game = document.querySelector('hedge-game');
  for (let stage = 0; stage < 4 * count; stage++) {
    await game.run();
    const open = game.state.hands.findIndex(({ price }) => price);
    if (open >= 0 && !game.bet(open, 10)) throw new Error('A bet was refused.');
  }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

/** The engine goes on compiling hot functions for thousands of calls, and keeps them on the heap. */
async function weighApartFromCode(page) {
  const weight = await weigh(page);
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
  return { ...weight, code, data: weight.script - code };
}

export async function measure(lab) {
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
      const weights = [];
      for (let round = EARLY; round <= LATE; round += EARLY) {
        await page.evaluate(playRounds, EARLY);
        if (round === EARLY || round === LATE) weights.push(await weighApartFromCode(page));
      }
      return weights;
    },
    { viewport },
  );

  const row = (name, key, show, allowance) => [
    name,
    show(early[key]),
    show(late[key]),
    times(late[key] / early[key]),
    allowance ? verdict('flat', late[key] <= early[key] * allowance) : '',
  ];
  return table(
    ['Measure', `After ${EARLY} rounds`, `After ${figure(LATE)}`, 'Ratio', 'Must reach'],
    row('Script heap: data', 'data', kB, HEAP_ALLOWANCE),
    row('Script heap: compiled code', 'code', kB),
    row('DOM heap', 'dom', kB, HEAP_ALLOWANCE),
    row('DOM nodes', 'nodes', figure, 1),
    row('Event listeners', 'listeners', figure, 1),
  );
}
