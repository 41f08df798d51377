import { expect } from '@open-wc/testing';
import { addWords } from '../../src/i18n/registry.js';
import { STRIPS } from '../../src/race/art/horse/sprite.js';
import { animationsOf, hold } from '../support/motion.js';
import {
  animated,
  BOARDS,
  box,
  change,
  mountTrack,
  parts,
  playOut,
  reachFence,
  SIX_HANDS,
  startStage,
  summaryOf,
  times,
} from './fence-track-helpers.js';

describe('hedge-fence-track as a guest', () => {
  it('GU-5 its height grows with the hands and holds through a round, with no overflow', async () => {
    const { track: three } = await mountTrack('', { width: 320 });
    const { provider, track } = await mountTrack('', { hands: SIX_HANDS, width: 320 });
    const height = track.offsetHeight;
    expect(three.offsetHeight)
      .to.be.at.most((300 * 320) / 680)
      .and.below(height);
    for (const properties of [
      { board: BOARDS.flop },
      { board: BOARDS.turn },
      { board: BOARDS.river },
      { hands: '' },
    ]) {
      (await change(track, properties)).seek(300);
      expect([track.offsetHeight, provider.scrollWidth]).to.eql([height, 320]);
      await playOut(track);
    }
  });

  for (const [name, value] of [
    ['dir', 'rtl'],
    ['style', 'width: 900px; scale: 0.5; text-align: center; line-height: 0'],
  ]) {
    it(`GU-5 it draws the same race inside ${name}="${value}"`, async () => {
      const { provider, track, seek } = await startStage('turn');
      seek(600);
      // The caption is as wide as its text, and font hinting changes that width with the size.
      const parts = '[part]:not([part="caption"]), .ground > svg, b';
      const drawn = () =>
        [...track.shadowRoot.querySelectorAll(parts)].flatMap((node) =>
          Object.values(box(track, node)),
        );
      const before = drawn();
      provider.setAttribute(name, name === 'style' ? `display: block; ${value}` : value);
      drawn().forEach((edge, index) => expect(edge).to.be.closeTo(before[index], 1));
    });
  }

  it('GU-7 only transforms and opacity move, one at a time on each HTML box, and nothing runs at rest', async () => {
    const { track } = await mountTrack('', { hands: '' });
    for (const board of Object.values(BOARDS)) {
      const { animations } = await change(track, { hands: SIX_HANDS, board });
      expect(['transform', 'opacity']).to.include.members(animated(animations));
      expect(animated(animations)).to.include('transform');
      // Two animations of one property would send both back to the main thread.
      const targets = animations
        .map(({ effect }) => effect.target)
        .filter((node) => node !== track);
      expect(new Set(targets).size).to.equal(targets.length);
      expect(targets.every((target) => target instanceof HTMLElement)).to.equal(true);
      const held = hold(track);
      await held.reach(held.length);
      expect(animationsOf(track)).to.eql([]);
    }
  });

  it('GU-7 a galloping horse always shows one whole frame of its sheet', async () => {
    const { track, seek, length } = await startStage('flop');
    const sheet = track.shadowRoot.querySelector('.sheet');
    const seen = new Set();
    for (const time of times(0, length, 7)) {
      seek(time);
      const [frame, all] = [sheet.parentElement, sheet].map((node) => node.getBoundingClientRect());
      const cell = [(frame.left - all.left) / frame.width, (frame.top - all.top) / frame.height];
      for (const index of cell) expect(index).to.be.closeTo(Math.round(index), 0.01);
      seen.add(cell.map(Math.round).join());
    }
    const cellsOf = ({ column, row, frames }) =>
      times(row, row + frames - 1, 1).map((frame) => `${column},${frame}`);
    expect([...seen]).to.have.members([...cellsOf(STRIPS.gallop), ...cellsOf(STRIPS.jump)]);
  });

  it('GU-8 it has a text summary, which changes at the line', async () => {
    const run = await startStage('river');
    const cards = 'ace of hearts, six of spades, nine of spades, three of diamonds';
    expect(summaryOf(run.track)).to.contain(`Race. Turn: ${cards}. Hand 1: 64.3% chance.`);
    await reachFence(run);
    expect(summaryOf(run.track)).to.contain('Race. Turn');
    await playOut(run.track);
    expect(summaryOf(run.track)).to.equal(
      `Race. River: ${cards}, two of clubs. Hand 1: Winner. Hand 2: Out. Hand 3: Out`,
    );
    await expect(run.track).to.be.accessible();
  });

  it('GU-8 six level horses show six numbers that do not overlap, on a phone', async () => {
    const attributes = 'percent-win="16 16 16 16 16 16" percent-draw="1 1 1 1 1 1"';
    const { track } = await mountTrack('', { hands: SIX_HANDS, attributes, width: 320 });
    const numbers = parts(track, 'runner-number');
    expect(numbers.map((number) => number.textContent.trim()).join('')).to.equal('123456');
    numbers.slice(1).forEach((number, above) => {
      expect(box(track, number).top).to.be.at.least(box(track, numbers[above]).bottom);
    });
  });

  it('GU-9 signs follow the language, and a long name still fits its sign', async () => {
    addWords('nl', { 'stage.flop': 'Eerste drie', 'stage.turn': 'Wende', 'stage.river': 'ريفر' });
    const { track } = await mountTrack(BOARDS.river, { attributes: 'lang="nl"' });
    const posts = parts(track, 'post');
    expect(posts.map((post) => post.textContent.trim())).to.eql(['Eerste drie', 'Wende', 'ريفر']);
    for (const post of posts) {
      const text = new Range();
      text.selectNodeContents(post.firstElementChild);
      expect(text.getBoundingClientRect().width).to.be.below(post.offsetWidth - 2);
    }
  });
});
