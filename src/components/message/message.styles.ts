import { css } from 'lit';
import { goldPlate } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';
import { noticeColors } from './notice.styles.js';

export const messageStyles = css`
  .message {
    ${plainText}
    display: grid;
    height: var(--_message-height, 3.4em);
    padding: 0 0.4em;
    border-radius: calc(var(--_radius) / 2);
    text-align: center;
  }
  .message * {
    line-height: 1.15;
  }
  p {
    margin: 0;
  }
  @supports (text-wrap: balance) {
    p {
      text-wrap: balance;
    }
  }
  .stage,
  .amount,
  .second {
    display: block;
  }
  .stage {
    font-size: max(var(--_least), 0.82em);
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  /* When there is no message, the line shows the game's name, as if it were printed on the felt. */
  .lettering {
    display: grid;
    align-content: center;
    font-weight: 700;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  /* Arabic and Hindi letters join, so they must not be spaced out. */
  :is(.lettering, .stage):is(:lang(ar), :lang(hi)) {
    letter-spacing: 0;
  }
  .profit {
    ${goldPlate}
  }
  .amount {
    font-size: 1.5em;
    font-weight: 700;
  }
  .notice {
    ${noticeColors}
    font-weight: 600;
  }
`;
