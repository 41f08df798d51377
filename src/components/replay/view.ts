import { html, nothing, type TemplateResult } from 'lit';
import type { replayWords } from '../../i18n/english-replay.js';
import type { Language } from '../../i18n/language.js';
import { sceneHeight } from '../../race/geometry.js';
import { renderScene } from '../../race/view/scene.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { betsBy, renderBets } from './bet-list.js';
import type { Commentary } from './commentary.js';
import { renderControls } from './controls.js';
import { renderHands } from './hand-list.js';
import type { HandSource } from './hand-source.js';
import type { Playhead } from './playhead.js';
import type { Position } from './positions.js';
import type { Moment } from './schedule.js';
import { outcomeAt } from './standings.js';

/** What a replay leaves out until somebody is there to take it in. */
export interface Needs {
  readonly art: boolean;
  readonly announcements: boolean;
}

function renderRace(
  { segment: { from, to }, shown }: Moment,
  canAnimate: boolean,
  commentary: Commentary,
): TemplateResult {
  const races = canAnimate
    ? { race: to.race, from: from?.race, revealed: shown === to }
    : { race: shown.race };
  const { givenNames: names, words } = commentary;
  return renderScene({
    ...races,
    names,
    backed: betsBy(shown, commentary.hand.betting).map(({ hand }) => hand),
    words,
    summary: commentary.describe(shown),
    outcome: outcomeAt(shown),
  });
}

const renderUndrawn = (shown: Position, commentary: Commentary): TemplateResult =>
  html`<div
    class="undrawn"
    role="img"
    aria-label=${commentary.describe(shown)}
    ${cssVariables({ height: sceneHeight(shown.race.runners.length) })}
  ></div>`;

function renderMessage(shown: Position, commentary: Commentary): TemplateResult {
  const news = commentary.news(shown);
  const isResult = shown.ending === 'folds' || shown.ending === 'showdown';
  return html`<p part="message${isResult ? ' result' : ''}">
    <b>${freshText(commentary.stage(shown.stage))}</b>
    <span>${news ? freshText(news) : nothing}</span>
  </p>`;
}

export function renderReplay(
  playhead: Playhead,
  commentary: Commentary,
  needs: Needs,
): TemplateResult | typeof nothing {
  const { schedule, moment, canAnimate } = playhead;
  if (!schedule || !moment) return nothing;
  const { shown } = moment;
  const { betting } = commentary.hand;
  const notes = commentary.notes();
  return html`${needs.art ? renderRace(moment, canAnimate, commentary) : renderUndrawn(shown, commentary)}
    <div class="panel">
      ${renderControls(playhead, schedule, moment, commentary)} ${renderMessage(shown, commentary)}
      ${renderHands(shown, commentary, needs.art)}
      ${betting ? renderBets(betting, shown, commentary) : nothing}
      ${notes.length ? html`<p part="note">${freshText(notes.join(' '))}</p>` : nothing}
      <p class="unseen" role="status">
        ${freshText(needs.announcements ? commentary.describe(shown) : '')}
      </p>
    </div>`;
}

export function renderEmpty(
  { problem, isLoading }: HandSource,
  words: Language<keyof typeof replayWords>,
): TemplateResult {
  if (!problem) {
    return html`<div class="panel empty ${isLoading ? 'loading' : ''}">
      ${freshText(isLoading ? words.say('replay.loading') : '')}
    </div>`;
  }
  // The cause is for whoever keeps the page, and is in English like every other error.
  return html`<div class="panel empty" part="error">
    <b>${words.say('replay.failed')}</b> <span lang="en" dir="ltr">${freshText(problem)}</span>
  </div>`;
}
