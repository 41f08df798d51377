import { expect } from '@open-wc/testing';
import { registerLanguage } from '../../src/i18n/register-language.js';
import { BOARDS, mountTrack, parts } from '../components/fence-track-helpers.js';
import { cutText } from '../support/cut-text.js';
import { LANGUAGES, loadLanguage } from '../support/languages.js';

const WIDE_CHARACTER = /[\u3040-\ud7af]/g;

/**
 * A Chinese, Japanese or Korean character is about 1 em wide in every font. Counting them keeps the
 * test true on a machine that has no font for them, and draws narrow boxes instead.
 */
function widthOfText(sign: HTMLElement): number {
  const range = document.createRange();
  range.selectNodeContents(sign.firstElementChild);
  const ems = sign.textContent.match(WIDE_CHARACTER)?.length ?? 0;
  const { fontSize, transform } = getComputedStyle(sign.firstElementChild);
  const condensed = new DOMMatrix(transform).a;
  return Math.max(range.getBoundingClientRect().width, ems * parseFloat(fontSize) * condensed);
}

describe('the track’s signs and captions', () => {
  before(async () => {
    await Promise.all(LANGUAGES.map(loadLanguage));
    registerLanguage('ja-x-long', {
      'stage.flop': 'ホールカード',
      'stage.turn': 'フォースストリート',
    });
  });

  it('LA-3 a Japanese sign is condensed, so that its letters are 12 px tall on a phone', async () => {
    const { track } = await mountTrack(BOARDS.river, { attributes: 'lang="ja"', width: 348 });
    const signs = parts(track, 'post').map((post) => post.firstElementChild);
    expect(signs[0].textContent).to.equal('フロップ');
    for (const sign of signs) expect(parseFloat(getComputedStyle(sign).fontSize)).to.be.above(12);
  });

  for (const [width, board] of [
    [304, BOARDS.hole],
    [304, BOARDS.river],
    [900, BOARDS.river],
  ] as const) {
    it(`LA-3 hold their text in every language, ${width} px wide with the board "${board}"`, async () => {
      const { track } = await mountTrack(board, { context: 'motion="none"', width });
      const flopSigns = new Set();
      for (const lang of ['en', ...LANGUAGES, 'ja-x-long']) {
        track.lang = lang;
        // The track learns of the new language in a microtask.
        await Promise.resolve();
        await track.updateComplete;
        const signs = parts(track, 'post').map((post) => post.firstElementChild);
        for (const sign of signs) {
          const room = sign.getBoundingClientRect().width;
          expect(widthOfText(sign), `"${sign.textContent}"`).to.be.at.most(room);
        }
        flopSigns.add(signs[0].textContent);
        expect(cutText(track), lang).to.eql([]);
      }
      expect([...flopSigns]).to.include.members(['Flop', 'フロップ', 'ホールカード']);
    });
  }
});
