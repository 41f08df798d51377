import { expect, oneEvent } from '@open-wc/testing';
import { deep, nextTask } from '../support/dom.js';
import { BRIEF_MOTION, CLASSIC, FLUSH, gameTag, MODULE, pageOf } from './support/markup.js';
import { addFrame, describePages, expectCleanConsole, inline, openPage } from './support/page.js';
import { playRound } from './support/round.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const TAGS = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .flatMap(({ tagName }) => tagName ?? []);

/** Nothing can reach into a sandboxed frame, so it plays by itself and posts what it saw. */
function playInSandbox() {
  const play = async () => {
    const game = document.querySelector('hedge-game');
    const provider = game.parentElement;
    const seen = { origin };
    provider.updateSettings({ gameSpeed: 75 });
    game.addEventListener('hedge-round-end', ({ detail }) => (seen.winners = detail.winners));
    for (let stage = 0; stage < 4; stage++) await game.run();
    seen.gameSpeed = provider.settings.gameSpeed;
    return seen;
  };
  const post = (seen) => parent.postMessage({ ...seen, problems: window.problems }, '*');
  addEventListener('load', () => play().then(post, (error) => post({ error: String(error) })));
}

describePages('under a strict policy', () => {
  for (const [kind, head] of Object.entries({ module: MODULE, classic: CLASSIC })) {
    it(`GU-3 the ${kind} script plays, and draws every tag, with no violation`, async () => {
      const { window, document, game } = await openPage({ src: `/test/hosts/csp/${kind}.html` });
      await playRound(game);
      expect(TAGS).to.include('hedge-card');
      document.body.append(...TAGS.map((tag) => document.createElement(tag)));
      document.documentElement.lang = 'de';
      game.view = 'table';
      deep(game, 'hedge-settings').open = true;
      await nextTask();
      expect(deep(game, 'dialog').matches(':modal')).to.equal(true);

      // Violations are reported in order: this one shows that the policy is on, and was the first.
      document.body.setAttribute('style', 'color: red');
      await oneEvent(document, 'securitypolicyviolation');
      await expectCleanConsole(window, ['securitypolicyviolation: style-src-attr']);
      if (window.trustedTypes) expect(() => (document.body.innerHTML = '<p>')).to.throw();
    });

    it(`GU-3 the ${kind} script plays in <iframe sandbox="allow-scripts">`, async () => {
      const srcdoc = pageOf({
        head: head + inline(playInSandbox),
        css: BRIEF_MOTION,
        body: `<hedge-provider>${gameTag({ attributes: 'persist="table"' })}</hedge-provider>`,
      });
      addFrame({ sandbox: 'allow-scripts', srcdoc });
      const { data } = await oneEvent(window, 'message');
      expect(data).to.eql({ origin: 'null', winners: [FLUSH.winner], gameSpeed: 75, problems: [] });
    });
  }
});
