import { expect } from '@open-wc/testing';
import { deep, nextTask } from '../support/dom.js';
import { hold, skipUntil } from '../support/motion.js';
import { gameTag, MODULE, OWN_LAYOUT } from './support/markup.js';
import { describePages, openPage } from './support/page.js';
import { playRound } from './support/round.js';

const head = `<script src="/test/hosts/support/census.js"></script>${MODULE}`;
const never = () => new Promise(() => {});

/** What a game may be in the middle of when its page moves on. */
const MOMENTS = {
  'at rest': () => {},
  'in mid-deal': (game) => void game.run(),
  async 'in mid-race'(game) {
    await skipUntil(game, game.run());
    game.run();
    await nextTask();
    hold(game).seek(1000);
  },
  'paused in mid-deal'(game) {
    game.parentElement.paused = true;
    game.run();
  },
  'waiting for its host'(game) {
    game.addEventListener('hedge-stage-start', ({ detail }) => detail.waitUntil(never()));
    game.run();
  },
  'waiting for its dealer': (game) => void (game.dealer = { load: never, advance: never }),
  'showing its settings': (game) => void (deep(game, 'hedge-settings').open = true),
  async 'waiting out the least time between deals'(game) {
    game.minRoundDuration = '60s';
    game.parentElement.motion = 'none';
    while (game.state.stage !== 'river') await game.run();
    game.run();
  },
};

async function mountGame(main, content) {
  main.innerHTML = `<hedge-provider>${gameTag({ content })}</hedge-provider>`;
  await nextTask();
  return main.querySelector('hedge-game');
}

describePages('taken off the page', () => {
  it('GU-6 100 mounts and unmounts leave no listener, observer, timer or animation', async function () {
    // WebKit needs 30 seconds on an idle machine, and up to eight times that on a busy one.
    this.timeout(480_000);
    const { window, find } = await openPage({ head, body: '<main></main>' });
    const main = find('main');
    const moments = Object.entries(MOMENTS);
    const counted = new Set();
    for (let mount = 0; mount < 100; mount++) {
      const [moment, reach] = moments[mount % moments.length];
      const isOwnLayout = mount % 3 === 0;
      const content = isOwnLayout ? `${OWN_LAYOUT}<hedge-settings></hedge-settings>` : '';
      await reach(await mountGame(main, content));
      await nextTask();
      for (const name of window.census()) counted.add(name);
      main.replaceChildren();
      await nextTask();
      expect([...window.census()], `left behind by a game ${moment}`).to.eql([]);
    }
    // Each kind was seen while a game was mounted, so the census can count it.
    expect([...counted]).to.include.members([
      'storage listener on Window',
      'MutationObserver',
      'setTimeout',
      'animation',
    ]);
    await playRound(await mountGame(main));
  });
});
