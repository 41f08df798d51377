import { css, html, nothing, type TemplateResult } from 'lit';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { DealCheck, DealSummary } from '../../store/deal-checker.js';
import type { GameSnapshot } from '../../store/snapshot.js';

/** The symbol inside the shield, as a line drawing in a square of 24 units. */
const SYMBOLS = {
  verified: 'M7.5 12l3.2 3.2 5.8-6.4',
  unchecked: 'M8 11.5h8',
  failed: 'M12 6.5v6M12 16.6v.2',
};
const SHIELD = 'M12 1.5l9 3.3v6.7c0 5.2-3.6 9-9 11-5.4-2-9-5.8-9-11V4.8Z';

const VALUES = ['commitment', 'serverSeed', 'clientSeed'] as const;

/** A mock-up has no dealer, so it shows text that is as long as real seeds. */
const SAMPLE_SEEDS = {
  commitment: '0'.repeat(64),
  serverSeed: '0'.repeat(64),
  clientSeed: '0'.repeat(32),
};

/** Returns what a game would show after one round whose check had this result. */
export const sampleDealSummary = (status: DealCheck['status'] | null): DealSummary => ({
  dealChecks: [status && { status, ...SAMPLE_SEEDS }],
  dealMark: status === 'unchecked' ? null : status,
});

const shield = (status: DealCheck['status']): TemplateResult =>
  html`<svg class="shield ${status}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHIELD} />
    <path d=${SYMBOLS[status]} />
  </svg>`;

/** Renders the badge on the settings button. The button's `aria-describedby` refers to it. */
export const renderDealMark = (words: GameLanguage, mark: GameSnapshot['dealMark']): unknown =>
  mark
    ? html`<span id="mark" role="img" aria-label=${words.say(`proof.${mark}`)}
        >${shield(mark)}</span
      >`
    : nothing;

export const renderDealWarning = (words: GameLanguage): TemplateResult =>
  html`<p class="deal-warning">${shield('failed')}${words.say('proof.failedHint')}</p>`;

/** Renders the result of a past round's check. The player can open it to see the seeds. */
export const renderDealCheck = (words: GameLanguage, check: DealCheck): TemplateResult =>
  html`<details class="deal-check" ?open=${check.status === 'failed'}>
    <summary>${shield(check.status)}${words.say(`proof.${check.status}`)}</summary>
    <p>${words.say(`proof.${check.status}Hint`)}</p>
    <dl>
      ${VALUES.filter((name) => check[name]).map(
        (name) =>
          html`<dt>${words.say(`proof.${name}`)}</dt>
            <dd><code dir="ltr">${check[name]}</code></dd>`,
      )}
    </dl>
  </details>`;

export const dealCheckStyles = css`
  /* The colours are fixed, so that no theme can hide a warning. */
  .shield {
    flex: none;
    width: 18px;
    height: 18px;
    fill: #5d6763;
    stroke: #fff;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shield path + path {
    fill: none;
    stroke-width: 2.6;
  }
  .shield.verified {
    fill: #1a7f4b;
  }
  .shield.failed {
    fill: #c62828;
  }
  .opener {
    position: relative;
  }
  #mark {
    position: absolute;
    inset-inline-end: 0;
    bottom: 1px;
    display: flex;
  }
  #mark .verified {
    width: 14px;
    height: 14px;
  }
  .deal-warning {
    display: flex;
    gap: 8px;
    padding: 10px;
    border: 2px solid #c62828;
    border-radius: calc(var(--_radius) / 2);
    font-weight: 600;
  }
  .deal-check summary {
    padding: 4px 0;
    font-size: 13px;
    font-weight: 600;
    cursor: pointer;
  }
  .deal-check summary .shield {
    margin-inline-end: 5px;
    vertical-align: -4px;
  }
  .deal-check :is(p, dl) {
    margin: 0;
    font-size: 12px;
  }
  .deal-check dt {
    margin-top: 4px;
    font-weight: 600;
  }
  .deal-check dd {
    margin: 0;
  }
  .deal-check code {
    font:
      12px/1.3 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
`;
