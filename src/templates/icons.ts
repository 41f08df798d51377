import { html, type TemplateResult } from 'lit';

export const UNDO_ICON = 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4';
export const CANCEL_ICON = 'M5 5l14 14M19 5 5 19';
export const SETTINGS_ICON =
  'M3 7h10m6 0h2M3 17h2m6 0h10M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0';

/** A line drawing for a button, styled by `buttonStyles`. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
