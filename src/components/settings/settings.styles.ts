import { css } from 'lit';
import { boardColors, brass, polish } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';

export const settingsStyles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }
  /* The default layout sets these variables, so that the button becomes part of the top bar. */
  .opener {
    display: block;
    width: var(--_opener-size, 40px);
    height: var(--_opener-size, 40px);
    border-color: var(--_opener-border, var(--_line));
    outline-color: var(--_opener-focus, var(--_accent));
    outline-offset: -2px;
  }
  .opener .icon {
    width: max(20px, 54%);
    height: max(20px, 54%);
    stroke-width: 1.9;
  }
  dialog {
    ${plainText}
    width: 420px;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    border: 1px solid ${brass};
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font-size: 15px;
    box-shadow:
      0 0 0 3px var(--_rail),
      0 16px 48px #00000099;
    overscroll-behavior: contain;
    scroll-padding-top: 60px;
  }
  dialog::backdrop {
    background: #050a08a6;
  }
  .content {
    display: grid;
    gap: 8px;
    grid-template-columns: minmax(0, 1fr);
    padding: 12px 18px 18px;
    overflow-wrap: break-word;
  }
  .head {
    ${boardColors}
    display: flex;
    align-items: center;
    justify-content: space-between;
    /* The Close button stays in view however far the content has scrolled. */
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 10px 18px;
    border-bottom: 2px solid ${brass};
    background: ${polish} var(--_board);
    color: var(--_board-text);
  }
  .head button {
    outline-color: var(--_board-text);
    border-radius: calc(var(--_radius) * 0.55);
    background-image: linear-gradient(#ffffff33, #fff0 50%);
    background-origin: border-box;
    box-shadow: 0 0 0 1.5px var(--_gold);
    min-height: 36px;
    padding: 0 16px;
  }
  h2,
  h3,
  ol,
  p {
    margin: 0;
  }
  h2 {
    font-size: 19px;
  }
  /* Each setting is a row of its own, with a line under it. */
  .content > :is(div, hedge-fast-play-toggle, hedge-speed-slider) {
    padding-bottom: 8px;
    border-bottom: 1px solid color-mix(in srgb, currentColor 12%, transparent);
    font-weight: 600;
  }
  h3 {
    margin-top: 10px;
    font-size: 17px;
  }
  small {
    display: block;
    margin-top: -4px;
    font-size: 12px;
    font-weight: 400;
  }
  ol {
    display: grid;
    gap: 8px;
    padding-inline-start: 20px;
  }
  li::marker {
    font-weight: 700;
  }
  li,
  p {
    font-size: 14px;
    line-height: 1.35;
  }
  .rounds {
    padding: 0;
    list-style: none;
  }
  .rounds li {
    display: grid;
    gap: 4px;
    padding: 8px 10px;
    border-radius: calc(var(--_radius) / 2);
    background: color-mix(in srgb, currentColor 7%, transparent);
  }
  .rounds .card-text {
    box-shadow: 0 0 0 1px #00000033;
  }
  .runner {
    display: inline-block;
    margin-inline-start: 0.3em;
  }
`;
