import { mount, weigh } from '../support/lab.js';
import { figure, kB, table, times, verdict } from '../support/report.js';
import { deals } from '../support/sampling.js';

const [EARLY, LATE] = [100, 1000];
/** The engine goes on compiling hot code for thousands of calls, and that code is on the heap. */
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
        if (round === EARLY || round === LATE) weights.push(await weigh(page));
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
    verdict('flat', late[key] <= early[key] * allowance),
  ];
  return table(
    ['Measure', `After ${EARLY} rounds`, `After ${figure(LATE)}`, 'Ratio', 'Must reach'],
    row('Script heap', 'script', kB, HEAP_ALLOWANCE),
    row('DOM heap', 'dom', kB, HEAP_ALLOWANCE),
    row('DOM nodes', 'nodes', figure, 1),
    row('Event listeners', 'listeners', figure, 1),
  );
}
