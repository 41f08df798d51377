import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { deep, nextTask, record } from '../support/dom.js';
import { CLASSIC, gameTag, HANDS, MODULE, OWN_LAYOUT, STRAIGHT } from './support/markup.js';
import { addScript, describePages, inline, openPage } from './support/page.js';
import { atSpeed, playRound } from './support/round.js';

const SECOND_MODULE = MODULE.replace('.js', '.js?again');
const slowed = (content) => `<hedge-provider game-speed="50">${content}</hedge-provider>`;

describePages('however the script is loaded', () => {
  for (const [name, head] of [
    ['as a module', MODULE],
    ['as a classic script', CLASSIC],
  ]) {
    it(`GU-1 ${name}, it is the whole product and fetches nothing`, async () => {
      const { window, game, find } = await openPage({ head });
      await playRound(game);
      const { src } = find('script[src^="/dist"]');
      const product = window.HedgeElements ?? (await window.eval(`import('${src}')`));
      expect(product.HedgeGame).to.equal(game.constructor);
      expect(product.parseCards('A♠ 10h')).to.eql(['As', 'Th']);
      const fetched = window.performance.getEntriesByType('resource').map((entry) => entry.name);
      expect(fetched.filter((url) => !url.endsWith('witness.js'))).to.eql([src]);
    });
  }

  for (const [name, head, late] of [
    ['classic, then module, in the head', CLASSIC + MODULE, ''],
    ['classic in the head and again late', CLASSIC, CLASSIC],
    ['module in the head and classic late', MODULE, CLASSIC],
    ['module in the head and again late', MODULE, SECOND_MODULE],
  ]) {
    it(`GU-2 loaded twice: ${name}`, async () => {
      const body = slowed(gameTag({ content: OWN_LAYOUT })) + late;
      const { game } = await openPage({ head, body });
      expect(game.shadowRoot.querySelector('hedge-table'), 'the default layout').to.equal(null);
      await playRound(game, { during: atSpeed(game, 50) });
    });
  }

  it('GU-2 a second copy arrives in mid-race, and its dealer serves the first copy', async () => {
    const page = await openPage();
    const src = '/dist/hedge-elements.iife.js';
    await playRound(page.game, {
      during: ({ stage }) => stage === 'flop' && addScript(page, { src }),
    });
    page.game.dealer = page.window.HedgeElements.localDealer({
      fixedHands: HANDS,
      fixedBoard: STRAIGHT.board,
    });
    await page.game.refresh();
    await playRound(page.game, { deal: STRAIGHT });
  });

  it('GU-4 properties set before the script loads are honoured', async () => {
    const setProperties = () => {
      const set = (tag, properties) => Object.assign(document.querySelector(tag), properties);
      set('hedge-provider', { storage: 'none', mode: 'tournament', tournamentMinSpeed: 60 });
      set('hedge-speed-slider', { value: 75 });
      set('hedge-fast-play-toggle', { checked: true });
      set('hedge-card', { card: 'Qh' });
      set('hedge-game', {
        fixedHands: ['AcKd', 'QsJs', '8h7c'],
        fixedBoard: ['Ah', '3s', '9s', 'Td', '6d'],
        currency: 'EUR',
        startingBalance: 20,
      });
    };
    const body = `<hedge-provider>
        <hedge-speed-slider></hedge-speed-slider><hedge-fast-play-toggle></hedge-fast-play-toggle>
        <hedge-game></hedge-game><hedge-card></hedge-card>
      </hedge-provider>${inline(setProperties)}`;
    const { game, provider, find } = await openPage({ body });
    expect(provider.resolved).to.include({ playSpeed: 0.5, gameSpeedLock: 'tournament' });
    expect(localStorage, 'storage="none" saves nothing').to.have.length(0);
    expect(game.state.balanceMinor).to.equal(2000);
    expect(deep(game, 'hedge-balance').shadowRoot.textContent).to.contain('€20.00');
    expect(deep(find('hedge-card'), '[aria-label]').ariaLabel).to.match(/queen of hearts/i);
    await playRound(game, { deal: STRAIGHT, during: atSpeed(game, 75) });
  });

  it('GU-4 a dealer set before the script loads is the one that deals', async () => {
    const page = await openPage({ head: '', body: gameTag({ attributes: 'dealer="external"' }) });
    page.game.dealer = localDealer({ fixedHands: HANDS, fixedBoard: STRAIGHT.board });
    await addScript(page, { type: 'module', src: '/dist/hedge-elements.js' });
    await playRound(page.game, { deal: STRAIGHT });
  });

  it('SP-2 a provider defined after its children, in mid-round, takes them over', async () => {
    const holdBackProvider = () => {
      const define = customElements.define.bind(customElements);
      customElements.define = (tag, element) => {
        if (tag === 'hedge-provider') globalThis.defineProvider = () => define(tag, element);
        else define(tag, element);
      };
    };
    const head = inline(holdBackProvider) + MODULE;
    const { window, game } = await openPage({ head, body: slowed(gameTag()) });
    await playRound(game, {
      async during({ stage }) {
        if (stage === 'flop') window.defineProvider();
        await nextTask();
        atSpeed(game, stage === 'hole' ? 100 : 50)();
      },
    });
  });

  it('SP-2 a provider inserted round a game in mid-race, then taken away, is followed', async () => {
    const { document, game } = await openPage();
    const provider = Object.assign(document.createElement('hedge-provider'), { gameSpeed: 50 });
    await playRound(game, {
      async during({ stage }) {
        if (stage === 'flop') document.body.appendChild(provider).append(game);
        if (stage === 'river') provider.replaceWith(game);
        await nextTask();
        atSpeed(game, stage === 'flop' || stage === 'turn' ? 50 : 100)();
      },
    });
  });

  it('GU-2 two games in nested providers play at once, each at its own pace', async () => {
    const body = `<hedge-provider profile="outer" mode="tournament" tournament-min-speed="70">
        ${gameTag()}
        <hedge-provider profile="inner" game-speed="50" fast-play>
          ${gameTag({ attributes: 'id="inner"', deal: STRAIGHT })}
        </hedge-provider>
      </hedge-provider>`;
    const { game, provider, find } = await openPage({ body });
    const inner = find('#inner');
    const ends = record(provider, 'hedge-round-end');
    await Promise.all([
      playRound(game, { during: atSpeed(game, 100) }),
      playRound(inner, { deal: STRAIGHT, during: atSpeed(inner, 70) }),
    ]);
    expect(ends).to.have.length(2);
    expect([provider, inner.parentElement].map((each) => each.resolved.playSpeed)).to.eql([1, 0.5]);
  });

  it('GU-2 a game held in mid-race is untouched by a whole round of its neighbour', async () => {
    const body = gameTag() + gameTag({ attributes: 'id="other"', deal: STRAIGHT });
    const { game, find } = await openPage({ body });
    await playRound(game, {
      async during({ stage, seek, animations }) {
        if (stage !== 'flop') return;
        seek(1000);
        const { state } = game;
        await playRound(find('#other'), { deal: STRAIGHT });
        expect(game.state).to.equal(state);
        expect([...new Set(animations.map(({ currentTime }) => currentTime))]).to.eql([1000]);
      },
    });
  });
});
