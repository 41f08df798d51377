import { css, html, type TemplateResult } from 'lit';
import { freshText } from '../../templates/fresh-text.js';
import { lossLabel, winLabel } from '../../theme/cabinet.styles.js';

/** Names the sign of a round's result. It is empty when the player breaks even. */
export const signOf = (minor: number): 'gain' | 'loss' | '' =>
  minor > 0 ? 'gain' : minor < 0 ? 'loss' : '';

/** Draws a gain or a loss on a label of its own colour. `text` is the formatted amount. */
export const signedAmount = (minor: number, text: string): TemplateResult =>
  html`<bdi class="signed ${signOf(minor)}" translate="no">${freshText(text)}</bdi>`;

export const signedAmountStyles = css`
  .signed {
    display: inline-block;
    padding: 0 0.3em;
    border-radius: calc(var(--_radius) * 0.3);
    background: color-mix(in srgb, currentColor 16%, transparent);
    font-weight: 800;
    white-space: nowrap;
  }
  .signed.gain {
    ${winLabel}
  }
  .signed.loss {
    ${lossLabel}
  }
`;
