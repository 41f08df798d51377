import { html, type TemplateResult } from 'lit';
import { range } from '../data/range.js';

/* Each icon is SVG path data for a line drawing in a square of 24 units. */

const GEAR_TEETH = 8;

/** The corners of one tooth of the gear: the angle from the tooth's middle, and the radius. */
const TOOTH_CORNERS = [
  { degrees: -14, radius: 7.6 },
  { degrees: -9, radius: 10.4 },
  { degrees: 9, radius: 10.4 },
  { degrees: 14, radius: 7.6 },
];

const gearOutline = range(GEAR_TEETH).flatMap((tooth) =>
  TOOTH_CORNERS.map(({ degrees, radius }) => {
    const angle = 2 * Math.PI * (tooth / GEAR_TEETH + degrees / 360);
    return [Math.cos(angle), Math.sin(angle)].map((share) => (12 + radius * share).toFixed(1));
  }),
);
const GEAR_HUB = 'M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0';

export const SETTINGS_ICON = `M${gearOutline.join(' ')}Z${GEAR_HUB}`;
export const UNDO_ICON = 'M9 3.5 3.5 9 9 14.5M4 9h10.5a6 6 0 0 1 0 12H9';
export const SLIP_ICON = 'M5 2.5h14v19l-3.5-2-3.5 2-3.5-2-3.5 2ZM9 8h6M9 13h6';
export const SIDE_BETS_ICON = 'M12 2.5 20 12l-8 9.5L4 12Z';
export const CANCEL_ICON = 'M5 5l14 14M19 5 5 19';

/** An icon for a button. `buttonStyles` gives it its size and its stroke. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
