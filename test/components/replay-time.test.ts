import { expect, oneEvent } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { PHH_RECORD } from '../history/samples.js';
import {
  deep,
  deepAll,
  deepText,
  errorsOf,
  focused,
  mountIn,
  nextTask,
  record,
} from '../support/dom.js';
import { animationsOf, endOf, sequencesOf } from '../support/motion.js';
import {
  cardsIn,
  HEADS_UP,
  mountRecord,
  mountReplay,
  parts,
  playTo,
  seek,
  textOf,
  until,
} from './replay-helpers.js';

const STAGES = ['hole', 'flop', 'turn', 'river'];
const running = (root) => animationsOf(root).filter(({ playState }) => playState === 'running');

/** What the browser has computed for everything that can move, with the words and cards. */
function pictureOf(replay, motion) {
  const origin = replay.getBoundingClientRect();
  const movers = [...replay.shadowRoot.querySelectorAll('[data-move]')].filter(
    // With reduced motion the thumb does not glide: it catches up at each change.
    ({ dataset }) => motion === 'full' || dataset.move !== 'thumb',
  );
  return {
    facts: [
      replay.stage,
      textOf(replay, 'message'),
      textOf(replay, 'hand'),
      cardsIn(replay),
      movers.map((mover) => mover.dataset.move),
    ],
    figures: movers.flatMap((mover) => {
      const { x, y } = mover.getBoundingClientRect();
      return [x - origin.x, y - origin.y, 50 * Number(getComputedStyle(mover).opacity)];
    }),
  };
}

function expectSamePicture(actual, expected, title) {
  expect(actual.facts, title).to.eql(expected.facts);
  const gaps = actual.figures.map((figure, at) => Math.abs(figure - expected.figures[at]));
  expect(Math.max(...gaps), title).to.be.below(0.6);
}

