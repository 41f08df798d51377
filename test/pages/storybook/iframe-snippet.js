import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStory } from './support.js';

test('DS-7 the form writes a snippet that shows the chosen game', async (context) => {
  const { page, problems } = await openStory(context, 'tools-iframe-snippet--iframe-snippet');
  const field = (name) => `iframe-snippet >>> [name=${name}]`;
  const typed = {
    page: 'files/embed.html',
    title: 'Ann’s "big" race',
    'color-accent': '#5b2a86',
    names: 'Salt & Pepper, #2',
    'hand-count': '2',
  };
  for (const [name, text] of Object.entries(typed)) {
    await page.$eval(field(name), (input) => (input.value = ''));
    await page.type(field(name), text);
  }
  await page.select(field('lang'), 'de');
  await page.click(field('disabled'));

  const seenIn = async (frame) => {
    const inner = await frame.contentFrame();
    const game = await inner.waitForSelector('hedge-game[disabled]');
    return game.evaluate((game) => [
      game.names,
      game.handCount,
      game.closest('[lang]').lang,
      getComputedStyle(game).getPropertyValue('--hedge-color-accent'),
      document.getElementById('problems').textContent,
    ]);
  };
  const expected = [['Salt & Pepper', '#2'], 2, 'de', '#5b2a86', ''];
  assert.deepEqual(await seenIn(await page.$('iframe-snippet >>> iframe')), expected);

  const snippet = await page.$eval('iframe-snippet >>> textarea', ({ value }) => value);
  await page.$eval('body', (body, html) => body.insertAdjacentHTML('afterbegin', html), snippet);
  await page.evaluate(() => scrollTo(0, 0));
  const pasted = await page.$('body > iframe');
  assert.equal(await pasted.evaluate(({ title }) => title), typed.title);
  assert.deepEqual(await seenIn(pasted), expected);
  assert.deepEqual(problems, []);
});
