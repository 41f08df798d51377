import { css } from 'lit';
import { dimmedCard, highlightedCard } from '../../templates/card-emphasis.js';
import { widthContainer } from '../../theme/tokens.js';

export const cardStyles = css`
  :host {
    display: inline-block;
    width: 80px;
    vertical-align: middle;
  }
  .card {
    position: relative;
    ${widthContainer}
    /*
     * The art switches to its compact face below a width in ems. So a larger font size here forces
     * the compact face.
     */
    font-size: var(--_card-query-size, 20px);
    aspect-ratio: 5 / 7;
  }
  .empty {
    border: 1px dashed var(--_line);
    border-radius: 7% / 5%;
  }
  .highlighted {
    ${highlightedCard}
  }
  .dimmed {
    ${dimmedCard}
  }
  .side {
    position: absolute;
    inset: 0;
    border-radius: 7% / 5%;
    background: linear-gradient(160deg, #fff 40%, #f1eee6);
    box-shadow: inset 0 0 0 max(0.5px, 0.5cqw) #00000052;
    /* The colours of the suits carry meaning, so a card keeps them under forced colours. */
    forced-color-adjust: none;
  }
  @container (width < 2.6em) {
    .side {
      border-radius: 11% / 8%;
    }
  }
  .back::after {
    content: '';
    position: absolute;
    inset: 3.9% 5.5%;
    border-radius: 4.5% / 3%;
    background: var(--_card-back-image) center / cover;
  }
  [data-up] .back,
  :not([data-up]) > .face {
    opacity: 0;
  }
`;