describe("<hedge-replay>'s time", () => {
  for (const motion of ['full', 'reduced']) {
    it(`RE-5 seeking from before or after gives the picture that playing does, in ${motion} motion`, async () => {
      const replay = await mountRecord(PHH_RECORD, { provider: `motion="${motion}"` });
      const times = [0.07, 0.16, 0.27, 0.46, 0.62, 0.7, 0.81, 0.93, 0.98].map((part) =>
        Number((part * replay.duration).toFixed(2)),
      );
      const played = [];
      for (const time of times) {
        await playTo(replay, time);
        await replay.updateComplete;
        played.push(pictureOf(replay, motion));
        replay.pause();
      }
      expect(new Set(played.map(({ facts }) => facts[0])).size).to.equal(4);
      for (const [at, time] of times.entries()) {
        for (const start of [0, replay.duration]) {
          await seek(replay, start);
          await seek(replay, time);
          expectSamePicture(pictureOf(replay, motion), played[at], `${time} s from ${start}`);
        }
      }
    });
  }

  it('RE-5 shows nothing of a later stage, on the way back too', async () => {
    const replay = await mountRecord(PHH_RECORD);
    await seek(replay, replay.duration);
    for (const [stage, later] of [
      ['river', ''],
      ['turn', 'As'],
      ['flop', '9s As'],
      ['hole', 'Kd 7c 2h 9s As'],
    ]) {
      parts(replay, 'previous')[0].click();
      await replay.updateComplete;
      const labels = deepAll(replay, '[aria-label]').map((node) => node.getAttribute('aria-label'));
      expect(replay.stage).to.equal(stage);
      expect(cardsIn(replay).filter((card) => later.includes(card))).to.eql([]);
      expect(`${deepText(replay)} ${labels}`).to.not.match(
        later ? /wins|Winner|Beaten|South folds|ace of spades|A♠/ : /wins|Winner|Beaten/,
      );
    }
  });

  it('RE-5 fires hedge-stage-end as playing passes each end, never on a seek, and stops at the last', async () => {
    const replay = await mountRecord(PHH_RECORD);
    const heard = [];
    replay.addEventListener('hedge-stage-end', ({ detail }) =>
      heard.push([detail.stage, replay.stage]),
    );
    for (const time of [replay.duration, 3, 0]) await seek(replay, time);
    await playTo(replay);
    expect(heard).to.eql(STAGES.map((stage) => [stage, stage]));
    expect([replay.paused, replay.currentTime, animationsOf(replay)]).to.eql([
      true,
      replay.duration,
      [],
    ]);
    replay.play();
    expect([replay.paused, replay.currentTime]).to.eql([false, 0]);
  });

  it('RE-5 paused by a listener at the end of a stage, it shows that stage, and goes on from there', async () => {
    const { replay } = await mountReplay(HEADS_UP);
    const events = record(replay, 'hedge-stage-end');
    replay.addEventListener('hedge-stage-end', () => replay.pause());
    for (const [at, cards] of [0, 3, 4, 5].entries()) {
      await playTo(replay);
      expect([replay.stage, events.length, cardsIn(parts(replay, 'course')[0]).length]).to.eql([
        STAGES[at],
        at + 1,
        cards,
      ]);
    }
  });

  it('RE-5 plays by the real clock, and pauses on its frame', async () => {
    const { replay } = await mountReplay(`${HEADS_UP} style="--hedge-track-speed: 4000"`, {
      provider: 'fast-play',
    });
    await replay.play();
    await until(() => replay.currentTime > 0.1);
    replay.pause();
    const { currentTime } = replay;
    await new Promise(requestAnimationFrame);
    expect([replay.currentTime, running(replay)]).to.eql([currentTime, []]);
    await seek(replay, replay.duration - 0.3);
    replay.play();
    expect((await oneEvent(replay, 'hedge-stage-end')).detail).to.eql({ stage: 'river' });
  });

  it('RE-5 keeps currentTime within the hand, and refuses what is no time', async () => {
    const { replay } = await mountReplay(HEADS_UP);
    for (const [given, expected] of [
      [-3, 0],
      [1e6, replay.duration],
      ['1,1', 1.1],
      [Infinity, replay.duration],
      [2.5, 2.5],
    ]) {
      replay.currentTime = given;
      expect(replay.currentTime).to.equal(expected);
    }
    const { errors } = await errorsOf(() => (replay.currentTime = NaN));
    expect([errors.map(({ code }) => code), replay.currentTime]).to.eql([['bad-number'], 2.5]);
  });

  it('RE-5 follows the speed context, in authored seconds', async () => {
    const { replay, provider } = await mountReplay(HEADS_UP, { provider: 'paused' });
    const { duration } = replay;
    const realLength = async () => {
      await seek(replay, 2);
      return Math.max(...animationsOf(replay).map((each) => endOf(each) / each.playbackRate));
    };
    replay.play();
    const plain = await realLength();
    provider.updateSettings({ fastPlay: true, gameSpeed: 80 });
    expect(await realLength()).to.be.closeTo(plain * 0.625, 0.01);
    provider.motion = 'reduced';
    await nextTask();
    expect([replay.duration, replay.currentTime, replay.paused, running(replay)]).to.eql([
      duration,
      2,
      false,
      [],
    ]);
    provider.paused = false;
    await nextTask();
    expect(running(replay)).to.not.eql([]);
  });

  it('RE-5 under motion="none" it holds while paused, and plays through at once', async () => {
    const { replay, provider } = await mountReplay(HEADS_UP);
    const events = record(replay, 'hedge-stage-end');
    await seek(replay, 2.8);
    provider.motion = 'none';
    await nextTask();
    expect([replay.currentTime, replay.stage, cardsIn(replay).length, events.length]).to.eql([
      2.8,
      'hole',
      4,
      0,
    ]);
    replay.play();
    await nextTask();
    expect([replay.paused, ...events.map(({ detail }) => detail.stage)]).to.eql([
      true,
      ...STAGES.slice(1),
    ]);
  });

  it('RE-5 plays, steps and scrubs by keyboard', async () => {
    const { replay } = await mountReplay(HEADS_UP, { provider: 'paused' });
    const key = async (press) => (await sendKeys({ press }), replay.updateComplete);
    parts(replay, 'play-button')[0].focus();
    await key('Enter');
    expect([replay.paused, focused().getAttribute('aria-label')]).to.eql([false, 'Pause']);
    const seen = [];
    for (const press of [
      'Tab',
      'Tab',
      'Enter',
      'Enter',
      'Enter',
      'Enter',
      'Tab',
      'PageDown',
      'Home',
      'PageUp',
      'End',
    ]) {
      await key(press);
      if (press !== 'Tab') seen.push(replay.stage);
    }
    expect(seen).to.eql(['flop', 'turn', 'river', 'river', 'turn', 'hole', 'flop', 'river']);
    for (const press of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await key(press);
    expect([replay.paused, replay.currentTime]).to.eql([true, 1]);
    expect(focused().getAttribute('aria-valuetext')).to.match(
      /^Before the flop, 1 of [\d.]+ seconds$/,
    );
  });

  it('RE-5 a press on the scrubber seeks there, and its thumb follows', async () => {
    const { replay } = await mountReplay(HEADS_UP, { width: 500 });
    const { x, y, width, height } = deep(replay, 'input').getBoundingClientRect();
    const position = [Math.round(x + width * 0.7), Math.round(y + height / 2)];
    await sendMouse({ type: 'click', position });
    await replay.updateComplete;
    const thumb = parts(replay, 'scrubber-thumb')[0].getBoundingClientRect();
    expect(replay.currentTime / replay.duration).to.be.closeTo(0.7, 0.03);
    expect(thumb.x + thumb.width / 2).to.be.closeTo(position[0], 3);
  });

  it('GU-6 plays on when it is moved, and pauses with nothing left when it is removed', async () => {
    const { replay, provider } = await mountReplay(HEADS_UP);
    await playTo(replay, 1);
    provider.append(replay);
    await nextTask();
    expect([replay.paused, running(replay).length > 0]).to.eql([false, true]);
    replay.remove();
    await nextTask();
    expect([replay.paused, replay.stage, sequencesOf(replay)]).to.eql([true, 'hole', []]);
    expect(replay.currentTime).to.be.at.least(1);
  });

  it('RE-6 out of view it draws no art and runs nothing, and it takes up when it is back', async () => {
    const { provider } = await mountIn(`<hedge-replay ${HEADS_UP}></hedge-replay>`.repeat(20));
    const [first, last] = [provider.firstElementChild, provider.lastElementChild];
    expect([parts(first, 'horse').length, parts(last, 'horse').length, cardsIn(last)]).to.eql([
      2,
      0,
      [],
    ]);
    expect(last.offsetHeight).to.be.closeTo(first.offsetHeight, 1);
    expect(textOf(last, 'share')).to.eql(textOf(first, 'share'));

    await first.play();
    await until(() => running(first).length);
    last.scrollIntoView();
    await until(() => parts(last, 'horse').length && !running(provider).length);
    const { currentTime } = first;
    await new Promise(requestAnimationFrame);
    expect([first.currentTime, first.paused]).to.eql([currentTime, false]);
    first.scrollIntoView();
    await until(() => first.currentTime > currentTime);
  });
});
