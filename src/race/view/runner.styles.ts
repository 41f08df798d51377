import { css, unsafeCSS } from 'lit';
import { SHEET_COLUMNS, SHEET_ROWS, VICTORY_FRAME } from '../art/horse/sprite.js';

/**
 * A horse's box is 116 by 100 of `--_h`, with its nose at the right and its hooves at the foot. Its
 * number and name keep to the height of its own head, where no nearer horse or label can reach.
 */
export const runnerStyles = css`
  .runner {
    font-size: calc(clamp(13, 19 - var(--_depth) / 2, 17) * var(--_em));
  }
  .runner::before {
    content: '';
    position: absolute;
    inset: 93% 4% -7% 8%;
    background: radial-gradient(closest-side, #2106 45%, #2100);
  }
  [part~='horse'] {
    inset: 0;
  }
  .frame {
    inset: -24% calc(-10% / 1.16) -16% calc(-14% / 1.16);
    overflow: clip;
  }
  /* The horse rocks about its saddle cloth, so the number there can stay still. */
  .frame::after {
    content: attr(data-number);
    position: absolute;
    inset: 47% 3.5% 41% 0;
    display: grid;
    place-content: center;
    color: var(--_silk-ink);
    font-size: 0.76em;
  }
  .sheet {
    width: ${SHEET_COLUMNS * 100}%;
    height: ${SHEET_ROWS * 100}%;
  }
  [part~='winner'] .sheet {
    transform: ${unsafeCSS(VICTORY_FRAME)};
  }
  .sheet svg {
    width: 100%;
    height: 100%;
  }
  .label {
    top: 14%;
    left: 104%;
    display: flex;
    gap: calc(3 * var(--_h));
    height: 23%;
  }
  .label.behind {
    right: 64%;
    left: auto;
    flex-direction: row-reverse;
  }
  .label > [part] {
    position: static;
    display: grid;
    place-content: center;
  }
  [part='runner-number'] {
    flex: none;
    width: calc(23 * var(--_h));
    border-radius: 50%;
    background: var(--_silk) linear-gradient(#fff3, #fff0 60%);
    box-shadow:
      0 0 0 calc(1.5 * var(--_h)) #fff,
      0 calc(2 * var(--_h)) calc(4 * var(--_h)) #0009;
    color: var(--_silk-ink);
    font-weight: inherit;
    letter-spacing: -0.06em;
  }
  /* A second ring: a shape as well as a colour. */
  [part~='backed'] b {
    box-shadow:
      0 0 0 calc(1.6 * var(--_h)) #320,
      0 0 0 calc(4.5 * var(--_h)) var(--_gold),
      0 0 calc(6 * var(--_h)) calc(5 * var(--_h)) #fec;
  }
  [part~='out'] > .frame {
    filter: brightness(0.8) saturate(0.6);
  }
  [part='runner-name'] {
    padding: 0 0.5em;
    border-radius: 1em;
    background: #112d;
    color: #fff;
    font-size: min(1em, 290 / var(--_letters) * var(--_em));
    font-weight: 700;
  }
  [part~='winner'] [part='runner-name'] {
    background: linear-gradient(#fea, var(--_gold));
    box-shadow: 0 0.1em 0.25em #0008;
    color: #320;
  }
`;
