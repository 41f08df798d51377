import { css } from 'lit';
import { goldPlate, woodPanel } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';

export const cashOutButtonStyles = css`
  .place {
    ${plainText}
    position: relative;
    min-width: 160px;
    height: 48px;
    font-size: 16px;
  }
  .offer {
    ${woodPanel}
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    padding: 1px 5px;
    border: 0;
    font-weight: 700;
    text-align: center;
  }
  .offer[aria-disabled='false'] {
    ${goldPlate}
  }
  .offer[part~='confirming'] {
    background: linear-gradient(#ffffff3d, #fff0 50%) var(--_accent);
    box-shadow: 0 0 0 2px var(--_win);
    color: var(--_on-accent);
  }
  [aria-disabled='true'] .fit {
    opacity: 0.7;
  }
  .offer * {
    line-height: 1;
  }
  b {
    font-size: max(var(--_least) * 13 / 11, 1.1em);
    font-weight: 800;
    white-space: nowrap;
  }
  .note {
    position: absolute;
    z-index: 3;
    inset-block: var(--_note-block, auto calc(100% + 8px));
    inset-inline: var(--_note-start, auto) 0;
    width: var(--_note-width, 100%);
    padding: 8px 10px;
    border-radius: calc(var(--_radius) * 0.6);
    outline: 2px solid var(--_win);
    background: var(--_surface);
    box-shadow: 0 4px 14px #00000099;
    color: var(--_text);
    font-size: 14px;
  }
  p {
    margin: 0 0 8px;
  }
  .note button {
    display: block;
    width: 100%;
    min-height: 36px;
    padding: 2px 8px;
    border-color: currentColor;
    font-weight: 700;
    text-align: center;
  }
  @media (forced-colors: active) {
    .offer {
      border: 1px solid;
    }
  }

  /* On a page with no doctype, a height of 100% would be that of the whole row of actions. */
  :host([data-fill]) {
    display: grid;
  }
  :host([data-fill]) .place {
    min-width: 0;
    height: auto;
    font-size: inherit;
  }
  :host([data-fill]) .offer {
    position: absolute;
    inset: 0;
  }
  :host([data-fill]) .offer:focus-visible {
    outline-color: currentColor;
    outline-offset: -4px;
  }
`;
