import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { openLab } from '../harness/lab.js';
import { traceRound } from '../harness/trace-round.js';

const MOST_LAYOUTS = 20;
/** The most that GU-15 adds to a stage: a task for each scene or reveal, and a frame to fit its text. */
const MOST_SPLIT_TASKS = 4;
/** Gathering the last round's cards is a scene of its own, with its own task and frame. */
const GATHER_SPLIT_TASKS = 2;

/** Each takes one stage as `traceRound` counted it. */
const RULES = {
  'runs no script per frame'({ frameCallbacks, timerCallbacks, ...stage }) {
    const { callbackTasks, splitTasks, scriptTasks, cues, moves } = stage;
    assert.deepEqual({ frameCallbacks, timerCallbacks }, { frameCallbacks: 0, timerCallbacks: 0 });
    // However many frames a stage takes, only a cue or a split may call back.
    const others = callbackTasks - splitTasks;
    assert.ok(others <= cues.length, `${others} callbacks for ${cues.length} cues`);
    // This counts promises too, and Chromium runs one of its own whenever an animation ends.
    assert.ok(scriptTasks <= cues.length + moves.length, `${scriptTasks} tasks with script`);
  },
  [`splits off ${MOST_SPLIT_TASKS} tasks a stage at most`]({ splitTasks, stage }) {
    const limit = MOST_SPLIT_TASKS + (stage.startsWith('gather') ? GATHER_SPLIT_TASKS : 0);
    assert.ok(splitTasks <= limit, `${splitTasks} tasks split off`);
  },
  [`lays out ${MOST_LAYOUTS} times a stage at most`]({ layouts }) {
    assert.ok(layouts > 0 && layouts <= MOST_LAYOUTS, `${layouts} layouts`);
  },
  'animates only transform and opacity'({ moves }) {
    assert.notEqual(moves.length, 0);
    const properties = moves.flatMap((move) => move.properties);
    const others = properties.filter((name) => name !== 'transform' && name !== 'opacity');
    assert.deepEqual(others, []);
  },
  'leaves every move to the compositor'({ moves }) {
    const refused = moves.filter(({ refusal }) => refusal);
    assert.deepEqual(refused, []);
  },
  'runs nothing at rest'({ rest }) {
    assert.deepEqual(rest, { timers: 0, frameCallbacks: 0, animations: 0, scriptTasks: 0 });
  },
};

const game = (attributes, provider = '') =>
  `<hedge-provider ${provider}><hedge-game seed="frames" ${attributes}></hedge-game></hedge-provider>`;

const GAMES = {
  'the race': game(''),
  'a race of six with Fast Play': game('hand-count="6"', 'fast-play'),
  'a dead heat': game('fixed-hands="AcKd AdKc 7h2s" fixed-board="As 9d 4h Jc 3s"', 'fast-play'),
  'the table view': game('view="table"'),
  'the race with reduced motion': game('hand-count="4"', 'motion="reduced"'),
};

let lab;
before(async () => (lab = await openLab()));
after(() => lab.close());

for (const [name, markup] of Object.entries(GAMES)) {
  describe(name, () => {
    let stages;
    before(async () => (stages = await lab.withPage((page) => traceRound(page, markup))));

    for (const [rule, check] of Object.entries(RULES)) {
      it(`GU-7 ${name} ${rule}`, () => {
        for (const stage of stages) {
          assert.doesNotThrow(() => check(stage), `At the ${stage.stage}`);
        }
      });
    }
  });
}

/** In the page: breaks every rule once the deal starts. */
function misbehave() {
  addEventListener('hedge-stage-start', ({ detail }) => {
    const box = document.body.appendChild(document.createElement('p'));
    box.animate([{ width: '1px' }, { width: '99px' }], { duration: 1e6 });
    const enoughFrames = new Promise((resolve) => {
      const tick = (frame) => {
        if (frame > 30) resolve();
        requestAnimationFrame(() => tick(frame + 1));
      };
      tick(0);
    });
    detail.waitUntil(enoughFrames);
    box.onclick = () => {};
    for (let task = 0; task < 5; task++) scheduler.yield().then(() => box.click());
    setTimeout(() => {}, 1e6);
  });
}

describe('a page that breaks the rules', () => {
  let stage;
  before(async () => {
    [stage] = await lab.withPage(async (page) => {
      await page.evaluate(misbehave);
      return traceRound(page, game('', 'fast-play'), ['deal']);
    });
  });

  for (const [rule, check] of Object.entries(RULES)) {
    it(`GU-7 is caught by the check that a game ${rule}`, () => {
      assert.throws(() => check(stage), assert.AssertionError);
    });
  }

  it('GU-7 has each thing that it leaves running counted', () => {
    const { timers, frameCallbacks, animations } = stage.rest;
    assert.deepEqual([timers, frameCallbacks, animations], [1, 1, 1]);
    assert.ok(stage.callbackTasks - stage.splitTasks > stage.cues.length);
  });
});
