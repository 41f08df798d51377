import { expect } from '@open-wc/testing';
import { contrast, paintedColor } from '../support/contrast.js';
import { deep, errorsOf, mountIn, nextTask } from '../support/dom.js';
import {
  BOARDS,
  box,
  boxes,
  change,
  HANDS,
  mountTrack,
  noses,
  parts,
  playOut,
  screenBox,
  SIX_HANDS,
  startStage,
  summaryOf,
} from './fence-track-helpers.js';

const TEN = `${SIX_HANDS} KhQh 3c3h JdJc 6d7d`.split(' ');

function levelField(count, width, height) {
  const level = (percent) => Array(count).fill(percent).join(' ');
  const fill = height ? `data-fill style="height: ${height}px"` : '';
  const attributes = `percent-win="${level(100 / count)}" percent-draw="${level(0)}" ${fill}`;
  return mountTrack('', { hands: TEN.slice(0, count).join(' '), attributes, width });
}

describe('hedge-fence-track field', () => {
  for (const [width, height] of [
    [320],
    [308, 110],
    [308, 130],
    [348, 220],
    [760, 520],
    [500, 500],
  ]) {
    it(`FT-15 level horses stand on the turf, inside the picture, at ${width} × ${height ?? 'auto'}`, async () => {
      for (const count of height ? [2, 4, 6] : [2, 3, 6, 10]) {
        const { track } = await levelField(count, width, height);
        const [course] = boxes(track, 'course');
        if (height) expect(course.bottom).to.be.closeTo((height * 680) / width, 0.5);
        const turf = box(track, track.shadowRoot.querySelector('.dirt'));
        const horses = boxes(track, 'horse');
        expect(horses).to.have.length(count);
        for (const { top, bottom } of horses) {
          expect(bottom, `of ${count}`).to.be.within(turf.top + 5, turf.bottom - 5);
          expect(top, `of ${count}`).to.be.above(0);
        }
        expect(boxes(track, 'grass-card')[0].bottom).to.be.at.most(course.bottom);
      }
    });
  }

  it('LA-2 alone it is 294 units high for three hands, and 27 more for each further hand', async () => {
    for (const count of [2, 3, 6, 10]) {
      const { track } = await levelField(count, 680);
      expect(track.offsetHeight).to.equal(294 + 27 * (count - 3));
    }
  });

  it('LA-2 filling a box, it keeps its moment through a resize in mid-race', async () => {
    const attributes = 'data-fill style="height: 300px"';
    const { provider, track, seek } = await startStage('turn', { attributes });
    seek(900);
    const before = noses(track).map(Math.round);
    provider.style.width = '400px';
    track.style.height = '380px';
    expect(noses(track).map(Math.round)).to.eql(before);
    expect(boxes(track, 'course')[0].bottom).to.be.closeTo(646, 0.5);
    const dirt = box(track, track.shadowRoot.querySelector('.dirt'));
    expect(boxes(track, 'fence').at(-1)).to.include({ top: dirt.top, bottom: dirt.bottom });
  });

  it('FT-15 the horses start behind a tape, and a sign names the stage until a post does', async () => {
    const { track } = await mountTrack('', { hands: '' });
    const seen = () => [
      track.shadowRoot.querySelectorAll('.tape').length,
      parts(track, 'progress')[0].textContent.trim(),
    ];
    const story = [seen()];
    for (const board of Object.values(BOARDS)) {
      await change(track, { hands: HANDS, board });
      await playOut(track);
      story.push(seen());
    }
    expect(story).to.eql([
      [1, 'Start'],
      [0, 'Hole cards'],
      [0, ''],
      [0, ''],
      [0, ''],
    ]);
  });

  it('RE-1 names, as text or an array, label the horses and the summary, and are only text', async () => {
    const { track } = await mountTrack(BOARDS.flop, { attributes: 'names=" Ann ,, <i>Cy"' });
    const shown = () => parts(track, 'runner-name').map(({ textContent }) => textContent);
    expect(shown()).to.eql(['Ann', '<i>Cy']);
    expect(summaryOf(track)).to.match(/Ann: .* Hand 2: .* <i>Cy: /);
    await change(track, { names: ['Smith, J', 'Bo'] });
    expect(shown()).to.eql(['Smith, J', 'Bo']);
    const { errors } = await errorsOf(() => (track.names = 'a,'.repeat(11)));
    expect([errors.map(({ code }) => code), shown()]).to.eql([['bad-value'], ['Smith, J', 'Bo']]);
  });

  it('LA-3 a long name stays inside the scene, wherever its horse is', async () => {
    const name = 'Wilhelmina Montgomery-Wolfeschlegel';
    const attributes = `names="${name},${name},${name}"`;
    for (const [board, percents] of [
      ['', 'percent-win="0.1 34 60"'],
      ['', 'percent-win="18 26 44"'],
      [BOARDS.river, ''],
    ]) {
      const { track } = await mountTrack(board, {
        attributes: `${attributes} ${percents}`,
        width: 304,
      });
      const names = parts(track, 'runner-name').map((name) => screenBox(track, name));
      expect(names).to.have.length(board ? 1 : 3);
      for (const { left, right } of names) {
        expect([left, right].map((edge) => edge > 0 && edge < 680)).to.eql([true, true]);
      }
    }
  });
});

