import { expect, oneEvent } from '@open-wc/testing';
import { deep, nextTask } from '../support/dom.js';
import { gameTag, MODULE } from './support/markup.js';
import { describePages, inline, openPage } from './support/page.js';
import { atSpeed, playRound } from './support/round.js';

const SETTINGS = 'hedge:settings:ada';
const TABLE = 'hedge:table:main';
const body = `<hedge-provider profile="ada">
    <hedge-fast-play-toggle></hedge-fast-play-toggle>${gameTag({ attributes: 'persist="main"' })}
  </hedge-provider>`;

const storedSettings = () => JSON.parse(localStorage.getItem(SETTINGS));
const pressToggle = ({ find }) => deep(find('hedge-fast-play-toggle'), 'input').click();

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  }
}

/** As in an Android web view with DOM storage off. */
function removeStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { value: null });
  }
}

/** Uses up the browser's real quota. */
function fill(storage) {
  for (let size = 2 ** 23, count = 0; size >= 1;) {
    try {
      storage.setItem(`filler-${count}`, 'x'.repeat(size));
      count++;
    } catch {
      size /= 2;
    }
  }
}

async function playWithChoices(page) {
  pressToggle(page);
  page.provider.updateSettings({ gameSpeed: 60 });
  await playRound(page.game, { during: atSpeed(page.game, 60) });
  expect(page.provider.settings).to.include({ fastPlay: true, gameSpeed: 60 });
}

describePages('whatever is in storage', () => {
  for (const [name, spoil] of Object.entries({ blocked: blockStorage, absent: removeStorage })) {
    it(`GS-7 with storage ${name}, settings work in memory`, async () => {
      await playWithChoices(await openPage({ head: inline(spoil) + MODULE, body }));
      expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
    });
  }

  it('GS-7 with storage full, settings work in memory, and are saved once there is room', async () => {
    [localStorage, sessionStorage].forEach(fill);
    const page = await openPage({ body });
    await playWithChoices(page);
    expect([storedSettings(), sessionStorage.getItem(TABLE)]).to.eql([null, null]);
    localStorage.removeItem('filler-0');
    page.provider.updateSettings({ fourColour: true });
    expect(storedSettings()).to.eql({
      version: 1,
      fastPlay: true,
      gameSpeed: 60,
      fourColour: true,
    });
  });

  for (const [name, text, gameSpeed] of [
    ['cut short', '{"version":1,"fastPlay":true,"gameSp', 100],
    ['of the wrong shape', '[true,75]', 100],
    ['with one bad field', '{"version":1,"fastPlay":"yes","gameSpeed":75}', 75],
  ]) {
    it(`GS-7 settings ${name} fall back, and the next choice is saved`, async () => {
      localStorage.setItem(SETTINGS, text);
      const page = await openPage({ body });
      expect(page.provider.settings).to.include({ fastPlay: false, gameSpeed });
      pressToggle(page);
      await playRound(page.game, { during: atSpeed(page.game, gameSpeed) });
      expect(storedSettings()).to.include({ version: 1, fastPlay: true });
    });
  }

  it('GS-7 settings from a later version are used, and survive a save', async () => {
    const later = { version: 7, gameSpeed: 80, commentary: { voice: 'calm' } };
    localStorage.setItem(SETTINGS, JSON.stringify(later));
    const page = await openPage({ body });
    pressToggle(page);
    await playRound(page.game, { during: atSpeed(page.game, 80) });
    expect(storedSettings()).to.eql({ ...later, fastPlay: true });
  });

  for (const [name, text] of [
    ['that is damaged', '{"version":1,"table":{"roundId":3,"sta'],
    ['from a later version', '{"version":7,"wallets":[]}'],
  ]) {
    it(`GS-7 a saved table ${name} is set aside with one console line, and play starts afresh`, async () => {
      sessionStorage.setItem(TABLE, text);
      const { window, game } = await openPage({ body });
      const problems = [...window.problems];
      expect(problems).to.have.length(1);
      expect(problems[0]).to.contain('Cannot read the saved table');
      await playRound(game, { problems });
      const [, key] = problems[0].match(/kept as (\S+)\.$/);
      expect(sessionStorage.getItem(key)).to.equal(text);
    });
  }

  it('GS-4 two documents on one profile stay in step, in mid-race too', async () => {
    const [playing, other] = [await openPage({ body }), await openPage({ body })];
    await playRound(playing.game, {
      async during({ stage }) {
        if (stage === 'flop') {
          other.provider.updateSettings({ gameSpeed: 55 });
          await oneEvent(playing.provider, 'hedge-speed-change');
          await nextTask();
        }
        atSpeed(playing.game, stage === 'hole' ? 100 : 55)();
      },
    });
    pressToggle(playing);
    await oneEvent(other.provider, 'hedge-speed-change');
    expect(other.find('hedge-fast-play-toggle').checked).to.equal(true);
    expect(storedSettings()).to.eql({ version: 1, gameSpeed: 55, fastPlay: true });
  });
});
