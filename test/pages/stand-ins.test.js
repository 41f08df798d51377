import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import { Window } from 'happy-dom';
import { JSDOM, VirtualConsole } from 'jsdom';
import { fromRoot } from '../../scripts/root.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const TAGS = JSON.parse(read('custom-elements.json'))
  .modules.flatMap(({ declarations }) => declarations)
  .flatMap(({ tagName }) => tagName ?? []);
const DEAL = 'fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s"';

function jsdom(report, options) {
  const virtualConsole = new VirtualConsole();
  for (const type of ['error', 'warn', 'jsdomError']) virtualConsole.on(type, report);
  return new JSDOM('', { runScripts: 'outside-only', virtualConsole, ...options }).window;
}

const STAND_INS = {
  jsdom,
  'jsdom as Jest sets it up': (report) =>
    jsdom(report, { pretendToBeVisual: true, url: 'http://localhost/' }),
  'happy-dom': (report) => new Window({ console: { ...console, error: report, warn: report } }),
};

const inside = (element, ...selectors) =>
  selectors.reduce((host, selector) => host.shadowRoot.querySelector(selector), element);

for (const [name, create] of Object.entries(STAND_INS)) {
  describe(name, () => {
    /** The runner itself fails a test that leaves a rejection unhandled. */
    async function withPage(markup, use) {
      const problems = [];
      const window = create((problem) => problems.push(String(problem)));
      const { body } = window.document;
      window.eval(read('dist/hedge-elements.iife.js'));
      window.eval(read('dist/hedge-replay.iife.js'));
      body.innerHTML = markup;
      await nextTask();
      await use(body.firstElementChild, body);
      body.replaceChildren();
      await nextTask();
      window.close();
      assert.deepEqual(problems, []);
    }

    it(`GU-13 every tag mounts in ${name}`, () =>
      withPage(TAGS.map((tag) => `<${tag}></${tag}>`).join(''), (_, { children }) => {
        const drawn = [...children].filter((element) => element.hasUpdated);
        assert.deepEqual(
          drawn.map(({ localName }) => localName),
          TAGS,
        );
      }));

    it(`GU-13 a round plays at once in ${name}, by presses alone`, () =>
      withPage(`<hedge-game ${DEAL}></hedge-game>`, async (game) => {
        for (const stage of ['hole', 'flop', 'turn', 'river']) {
          inside(game, 'hedge-run-button', 'button').click();
          await nextTask();
          assert.deepEqual([game.state.stage, game.state.busy], [stage, false]);
          if (stage === 'hole') assert.equal(game.bet(1, 100), true);
        }
        assert.equal(game.state.balanceMinor, 10_177);
        assert.match(inside(game, 'hedge-balance', 'dd').textContent, /£101\.77/);
      }));

    it(`GU-13 the settings open, change and close in ${name}`, () =>
      withPage(
        '<hedge-provider><hedge-settings></hedge-settings></hedge-provider>',
        async (provider) => {
          const settings = provider.firstElementChild;
          const press = (...path) => (inside(settings, ...path).click(), nextTask());
          await press('[part=settings-button]');
          await press('hedge-fast-play-toggle', 'input');
          assert.equal(provider.settings.fastPlay, true);
          assert.equal(inside(settings, 'dialog').hasAttribute('open'), true);
          await press('[part=close-button]');
          assert.equal(inside(settings, 'dialog').hasAttribute('open'), false);
        },
      ));

    it(`GU-13 a replay plays at once in ${name}`, () =>
      withPage(
        '<hedge-replay hands="AcAd KhKs" board="Kd 7c 2h 9s As"></hedge-replay>',
        async (replay) => {
          await replay.play();
          await nextTask();
          assert.deepEqual([replay.stage, replay.paused], ['river', true]);
        },
      ));
  });
}
