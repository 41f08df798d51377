import { expect, waitUntil } from '@open-wc/testing';
import { deep } from '../support/dom.js';
import { describePages, openPage } from './support/page.js';

// test/pages/embed.test.js has the other cases, in Chromium only.
describePages('embed.html', () => {
  it('DS-7 applies each kind of option, and names a bad one', async () => {
    const query = 'hand-count=4&color-accent=#5b2a86&lang=de&skin=casino&radius=big';
    const { window, find } = await openPage({ src: `/dist/embed.html?${query}` });
    await waitUntil(() => find('hedge-game'), 'the game appears', { timeout: 30_000 });
    const game = find('hedge-game');
    await game.updateComplete;
    const run = deep(game, '[part~="run-button"]');
    const { backgroundColor, textTransform } = window.getComputedStyle(run);
    expect([game.handCount, run.textContent.trim(), backgroundColor, textTransform]).to.eql([
      4,
      'Geben',
      'rgb(91, 42, 134)',
      'uppercase',
    ]);
    expect(find('[role=alert]').textContent).to.match(/"radius".*"big": expected a length/);
  });
});
