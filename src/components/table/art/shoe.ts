import { css, html, type TemplateResult } from 'lit';

/**
 * A dealing shoe, seen from the front and a little to one side. The pack leans back in a wooden
 * cradle, and its first card faces the mouth on the left. From back to front the shapes are: the
 * shadow, the cradle's far side and floor, the pack, the first card, and the cradle's near side.
 */
export function shoe(): TemplateResult {
  return html`<svg class="shoe-art" viewBox="0 0 120 80" aria-hidden="true">
    <path class="shoe-shadow" d="M2 71 44 80 120 68 112 56Z" />
    <path class="shoe-inside" d="M1 66 14 52 90 8 117 14V62L46 77Z" />
    <path class="shoe-pack" d="M25 7 76 2 110 9 98 60 47 69Z" />
    <path
      class="shoe-card-edges"
      d="M33 6.5 67 13.5 55 66M41 5.5 75 12.5 63 65M49 5 83 12 71 63M57 4 91 11 79 62M65 3.5 99 10.5 87 61"
    />
    <g transform="matrix(1 0.2 -0.24 1 24 6)">
      <rect class="shoe-card" width="37" height="55" rx="3" />
      <path class="shoe-card-emblem" d="M6 6H31V49H6ZM18.5 16 26 27.5 18.5 39 11 27.5Z" />
    </g>
    <path class="shoe-side" d="M46 77 50 60Q53 48 66 46L90 42Q99 40 102 30L107 15 117 14V64Z" />
    <path class="shoe-side" d="M1 66 6 60 48 69 46 77Z" />
    <path class="shoe-badge" d="M81 52h2c-5 9 1 12 4 11.5s8-5 3-12.5h2" />
  </svg>`;
}

export const shoeStyles = css`
  .shoe-art {
    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shoe-shadow {
    fill: #00000040;
  }
  .shoe-inside {
    fill: #3a1d10;
  }
  .shoe-pack {
    fill: #f6f2e8;
  }
  .shoe-card-edges {
    stroke: color-mix(in srgb, var(--_card-back) 55%, #f6f2e8);
    stroke-width: 1.6;
  }
  .shoe-card {
    fill: var(--_card-back);
    stroke: #fff;
    stroke-width: 3.5;
  }
  .shoe-card-emblem,
  .shoe-badge {
    stroke: #f0d48a;
    stroke-width: 2;
  }
  .shoe-side {
    fill: #7a3f20;
    stroke: #d9b25a;
    stroke-width: 1.6;
  }
`;
