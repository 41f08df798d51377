import { expect, oneEvent } from '@open-wc/testing';
import { deep, deepAll } from '../support/dom.js';
import { sequencesOf, skipUntil } from '../support/motion.js';
import { addScript, describePages, inline, openPage } from './support/page.js';
import { CLASSIC, gameTag, MODULE } from './support/markup.js';

const PIECES = 'hedge-balance, hedge-fence-track, hedge-table, hedge-run-button';

/** Waits for longer than any chain of promises in the game, without leaving the current task. */
async function drainMicrotasks() {
  for (let count = 0; count < 1000; count++) await null;
}

/** Runs in the page. Records the game at the end of its first task, and each frame until complete. */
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
    // A game fires this after its first update.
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

describePages('a game that is loading', () => {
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

  it('GU-15 the page’s own tasks run while the game loads', async function () {
    if (!globalThis.scheduler?.yield) this.skip();
    const wasComplete = await onceDefined(async (game) => {
      const { scheduler } = game.ownerDocument.defaultView;
      const isComplete = () => deepAll(game, PIECES).length === 4;
      // Input has this priority, so a tap would be handled at the same point.
      const duringTask = await scheduler.postTask(isComplete, { priority: 'user-blocking' });
      await game.updateComplete;
      return [duringTask, isComplete()];
    });
    expect(wasComplete).to.eql([false, true]);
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
});
