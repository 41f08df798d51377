import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

async function copy(event: Event): Promise<void> {
  const box = (event.target as HTMLElement).parentElement!;
  const [code, status] = [box.querySelector('textarea')!, box.querySelector('output')!];
  try {
    await navigator.clipboard.writeText(code.value);
    status.value = 'Copied.';
  } catch {
    code.select();
    status.value = 'This page may not use the clipboard. The code is selected for you to copy.';
  }
}

/** Shows code with a button that copies it. The message "Copied." goes when the tool renders again. */
export const copyBox = (language: string, code: string, rows: number): TemplateResult =>
  html`<fieldset>
    <legend>The ${language} for your page</legend>
    <textarea aria-label=${language} rows=${rows} readonly .value=${live(code)}></textarea>
    <button type="button" @click=${copy}>Copy the ${language}</button>
    <output .value=${live('')}></output>
  </fieldset>`;
