import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Announcement } from '../context/game-context.js';

/** Each announcement gets a new node, so that a screen reader reads repeated text again. */
export const liveRegion = (announcement: Announcement | undefined): TemplateResult =>
  html`<p class="unseen" role="status">
    ${keyed(announcement?.id, html`<span>${announcement?.text}</span>`)}
  </p>`;
