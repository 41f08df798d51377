import { css } from 'lit';
import { fillsItsPlace, widthContainer } from '../../theme/tokens.js';

export const gameStyles = css`
  .place {
    ${fillsItsPlace}
  }
  .frame {
    ${widthContainer}
    contain-intrinsic-inline-size: 680px;
    border-radius: var(--_radius);
    outline: none;
    background: var(--_surface);
    color: var(--_text);
    font-style: normal;
    font-weight: 400;
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(6px, 1.4cqw, 14px);
    padding: clamp(6px, 1.6cqw, 16px);
    font-size: 15px;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  hedge-balance {
    flex: 1;
    min-width: 0;
  }
  .controls {
    display: grid;
    gap: inherit;
  }
  .message {
    display: grid;
    place-content: center;
    height: 3.75em;
    margin: 0;
    padding: 0 6px;
    border-radius: calc(var(--_radius) / 2);
    overflow: hidden;
    font-size: 12px;
    text-align: center;
    text-wrap: balance;
  }
  /* With nothing to say, the line shows the game's name, as if printed on the felt. */
  .lettering:dir(ltr) {
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .message.profit {
    background: var(--_gold);
    color: #231a00;
    font-weight: 700;
  }
  .message.notice {
    border: 2px solid #b3261e;
    background: #fff4f2;
    color: #601410;
    font-weight: 600;
  }
  /* Over the start of a host's own layout, where there is no line set aside for it. */
  .message:has(+ slot) {
    position: absolute;
    z-index: 3;
    max-width: 304px;
    height: auto;
    margin: 8px;
    padding: 8px 12px;
    font-size: 14px;
    pointer-events: none;
  }
  @container (width >= 21em) {
    .message {
      font-size: 15px;
    }
  }
  @container (width >= 28em) {
    .top {
      --_figure-size: 18px;
    }
    .controls {
      grid-template-columns: minmax(0, 420px) minmax(140px, 28%);
      justify-content: space-between;
      align-items: center;
    }
    .table .message {
      height: 2.8em;
    }
  }
  @container (width >= 44em) {
    .race {
      grid-template: auto 1fr auto / minmax(0, 3fr) minmax(0, 2fr);
    }
    .race hedge-table {
      grid-area: 1 / 2 / span 3;
    }
    .race hedge-fence-track {
      align-self: center;
    }
  }
`;
