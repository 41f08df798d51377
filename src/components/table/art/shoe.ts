import { css, html, type TemplateResult } from 'lit';

/** A dealing shoe from three-quarters above, with the next card at its mouth on the left. */
export function shoe(): TemplateResult {
  return html`<svg class="shoe-art" viewBox="0 0 120 80" aria-hidden="true">
    <path fill="#0004" d="M4 76 20 20h94q6 0 6 6v46q0 7-7 7H8z" />
    <path fill="#24110a" d="M6 20 44 3h66q7 0 7 7v58q0 7-7 7H9q-3 0-3-3z" />
    <path fill="#f6f2e8" d="M48 9h46v44H48z" />
    <path stroke="#a39c8b" stroke-width="44" stroke-dasharray=".6 1.7" d="M49 31h45" />
    <path fill="#3d3f47" d="M93 9h7l11 6v38H93z" />
    <path fill="#0004" d="M48 9h63v5H48z" />
    <path fill="#fff" d="M3 25 46 7v44L4 69q-3 1-3-2V28q0-2 2-3" />
    <path class="shoe-card" d="M3.5 28 46 10v38L3.5 66z" />
    <path stroke="#f0d48a" fill="none" d="M44 14 6 30v32l38-16M22 29l9 7-9 14-9-7z" />
    <path fill="#8a4a28" d="M30 10 44 4h7v53h-7l-14 6V47c13-6 13-28 0-22z" />
    <path fill="#6e381e" d="M7 72 44 55h72v13q0 6-6 6H7z" />
    <path fill="#0003" d="M18 67h98q0 7-6 7H7v-2z" />
    <path fill="#fff2" d="M66 5h16L70 55H54zM87 5h5L80 55h-5z" />
    <path
      stroke="#d9b25a"
      stroke-width="1.5"
      fill="none"
      d="M7 72 44 56h71V10q0-5-5-5H44L7 21M30 11v14c13-6 13 16 0 22v15M51 5v51M76 61c-4 11 12 11 8 0"
    />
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
