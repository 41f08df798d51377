import { range } from '../../../src/data/range.js';
import { BOARDS, HANDS } from '../../support/deals.js';
import { hexOf } from './colors.js';
import { cssOf, slottedHtmlOf, type Picture, type Theme } from './theme.js';

/**
 * The preview is a page of its own, so that nothing from Storybook can affect it. It shows something
 * for every token. Storybook serves dist in the folder `files`.
 */
export const PREVIEW_PAGE = `<!doctype html>
<html lang="en">
  <title>Preview</title>
  <link rel="stylesheet" href="files/hedge-elements.css" />
  <link rel="stylesheet" href="files/hedge-tokens.css" />
  <script type="module" src="files/hedge-elements.js"></script>
  <style>
    html { background: Canvas; }
    body { margin: 0; padding: 8px; font: 14px system-ui, sans-serif; }
    .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin-top: 8px; }
    .horses { display: grid; grid-template-columns: repeat(10, minmax(0, 1fr)); gap: 0; }
    hedge-horse { width: 100%; }
    hedge-card { width: 48px; }
  </style>
  <style id="theme"></style>
  <hedge-provider storage="none" motion="none">
    <hedge-game cash-out side-bets fixed-hands="${HANDS}" fixed-board="${BOARDS.river}"></hedge-game>
    <div class="row horses">
      ${range(10)
        .map((index) => `<hedge-horse number="${index + 1}"></hedge-horse>`)
        .join('')}
    </div>
    <div class="row">
      <hedge-card face-down></hedge-card>
      <hedge-fast-play-toggle></hedge-fast-play-toggle>
      <hedge-speed-slider></hedge-speed-slider>
    </div>
  </hedge-provider>
</html>`;

/** Plays to the flop and places a bet, so that the preview shows prices, a gain and a loss. */
export async function playToFlop(page: Document): Promise<void> {
  const game = page.querySelector('hedge-game')!;
  await game.run();
  await game.run();
  game.bet(1, 500);
  // The chip would fly if motion were turned on before the bet is drawn.
  await new Promise((resolve) => setTimeout(resolve));
  page.querySelector('hedge-provider')!.motion = 'auto';
}

export function showTheme(page: Document, theme: Theme): void {
  const urlOf = ({ url }: Picture): string => url;
  page.getElementById('theme')!.textContent = cssOf(theme, urlOf);
  const game = page.querySelector('hedge-game')!;
  const slotted = slottedHtmlOf(theme, urlOf);
  // Replacing the pictures at every change of colour would make them flicker.
  if (game.dataset.slotted !== slotted) game.innerHTML = game.dataset.slotted = slotted;
}

/** Returns a token's value in the preview. A colour is returned as `#rrggbb`. */
export function readToken(page: Document, token: string): string {
  if (!token.startsWith('--hedge-color-')) {
    return getComputedStyle(page.body).getPropertyValue(token);
  }
  const probe = page.body.appendChild(page.createElement('i'));
  probe.style.color = `var(${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return hexOf(color);
}
