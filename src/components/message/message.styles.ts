import { css } from 'lit';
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
  b,
  .second {
    display: block;
  }
  .stage {
    font-size: 0.82em;
  }
  /* With nothing to say, the line shows the game's name, as if printed on the felt. */
  .lettering {
    display: grid;
    align-content: center;
    font-weight: 700;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .lettering:lang(ar) {
    letter-spacing: 0;
  }
  .profit {
    background: linear-gradient(#fff6, #fff0 60%) var(--_gold);
    box-shadow: 0 2px 8px #0006;
    color: #220;
  }
  .profit b {
    font-size: 1.6em;
  }
  .notice {
    ${noticeColors}
    font-weight: 600;
  }
`;
