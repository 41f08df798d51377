import { css, html, type TemplateResult } from 'lit';

/** A dealing shoe from three-quarters above, with the next card at its mouth on the left. */
export function shoe(): TemplateResult {
  return html`<svg class="shoe-art" viewBox="0 0 120 80" aria-hidden="true">
    <path fill="#211" d="M6 20 44 4h72v70H6z" />
    <path stroke="#eee" stroke-width="44" stroke-dasharray="2 .5" d="M49 31h50" />
    <path class="shoe-card" stroke="#fff" stroke-width="3" d="M3 27 46 9v40L3 67z" />
    <path fill="#632" stroke="#da5" d="M30 10 44 4h7v51h65v19H6l24-11V47c13-6 13-28 0-22z" />
  </svg>`;
}

export const shoeStyles = css`
  .shoe-art {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
  }
  .shoe-card {
    fill: var(--_card-back);
  }
`;
