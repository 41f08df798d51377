import { expect, fixture } from '@open-wc/testing';
import { css } from 'lit';
import { inkOn, shadeOf, withLightFallback } from '../../src/theme/colors.js';
import { fillsItsPlace, intrinsicWidthFallback } from '../../src/theme/tokens.js';
import { colorGrid, contrast, paintedColor } from '../support/contrast.js';

describe('theme colours', () => {
  it('TH-2 ink is black or white, and reads on every colour', () => {
    for (const color of colorGrid()) {
      const ink = paintedColor(inkOn(color).cssText);
      expect(ink.join(), color).to.be.oneOf(['0,0,0', '255,255,255']);
      expect(contrast(ink, paintedColor(color)), color).to.be.above(4.5);
    }
  });

  it('a dark shade of any colour carries white text, and keeps its hue', () => {
    for (const color of colorGrid()) {
      const shade = paintedColor(shadeOf(color, 17).cssText);
      expect(contrast(shade, [255, 255, 255]), color).to.be.above(10);
    }
    const [red, green, blue] = paintedColor(shadeOf('#12603f', 17).cssText);
    expect(green).to.be.above(Math.max(red, blue) + 10);
  });

  it('GU-11 a browser without light-dark() is given the light colours', () => {
    const { cssText } = withLightFallback(css`
      p {
        color: var(--ink, light-dark(rgb(1, 2, 3), var(--dusk, #000)));
      }
    `);
    const [fallback, modern] = cssText.split('@supports');
    expect(fallback).to.include('color: var(--ink, rgb(1, 2, 3));');
    expect(modern).to.include('light-dark(rgb(1, 2, 3), var(--dusk, #000))');
  });
});

describe('a size container in a flex row', () => {
  it('GU-11 has a width without contain-intrinsic-size, and can still shrink', async () => {
    const row = await fixture('<div style="display: flex"><div></div></div>');
    const host = row.firstElementChild;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host { ${fillsItsPlace} } ${intrinsicWidthFallback}`.replace(' not', ''));
    host.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
    for (const [room, width] of [
      [900, 680],
      [320, 320],
    ]) {
      row.style.width = `${room}px`;
      expect(host.getBoundingClientRect()).to.include({ width, height: 0 });
    }
  });
});
