import { expect } from '@open-wc/testing';
import { nextTask } from '../support/dom.js';
import {
  expectCardsFromShoe,
  expectNoSidewaysScroll,
  expectSamePicture,
  paintedPictureOf,
} from './support/geometry.js';
import { BRIEF_MOTION, gameTag, OWN_LAYOUT } from './support/markup.js';
import { describePages, openPage } from './support/page.js';
import { playRound, unaided } from './support/round.js';

const WIDTH = 360;
const LAYOUTS = { 'the default layout': '', "a host's own layout": OWN_LAYOUT };

/** None of these may change the picture. Text is hinted at its zoomed size, so zoom gets leeway. */
const HOST_STYLES = {
  'a classic reset': {
    css: `*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box;
      font: inherit; vertical-align: baseline } body { line-height: 1 } svg { display: block }`,
  },
  'a reset that unsets everything': {
    css: ':where(body *) { all: unset; display: revert; box-sizing: border-box }',
  },
  'a 62.5% root font': { css: 'html { font-size: 62.5% }' },
  'an inherited line height of 0': { css: 'main { line-height: 0 }' },
  'an ancestor scaled down': { css: 'main { transform: scale(0.6); transform-origin: 0 0 }' },
  'an ancestor scaled up': { css: 'main { scale: 2; transform-origin: 0 0 }', width: 2 * WIDTH },
  'a zoomed ancestor': { css: 'div { zoom: 2 }', width: 2 * WIDTH, tolerance: 4 },
};

const open = ({ content, css = '', width = WIDTH, mainWidth = `${WIDTH}px`, dir = 'ltr' }) =>
  openPage({
    width,
    css: `main { width: ${mainWidth} } ${css}`,
    body: `<div dir="${dir}"><main>${gameTag({ content })}</main></div>`,
  });

/** Plays a round, checking what holds on any page. Gives its picture mid-stage and at the end. */
async function playMeasured({ document, game, find }) {
  const main = find('main');
  const height = main.offsetHeight;
  const pictures = [];
  const expectSteady = (moment) => {
    expectNoSidewaysScroll(document);
    expect(main.offsetHeight, `the height at ${moment}`).to.equal(height);
  };
  await playRound(game, {
    async during({ stage, seek, animations }) {
      if (stage === 'hole') expectCardsFromShoe(game, { animations, seek });
      for (const time of [0, 1900, 700]) {
        seek(time);
        expectSteady(`${time} ms into the ${stage}`);
      }
      pictures.push(await paintedPictureOf(game));
    },
  });
  expectSteady('the end');
  return [...pictures, await paintedPictureOf(game)];
}

for (const [layout, content] of Object.entries(LAYOUTS)) {
  describePages(`${layout} on a styled page`, () => {
    let plain;
    before(async () => (plain = await playMeasured(await open({ content }))));

    const expectAsPlain = (pictures, tolerance) =>
      pictures.forEach((picture, index) => expectSamePicture(picture, plain[index], tolerance));

    for (const [name, { tolerance, ...style }] of Object.entries(HOST_STYLES)) {
      it(`GU-5 ${name} leaves ${layout} as it is`, async () => {
        // Wider than the game, whose layout must follow its own width and not the window's.
        expectAsPlain(await playMeasured(await open({ content, width: 700, ...style })), tolerance);
      });
    }

    it(`GU-5 right to left at 320 px, ${layout} fits and the race still runs to the right`, async () => {
      const page = await open({ content, width: 320, mainWidth: 'auto', dir: 'rtl' });
      page.document.dir = 'rtl';
      await playMeasured(page);
    });

    for (const [name, css] of Object.entries({
      hidden: '.away { display: none }',
      'at zero width': '.away main { width: 0; overflow: hidden }',
    })) {
      const openAway = async (moreCss = '') => {
        const body = `<div class="away"><main>${gameTag({ content })}</main></div>`;
        const page = await openPage({ css: `main { width: ${WIDTH}px } ${css} ${moreCss}`, body });
        return { ...page, show: () => page.find('.away')?.classList.remove('away') };
      };

      it(`GU-5 mounted ${name} and then shown, ${layout} is as it would have been`, async () => {
        const page = await openAway();
        page.show();
        expectAsPlain(await playMeasured(page));
      });

      it(`DU-2 a round played ${name} ends unaided, and ${layout} then shows its result`, async () => {
        const { game, show } = await openAway(BRIEF_MOTION);
        await playRound(game, { playStage: unaided });
        show();
        expectSamePicture(await paintedPictureOf(game), plain.at(-1));
      });
    }

    it(`GU-5 resized in mid-race, ${layout} is at once what it would be at the new width`, async () => {
      const { frame, document, game } = await open({ content, mainWidth: 'auto', width: 1200 });
      const resize = async (width) => {
        frame.style.width = `${width}px`;
        frame.getBoundingClientRect();
        await nextTask();
        expectNoSidewaysScroll(document);
      };
      const pictures = [];
      await playRound(game, {
        async during({ stage, seek }) {
          seek(700);
          await resize(WIDTH);
          pictures.push(await paintedPictureOf(game));
          if (stage !== 'river') await resize(stage === 'flop' ? 320 : 1200);
        },
      });
      pictures.push(await paintedPictureOf(game));
      // Cards already in flight keep the path they were given, so the deal is not compared.
      pictures.slice(1).forEach((picture, index) => expectSamePicture(picture, plain[index + 1]));
    });
  });
}
