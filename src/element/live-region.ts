import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Announcement } from '../context/game-context.js';

/** A new node each time, so that the same words twice are heard twice. */
export const liveRegion = (announcement: Announcement | undefined): TemplateResult =>
  html`<p class="unseen" role="status">
    ${keyed(announcement?.id, html`<span>${announcement?.text}</span>`)}
  </p>`;
