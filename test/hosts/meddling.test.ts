import { expect, oneEvent } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { deep, deepAll, deepText, nextTask } from '../support/dom.js';
import { expectSamePicture, pictureOf } from './support/geometry.js';
import { CLASSIC, gameTag, HANDS, MODULE, OWN_LAYOUT } from './support/markup.js';
import { describePages, expectCleanConsole, inline, openPage } from './support/page.js';
import { playRound, STAGES, unaided } from './support/round.js';

const WITH_REPLAY = `${MODULE}<script type="module" src="/dist/hedge-replay.js"></script>`;
const still = (markup) =>
  `<main><hedge-provider motion="none" storage="none">${markup}</hedge-provider></main>`;
const EVERYTHING = still(
  `${gameTag()}<hedge-replay hands="${HANDS}" board="Ah 3s 9s Td 2s"></hedge-replay>`,
);

describePages('under inherited text styles', () => {
  it('GU-14 nothing in a game or a replay moves', async () => {
    const { game, find } = await openPage({ head: WITH_REPLAY, body: EVERYTHING, width: 400 });
    await game.run();
    game.bet(1, 100);
    await game.run();
    await nextTask();
    const plain = pictureOf(find('hedge-provider'));
    for (const style of [
      'text-indent: 2em; text-align: right; text-align-last: justify',
      'letter-spacing: 0.5em; word-spacing: 2em; text-transform: uppercase',
      'white-space: pre; word-break: break-all; hyphens: auto',
      'font: italic small-caps 900 40px/3 sans-serif; text-emphasis: dot',
      'font-size: 0; font-size-adjust: 1; font-stretch: 50%',
    ]) {
      find('main').style.cssText = style;
      expectSamePicture(pictureOf(find('hedge-provider')), plain);
    }
  });

  it('GU-14 nor does an indent or kept white space move any tag that stands alone', async () => {
    const content = `${OWN_LAYOUT}<hedge-board></hedge-board><hedge-message></hedge-message>
      <hedge-settings></hedge-settings><hedge-fast-play-toggle></hedge-fast-play-toggle>
      <hedge-speed-slider></hedge-speed-slider><hedge-card card="As"></hedge-card>`;
    const { game, find } = await openPage({ body: still(gameTag({ content })) });
    await game.run();
    await game.run();
    const plain = pictureOf(game);
    find('main').style.cssText = 'text-indent: 2em; white-space: pre';
    expectSamePicture(pictureOf(game), plain);
  });
});

describePages('under a page translator', () => {
  /** As Chrome's does: each text node gives way to a copy inside `<font>`. */
  function translate(root) {
    for (const parent of deepAll(root, ':not(font)')) {
      for (const node of [...parent.childNodes]) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    }
  }

  /** The words on the page after each of many changes, in any order. */
  async function wordsThroughARound(meddle) {
    const body = EVERYTHING.replace(
      '</hedge-provider>',
      '<hedge-speed-slider></hedge-speed-slider>$&',
    );
    const { game, provider, find, window } = await openPage({ head: WITH_REPLAY, body });
    const replay = find('hedge-replay');
    const seen = [];
    for (const change of [
      () => game.run(),
      () => game.bet(1, 100),
      () => game.bet(1, 50),
      () => (deep(game, 'hedge-settings').open = true),
      () => provider.updateSettings({ gameSpeed: 60 }),
      () => (provider.mode = 'tournament'),
      () => (provider.mode = 'ranked'),
      ...[...STAGES, ...STAGES].map((_, step) => () => {
        replay.currentTime = (replay.duration * step) / 7;
        return game.run();
      }),
      () => (game.fixedHands = '2c2d 9h9d Kc4c'),
      ...STAGES.map(() => () => game.run()),
    ]) {
      meddle(provider);
      await change();
      await nextTask();
      seen.push(deepText(provider).split(' ').sort());
    }
    await expectCleanConsole(window);
    return seen;
  }

  it('GU-14 every word and figure keeps up to date', async () => {
    const plain = await wordsThroughARound(() => {});
    expect(plain.flat()).to.include('£102.65');
    (await wordsThroughARound(translate)).forEach((words, step) => {
      const stale = words.filter((word) => !plain[step].includes(word));
      expect(stale, `after change ${step}`).to.eql([]);
      expect(words).to.eql(plain[step]);
    });
  });
});

describePages("inside the host's own modal", () => {
  it('GU-14 Escape closes Settings alone, and the next one is the host’s', async () => {
    const { window, game, find } = await openPage({ body: `<dialog>${still(gameTag())}</dialog>` });
    const settings = deep(game, 'hedge-settings');
    let heard = 0;
    window.addEventListener('keydown', () => heard++);
    window.focus();
    find('dialog').showModal();
    // Browsers close together two dialogs that opened with no key or press between them.
    deep(settings, 'button').focus();
    await sendKeys({ press: 'Enter' });
    heard = 0;
    const closed = oneEvent(deep(settings, 'dialog'), 'close');
    await sendKeys({ press: 'Escape' });
    await closed;
    expect([settings.open, find('dialog').open, heard]).to.eql([false, true, 0]);
    await sendKeys({ press: 'Escape' });
    expect(heard).to.equal(1);
  });
});

describePages('moved to another document and back', () => {
  it('GU-14 a game plays in both, and looks the same', async () => {
    const { game, document, find } = await openPage({ body: `<main>${gameTag()}</main>` });
    const away = await openPage({ head: '', body: '' });
    const main = find('main');
    await playRound(game);
    const home = pictureOf(game);
    for (const { body } of [away.document, document]) {
      body.append(main);
      await playRound(game);
      const cards = (picture) => picture.filter(({ name }) => /^(hedge-card|button)/.test(name));
      expectSamePicture(cards(pictureOf(game)), cards(home));
    }
  });
});

describePages('beside a library that changes the built-in objects', () => {
  /** What versions of Prototype put in place of the standard. */
  function replaceBuiltIns() {
    Array.from = (items) => [].slice.call(items);
    Array.prototype.entries = Array.prototype.toArray = function () {
      return this.slice();
    };
    Array.prototype.toJSON = function () {
      return `[${this.map((item) => JSON.stringify(item))}]`;
    };
    Array.prototype.each = Array.prototype.forEach;
  }

  it('GU-14 a round plays', async () => {
    const head = inline(replaceBuiltIns) + CLASSIC;
    const { game } = await openPage({ head, body: still(gameTag()) });
    await playRound(game, { playStage: unaided });
  });
});

describePages('with fallback content', () => {
  const body = gameTag({ content: '<p slot="fallback" style="margin: 0">Please update.</p>' });

  it('GU-11 a browser that can run the game hides it', async () => {
    const { game, find } = await openPage({ body });
    expect(find('p').offsetHeight).to.equal(0);
    expect(deep(game, 'hedge-run-button').offsetHeight).to.be.above(0);
  });

  it('GU-11 a browser without color-mix() shows it, and nothing more', async () => {
    const head = inline(() => (CSS.supports = (...parts) => !/color-mix/.test(parts))) + CLASSIC;
    const { window, document, find } = await openPage({ head, body });
    expect(document.body.offsetHeight).to.equal(find('p').offsetHeight).and.be.above(0);
    await expectCleanConsole(window);
  });
});
