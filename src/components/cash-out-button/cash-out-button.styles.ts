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
  button {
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
  button[aria-disabled='false'] {
    ${goldPlate}
  }
  button[part~='confirming'] {
    background: linear-gradient(#ffffff3d, #fff0 50%) var(--_accent);
    box-shadow: 0 0 0 2px var(--_win);
    color: var(--_on-accent);
  }
  [aria-disabled='true'] .fit {
    opacity: 0.7;
  }
  button * {
    line-height: 1;
  }
  b {
    font-size: max(var(--_least) * 13 / 11, 1.1em);
    font-weight: 800;
    white-space: nowrap;
  }
  p {
    position: absolute;
    z-index: 3;
    bottom: calc(100% + 8px);
    inset-inline: var(--_note-start, auto) 0;
    width: var(--_note-width, 100%);
    margin: 0;
    padding: 8px 10px;
    border-radius: calc(var(--_radius) * 0.6);
    outline: 2px solid var(--_win);
    background: var(--_surface);
    box-shadow: 0 4px 14px #00000099;
    color: var(--_text);
    font-size: 14px;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }

  :host([data-fill]) .place {
    min-width: 0;
    height: 100%;
    font-size: inherit;
  }
  :host([data-fill]) button:focus-visible {
    outline-color: currentColor;
    outline-offset: -4px;
  }
`;
