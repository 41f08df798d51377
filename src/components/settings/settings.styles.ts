import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';

export const settingsStyles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }
  .opener {
    display: block;
    width: var(--_opener-size, 40px);
    height: var(--_opener-size, 40px);
  }
  dialog {
    ${plainText}
    width: 420px;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font-size: 15px;
    box-shadow: 0 12px 40px #0006;
    overscroll-behavior: contain;
    scroll-padding-top: 60px;
  }
  dialog::backdrop {
    background: #0008;
  }
  .content {
    display: grid;
    gap: 8px;
    grid-template-columns: minmax(0, 1fr);
    padding: 12px 18px 18px;
    overflow-wrap: break-word;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    /* Close stays in reach however far the rest has scrolled. */
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 10px 18px;
    border-bottom: 1px solid var(--_line);
    background: inherit;
  }
  .head button {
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
    font-size: 20px;
  }
  h3 {
    margin-top: 4px;
    padding-top: 12px;
    border-top: 1px solid var(--_line);
    font-size: 16px;
  }
  small {
    display: block;
    margin-top: -4px;
    font-size: 12px;
  }
  ol {
    display: grid;
    gap: 6px;
    padding-inline-start: 20px;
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
    box-shadow: 0 0 0 1px #0003;
  }
  .runner {
    display: inline-block;
    margin-inline-start: 0.3em;
  }
`;
