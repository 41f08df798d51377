import { html, type TemplateResult } from 'lit';
import { freshText } from '../../templates/fresh-text.js';

/** Draws a runner's number on its colour. The runner's name must follow it, for screen readers. */
export const runnerNumber = (index: number): TemplateResult =>
  html`<b class="number" data-silk=${index} aria-hidden="true">${freshText(`${index + 1}`)}</b>`;
