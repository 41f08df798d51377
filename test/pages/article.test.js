import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fromRoot, launchChromium, openPage, serve } from './support/index.js';

let browser, site;
before(async () => {
  browser = await launchChromium();
  site = await serve({ '/examples/': fromRoot('examples'), '/dist/': fromRoot('dist') });
});
after(() => Promise.all([browser?.close(), site?.close()]));

/** In the page. Plays each replay to its end with no motion, and gives its last words. */
async function playAll() {
  const provider = Object.assign(document.createElement('hedge-provider'), { motion: 'none' });
  const main = document.querySelector('main');
  document.body.appendChild(provider).append(main);
  const results = [];
  main.querySelector('#choices button').click();
  for (const replay of main.querySelectorAll('hedge-replay')) {
    while (!replay.duration) await new Promise(requestAnimationFrame);
    await replay.play();
    do await new Promise(requestAnimationFrame);
    while (!replay.paused);
    results.push(replay.shadowRoot.querySelector('[part~=result] span').textContent);
  }
  return results;
}

const RESULTS = [
  'Button wins: Straight, ten high.',
  'Button wins, as everyone else has folded.',
  'Button and Big blind split the pot: Two pair, aces and eights.',
  'Seat 1 wins: Three of a kind, aces.',
];

describe('the example article', () => {
  it("RE-6 plays its four hands from the replay's file alone, at 320 px", async () => {
    const { page, problems } = await openPage(browser, `${site.url}examples/article/`, {
      width: 320,
      height: 640,
    });
    assert.deepEqual(await page.evaluate(playAll), RESULTS);
    assert.equal(await page.$eval('html', (root) => root.scrollWidth), 320);
    assert.equal(await page.evaluate(() => !!customElements.get('hedge-game')), false);
    assert.deepEqual(problems, []);
  });

  it('RE-9 the lesson stops at its question, with no spoiler, and goes on after an answer', async () => {
    const { page, problems } = await openPage(browser, `${site.url}examples/article/`, {
      width: 360,
      height: 640,
    });
    await page.waitForFunction(() => document.querySelector('#lesson').duration);
    const play = () =>
      page.$eval('#lesson', async (lesson) => {
        await lesson.play();
        do await new Promise(requestAnimationFrame);
        while (!lesson.paused);
        return lesson.shadowRoot.querySelector('[part=replay]').innerText;
      });
    await page.$eval('main', (main) => {
      const provider = Object.assign(document.createElement('hedge-provider'), { motion: 'none' });
      document.body.appendChild(provider).append(main);
    });
    const atQuestion = await play();
    assert.match(atQuestion, /Pot 30 BB\s+Button to act: 10 BB to call/);
    assert.doesNotMatch(atQuestion, /River|%|Cedar/);
    await page.click('#choices button');
    assert.match(await page.$eval('#answer', ({ innerText }) => innerText), /^Right\./);
    assert.match(await play(), /Button collects 98.5 BB/);
    assert.deepEqual(problems, []);
  });

  for (const files of [
    ['hedge-replay.js', 'hedge-elements.js'],
    ['hedge-elements.js', 'hedge-replay.js'],
  ]) {
    it(`RE-6 replays a game's state with ${files.join(' and then ')}`, async () => {
      const { page, problems } = await openPage(browser, 'about:blank');
      for (const file of files)
        await page.addScriptTag({ path: fromRoot('dist', file), type: 'module' });
      const text = await page.evaluate(async () => {
        await Promise.all(
          ['hedge-game', 'hedge-replay'].map((tag) => customElements.whenDefined(tag)),
        );
        document.body.innerHTML = `<hedge-provider motion="none" storage="none"><hedge-replay></hedge-replay>
          <hedge-game fixed-hands="AcAd KhKs" fixed-board="Kd 7c 2h 9s As"></hedge-game></hedge-provider>`;
        const [replay, game] = document.querySelector('hedge-provider').children;
        await game.run();
        game.bet(0, 100);
        while (game.state.stage !== 'river') await game.run();
        replay.record = game.state;
        await replay.play();
        await new Promise(requestAnimationFrame);
        return replay.shadowRoot.querySelector('[part~=won]').textContent;
      });
      assert.match(text, /£1\.00 on Hand 1 at 1\.19\s+Paid £1\.19/);
      assert.deepEqual(problems, []);
    });
  }
});
