import { html, nothing, type TemplateResult } from 'lit';

/** The whole game from the same tags that a host would use. */
export const defaultLayout = (
  view: 'race' | 'table',
  label: string,
  message: TemplateResult,
): TemplateResult =>
  // Focusable by a click, so that keyboard control works after one on the felt.
  html`<div class="place">
    <div class="frame" role="group" aria-label=${label} tabindex="-1">
      <div class="layout ${view}">
        <div class="top"><hedge-balance></hedge-balance><hedge-settings></hedge-settings></div>
        ${
          view === 'race'
            ? html`<hedge-fence-track
                exportparts="post, grass-card, flop, turn, river, fence, finish, horse, out"
              ></hedge-fence-track>`
            : nothing
        }
        <hedge-table ?data-under-track=${view === 'race'}>
          ${view === 'table' ? html`<hedge-board></hedge-board>` : message}
        </hedge-table>
        ${view === 'table' ? message : nothing}
        <div class="controls">
          <hedge-chip-rack></hedge-chip-rack><hedge-run-button></hedge-run-button>
        </div>
      </div>
    </div>
  </div>`;
