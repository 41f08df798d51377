import { expect, nextFrame, oneEvent } from '@open-wc/testing';
import { deep, deepAll, nextTask, record } from '../support/dom.js';
import { hold, sequencesOf, skipUntil } from '../support/motion.js';
import { addScript, describePages, inline, openPage } from './support/page.js';
import { CLASSIC, gameTag, HANDS, MODULE } from './support/markup.js';

const PIECES = 'hedge-balance, hedge-fence-track, hedge-table, hedge-run-button';
const canYield = !!globalThis.scheduler?.yield;

/** More than any chain of promises in a stage's start, and all within one task. */
async function drainMicrotasks() {
  for (let count = 0; count < 1000; count++) await null;
}

/** In the page: notes the game as its script's task ends, and in every frame until it is whole. */
function watchLoading() {
  const look = (game) => {
    const place = game.shadowRoot.querySelector('.place');
    return {
      isWhole: !!game.shadowRoot.querySelector('hedge-run-button')?.hasUpdated,
      isSeen: getComputedStyle(place).opacity !== '0',
      height: game.offsetHeight,
      balanceMinor: game.state.balanceMinor,
    };
  };
  window.watched = new Promise((resolve) => {
    // The first event of a game that has drawn anything.
    addEventListener('hedge-state-change', ({ target }) => resolve(target), { once: true });
  }).then(async (game) => {
    for (let count = 0; count < 1000; count++) await null;
    const looks = [look(game)];
    while (!looks.at(-1).isWhole) {
      await new Promise(requestAnimationFrame);
      looks.push(look(game));
    }
    return looks;
  });
}

/** Loads the script into a page that has a game, and calls `use` as soon as the tag is defined. */
async function onceDefined(use) {
  const page = await openPage({ head: '' });
  const used = page.window.customElements.whenDefined('hedge-game').then(() => use(page.game));
  await addScript(page, { type: 'module', src: '/dist/hedge-elements.js' });
  return used;
}

describePages('work is spread over tasks', () => {
  for (const [name, head, late] of [
    ['a module', '', MODULE],
    ['a classic script in the head', CLASSIC, ''],
  ]) {
    it(`GU-15 from ${name}, a game has its state and height at once, and is unseen until whole`, async () => {
      const { window } = await openPage({
        head: head + inline(watchLoading),
        body: gameTag() + late,
      });
      const looks = await window.watched;
      expect(looks[0].isWhole, 'drawn in the task that loaded it').to.equal(!canYield);
      for (const { isWhole, isSeen, height, balanceMinor } of looks) {
        expect([isSeen, height, balanceMinor]).to.eql([isWhole, looks.at(-1).height, 10_000]);
      }
      expect(looks[0].height).to.be.above(299);
    });
  }

  it('GU-15 updateComplete waits for every piece', async () => {
    const drawn = await onceDefined(async (game) => {
      await game.updateComplete;
      return deepAll(game, PIECES).map((piece) => piece.hasUpdated);
    });
    expect(drawn).to.eql([true, true, true, true]);
  });

  it('GU-15 a stage that is run while the game loads is shown in full', async () => {
    await onceDefined(async (game) => {
      await drainMicrotasks();
      const running = game.run();
      await oneEvent(game, 'hedge-stage-start');
      await Promise.all(deepAll(game, PIECES).map((piece) => piece.updateComplete));
      expect(sequencesOf(game), 'the race and the deal').to.have.length(2);
      await skipUntil(game, running);
      expect(game.state.stage).to.equal('hole');
    });
  });

  it('GU-15 a game that is added later is drawn at once', async () => {
    const { window, document, find } = await openPage({ body: '' });
    await new Promise((resolve) => window.setTimeout(resolve));
    document.body.innerHTML = gameTag();
    await drainMicrotasks();
    expect(deep(find('hedge-game'), 'hedge-run-button').hasUpdated).to.equal(true);
  });

  it('GU-15 the dealer, the cards and the race each have a task', async () => {
    const { game } = await openPage();
    await game.updateComplete;
    const starts = record(game, 'hedge-stage-start');
    const started = oneEvent(game, 'hedge-stage-start').then(drainMicrotasks);
    const running = game.run();
    await drainMicrotasks();
    expect(starts).to.have.length(canYield ? 0 : 1);
    await started;
    expect(sequencesOf(game)).to.have.length(canYield ? 1 : 2);
    await skipUntil(game, running);
  });

  it('GU-15 with motion="none" a stage ends in the task that ran it', async () => {
    const { game } = await openPage({
      body: `<hedge-provider motion="none">${gameTag()}</hedge-provider>`,
    });
    await game.updateComplete;
    game.run();
    await drainMicrotasks();
    expect(game.state).to.include({ stage: 'hole', busy: false });
  });

  describe('a reveal', () => {
    /** Calls `inFrame` as the frame starts in which a lone track's horses clear the flop. */
    async function clearFence(inFrame) {
      const { find } = await openPage({
        body: `<hedge-fence-track hands="${HANDS}"></hedge-fence-track>`,
      });
      const track = find('hedge-fence-track');
      const cleared = record(track, 'hedge-fence-cleared');
      track.board = 'Ah 3s 9s';
      await track.updateComplete;
      // The last mark is the sequence's end.
      const mark = track.getAnimations().at(-2);
      const finished = oneEvent(mark, 'finish').then(() => inFrame(track, cleared));
      mark.finish();
      await finished;
      await nextFrame();
      await nextTask();
      return cleared;
    }

    it('GU-15 is told after the frame in which it falls', async () => {
      const cleared = await clearFence(async (_, events) => {
        await drainMicrotasks();
        expect(events).to.have.length(canYield ? 0 : 1);
      });
      expect(cleared).to.have.length(1);
    });

    it('GU-15 is not told if a seek goes back before it meanwhile', async function () {
      if (!canYield) this.skip();
      expect(await clearFence((track) => hold(track))).to.eql([]);
    });
  });
});