describe('hedge-fence-track branding', () => {
  it('TH-1 a page styles a runner by its number, and the cards through the track', async () => {
    const { provider } = await mountIn(`<style>
      hedge-fence-track::part(horse runner-2) { opacity: 0.5 }
      hedge-fence-track::part(card) { opacity: 0.25 }
    </style><hedge-fence-track hands="${HANDS}" board="${BOARDS.flop}"></hedge-fence-track>`);
    const track = provider.lastElementChild;
    const opacityOf = (element) => getComputedStyle(element).opacity;
    expect(parts(track, 'horse').map(opacityOf)).to.eql(['1', '0.5', '1']);
    expect(opacityOf(deep(track, '.card'))).to.equal('0.25');
  });

  it('TH-2 a number can be read on silks of any colour, and sky and dirt follow their tokens', async () => {
    const style = `--hedge-color-silk-1: #fffbe0; --hedge-color-silk-10: #102; --hedge-color-sky: #123456; --hedge-color-dirt: #654321`;
    const { track } = await mountTrack('', {
      hands: TEN.join(' '),
      attributes: `style="${style}"`,
    });
    const numbers = parts(track, 'runner-number').map((number) => getComputedStyle(number));
    expect(numbers[0].backgroundColor).to.equal('rgb(255, 251, 224)');
    expect(numbers[9].backgroundColor).to.equal('rgb(17, 0, 34)');
    for (const { color, backgroundColor } of numbers) {
      expect(contrast(paintedColor(color), paintedColor(backgroundColor))).to.be.above(4.5);
    }
    const styleOf = (selector) => getComputedStyle(track.shadowRoot.querySelector(selector));
    expect(styleOf('.course').backgroundImage).to.contain('rgb(18, 52, 86)');
    expect(styleOf('.dirt').backgroundColor).to.equal('rgb(101, 67, 33)');
  });

  it('TH-3 a banner hangs above the course, wholly in sight at every stage', async () => {
    const { track } = await mountTrack('', { hands: '' });
    track.innerHTML = '<b slot="banner">Oats</b>';
    await nextTask();
    for (const board of [undefined, ...Object.values(BOARDS)]) {
      await change(track, board === undefined ? {} : { hands: HANDS, board });
      await playOut(track);
      const { left, right, top, bottom } = box(track, track.firstChild);
      expect(right - left).to.be.above(200);
      expect([left > 0, right < 680, top > 0]).to.eql([true, true, true]);
      expect(bottom).to.be.below(box(track, track.shadowRoot.querySelector('.dirt')).top);
    }
  });
});
