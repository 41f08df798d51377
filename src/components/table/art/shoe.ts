import { css, html, type TemplateResult } from 'lit';

/** A dealing shoe from three-quarters above, with the next card at its mouth on the left. */
export function shoe(): TemplateResult {
  return html`<svg class="shoe-art" viewBox="0 0 120 80" aria-hidden="true">
    <path fill="#0005" d="M4 76 12 30h106v42l-6 6z" />
    <path fill="#2a140c" d="M1 70 8 26 36 3h76l5 7v60l-3 3H4z" />
    <path fill="#f6f2e8" d="M38 8h58l3 38H38z" />
    <path stroke="#a9a394" stroke-width="38" stroke-dasharray=".7 2" d="M40 27h58" />
    <path fill="#6b3820" d="M95 8h14l3 38H97z" />
    <path fill="#fff" d="M9 29 37 8v39L5 66z" />
    <path class="shoe-card" d="M11 30 35 12v34L8 62z" />
    <path stroke="#f0d48a" fill="none" d="M13 31 33 16v29L11 58zM23 29l5 6-6 11-5-5z" />
    <path fill="#7a4024" d="M2 69 38 46h78v24l-2 2H4z" />
    <path fill="#0003" d="M14 62h102v8l-2 2H4l-2-3z" />
    <path fill="#fff3" d="M50 8h16L56 46H40zM70 8h5L65 46h-5z" />
    <path stroke="#d9b25a" stroke-width="2" fill="none" d="M2 69 38 46h77L111 6H37L9 27M38 6v40" />
    <rect fill="#d9b25a" x="62" y="53" width="30" height="10" rx="5" />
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
