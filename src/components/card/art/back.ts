import { html, type TemplateResult } from 'lit';

const LATTICE_ROW = `${'l10 12 10-12'.repeat(8)}m0 24${'l-10-12-10 12'.repeat(8)}`;

/** The back of a card: a lattice round a horseshoe, in the colour `--_card-back`. */
export function cardBack(): TemplateResult {
  return html`<svg class="card-art" viewBox="0 0 200 280" aria-hidden="true">
    <rect class="back-ground" x="11" y="11" width="178" height="258" rx="8" />
    <path class="back-lattice" d="M20 20${LATTICE_ROW.repeat(10)}" />
    <path class="back-line" d="M20 20h160v240H20z" />
    <path
      class="back-line back-ground"
      d="M100 62q22 52 64 78q-42 26-64 78q-22-52-64-78q42-26 64-78z"
    />
    <circle class="back-line back-ground" cx="100" cy="140" r="44" />
    <path class="back-shoe" d="M78 119h8c-18 24-3 42 14 42s32-18 14-42h8" />
    <path class="back-nails" d="M81 128c-7 20 4 33 19 33s26-13 19-33" pathLength="59" />
  </svg>`;
}
