import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { nextTask, record } from '../support/dom.js';
import { skipUntil } from '../support/motion.js';
import { gameTag, OWN_LAYOUT } from './support/markup.js';
import { describePages, openPage } from './support/page.js';
import { playRound, runButtonOf } from './support/round.js';

const FIELDS = '<input><textarea></textarea><div contenteditable="true"></div>';

async function openWith(settings, markup) {
  const page = await openPage({
    body: `<hedge-provider storage="none">${markup}</hedge-provider>`,
  });
  page.provider.updateSettings(settings);
  page.window.focus();
  return page;
}

/** For `playStage`: starts the stage with a real key. */
const byKey = (key) => async (game) => {
  runButtonOf(game).focus();
  // Held from the start, since the driver may take longer than the stage to answer.
  game.parentElement.paused = true;
  await sendKeys({ press: key });
  expect(game.state.busy, `playing after ${key}`).to.equal(true);
  game.parentElement.paused = false;
  await skipUntil(game, game.run());
};

describePages("beside the host's own fields", () => {
  for (const [where, markup] of Object.entries({
    beside: gameTag() + FIELDS,
    inside: gameTag({ content: OWN_LAYOUT + FIELDS }),
  })) {
    it(`GU-2 with keyboard control on, typing in fields ${where} the game is only typing`, async () => {
      const { document, game } = await openWith({ keyboard: true }, markup);
      const fields = [...document.querySelectorAll('input, textarea, [contenteditable]')];
      const [input] = fields;
      await playRound(game, {
        async playStage() {
          if (game.state.stage === 'hole') {
            const { state } = game;
            for (const field of fields) {
              field.focus();
              await sendKeys({ type: '1r2' });
              await sendKeys({ press: 'Backspace' });
              expect(field.value ?? field.textContent).to.equal('1r');
            }
            expect(game.state).to.equal(state);
            return byKey('r')(game);
          }
          input.focus();
          await skipUntil(game, game.run());
          expect(document.activeElement === input, 'focus stays in the field').to.equal(true);
        },
      });
    });
  }
});

describePages('where audio does not play', () => {
  /** Counts what is asked of a real context whose `resume` is replaced. */
  function suspendAudio(window, resume) {
    const audio = { resumes: 0, notes: 0 };
    window.AudioContext = class extends window.AudioContext {
      resume() {
        audio.resumes++;
        return resume();
      }
    };
    window.AudioScheduledSourceNode.prototype.start = () => audio.notes++;
    return audio;
  }

  async function playWithSound(spoil) {
    const { window, game } = await openWith({ sound: true }, gameTag());
    const audio = spoil(window);
    const sounds = record(game, 'hedge-sound');
    await playRound(game, { playStage: byKey('Enter') });
    const cues = new Set(sounds.map(({ detail }) => detail.cue));
    expect([...cues]).to.have.members(['deal', 'chip', 'gallop', 'crowd', 'jump', 'flip', 'win']);
    return { window, audio };
  }

  it('DU-2 suspended audio holds nothing up, and no backlog plays when it wakes', async () => {
    let wake;
    const woken = new Promise((resolve) => (wake = resolve));
    const { window, audio } = await playWithSound((page) => suspendAudio(page, () => woken));
    expect(audio.resumes).to.be.above(5);
    const later = window.performance.now() + 5000;
    window.performance.now = () => later;
    wake();
    await nextTask();
    expect(audio.notes).to.equal(0);
  });

  it('DU-2 audio that refuses to start holds nothing up', async () => {
    const { audio } = await playWithSound((page) =>
      suspendAudio(page, () => page.Promise.reject(new DOMException('No.', 'NotAllowedError'))),
    );
    expect(audio.resumes).to.be.above(5);
    expect(audio.notes).to.equal(0);
  });

  it('DU-2 a browser with no Web Audio plays in silence', async () => {
    await playWithSound((page) => delete page.AudioContext);
  });
});
