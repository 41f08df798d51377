import { css } from 'lit';
import { goldPlate } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';
import { noticeColors } from './notice.styles.js';

export const messageStyles = css`
  .message {
    ${plainText}
    display: grid;
    height: var(--_message-height, 3.4em);
    padding: 1px 0.5em;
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
  b,
  .second {
    display: block;
  }
  .stage {
    margin-bottom: 0.1em;
    font-size: 0.82em;
    letter-spacing: 0.12em;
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
  /* Arabic letters join, so they must not be spaced out. */
  :is(.lettering, .stage):lang(ar) {
    letter-spacing: 0;
  }
  .profit {
    ${goldPlate}
  }
  .profit b {
    font-size: 1.6em;
  }
  .notice {
    ${noticeColors}
    font-weight: 600;
  }
`;
