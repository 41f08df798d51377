import { expect } from '@open-wc/testing';
import { deep, deepAll, nextTask, record } from '../support/dom.js';
import { animationsOf, hold, skipUntil } from '../support/motion.js';
import { BRIEF_MOTION, gameTag, OWN_LAYOUT } from './support/markup.js';
import { describePages, openPage } from './support/page.js';
import { playRound, runButtonOf, STAGES, unaided } from './support/round.js';

const body = `<hedge-provider storage="none">${gameTag()}</hedge-provider><aside></aside>`;

/** What a page sees of its tab being hidden. `test/pages/hosts.test.js` hides a real one. */
function setHidden(document, hidden) {
  Object.defineProperties(document, {
    hidden: { value: hidden, configurable: true },
    visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
  });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** For `during`: interrupts each stage part-way, and expects that alone to end it. */
const endedBy =
  (game, interrupt, resume) =>
  async ({ stage, seek }) => {
    seek(700);
    interrupt();
    await nextTask();
    expect(game.state).to.include({ stage, busy: false });
    resume();
  };

describePages('interrupted in mid-stage', () => {
  it('DU-2 hiding the tab ends the deal, and every other stage', async () => {
    const { document, game } = await openPage();
    const [hide, show] = [true, false].map((hidden) => () => setHidden(document, hidden));
    await playRound(game, { during: endedBy(game, hide, show) });
  });

  it('DU-2 a round is played through in a tab that stays hidden', async () => {
    const { document, game } = await openPage();
    setHidden(document, true);
    await playRound(game, { playStage: unaided });
  });

  it('DU-2 a round is played through in a frame under display: none', async () => {
    const { frame, game } = await openPage({ css: BRIEF_MOTION });
    frame.style.display = 'none';
    await playRound(game, { playStage: unaided });
  });

  it('DU-2 a page that cancels every animation does not strand the game', async () => {
    const { game } = await openPage();
    await playRound(game, {
      async during({ animations }) {
        for (const animation of animations) animation.cancel();
        await game.run();
      },
    });
  });

  it('GU-6 moved, in and out of a shadow root and a provider, it carries on from the same frame', async () => {
    const { game, provider, find } = await openPage({ body });
    const shadow = find('aside').attachShadow({ mode: 'open' });
    const horses = () =>
      deepAll(game, '[part~="horse"]').map((horse) => horse.getBoundingClientRect().right);
    await playRound(game, {
      async during({ stage, seek }) {
        seek(700);
        const before = horses();
        (game.parentNode === provider ? shadow : provider).append(game);
        await nextTask();
        expect(game.state.busy, `still playing the ${stage}`).to.equal(true);
        expect(horses()).to.eql(before);
      },
    });
  });

  it('GU-6 removed, its stage ends; added again, it carries on with the round', async () => {
    const { game, provider } = await openPage({ body });
    const [remove, add] = [() => game.remove(), () => provider.append(game)];
    await playRound(game, { during: endedBy(game, remove, add) });
  });

  it('GU-6 removed in the task that pressed Run, it shows that stage once added again', async () => {
    const { game, provider } = await openPage({ body });
    await playRound(game, {
      async playStage() {
        const ended = game.run();
        game.remove();
        await ended;
        provider.append(game);
      },
    });
  });

  it('GU-6 a view taken out in mid-stage is not waited for, and catches up when put back', async () => {
    const { game } = await openPage({ body: gameTag({ content: OWN_LAYOUT }) });
    const views = [...game.querySelectorAll('hedge-fence-track, hedge-table')];
    const remove = () => views.forEach((view) => view.remove());
    await playRound(game, { during: endedBy(game, remove, () => game.prepend(...views)) });
  });

  it('GU-6 Run pressed fast and often plays one stage, and queues none', async () => {
    const { game } = await openPage();
    const cleared = record(deep(game, 'hedge-fence-track'), 'hedge-fence-cleared');
    const runs = [];
    const hammer = () => {
      for (let press = 0; press < 10; press++) {
        runButtonOf(game).click();
        runs.push(game.run());
      }
    };
    game.addEventListener('hedge-stage-start', hammer);
    game.addEventListener('hedge-state-change', ({ detail }) => detail.busy && hammer());
    await playRound(game, {
      async playStage() {
        hammer();
        await nextTask();
        const { reach, length } = hold(game);
        for (let time = 0; time < length; time += 250) {
          await reach(time);
          if (game.state.busy) hammer();
        }
        await skipUntil(game, Promise.all(runs));
        expect(animationsOf(game)).to.have.length(0);
      },
    });
    expect(cleared.map(({ detail }) => detail.stage)).to.eql(STAGES.slice(1));
  });
});
