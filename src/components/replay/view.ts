import { html, nothing, type TemplateResult } from 'lit';
import { sceneHeight } from '../../race/geometry.js';
import { renderScene } from '../../race/view/scene.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { betsBy, renderBets } from './bet-list.js';
import { renderActions, renderPot } from './betting-view.js';
import type { Commentary } from './commentary.js';
import { renderControls } from './controls.js';
import { renderHands } from './hand-list.js';
import type { HandSnapshot } from './hand-snapshots.js';
import type { HandSource } from './hand-source.js';
import type { Playhead } from './playhead.js';
import type { ReplayLanguage } from './replay-language.js';
import type { PlayheadState } from './schedule.js';
import { outcomeAt } from './standings.js';

/**
 * The parts that a replay renders only when they are needed. The art waits until the replay is near
 * the viewport, and screen reader announcements wait until the replay is played or moved to another
 * time.
 */
export interface Needs {
  readonly art: boolean;
  readonly announcements: boolean;
}

function renderRace(
  { segment: { from, to }, shown }: PlayheadState,
  { canAnimate, timeline }: Playhead,
  commentary: Commentary,
): TemplateResult {
  const races =
    canAnimate && from?.race !== to.race
      ? { race: to.race, from: from?.race, revealed: shown === to }
      : { race: shown.race };
  const { laneNames: names, words } = commentary;
  return renderScene({
    ...races,
    reduced: timeline.reduced,
    names,
    backed: betsBy(shown, commentary.hand.betting).map(({ hand }) => hand),
    words,
    summary: commentary.describe(shown),
    outcome: outcomeAt(shown),
  });
}

/** Takes up the same space as the race, so that the page does not move when the art is drawn. */
const renderPlaceholder = (shown: HandSnapshot, commentary: Commentary): TemplateResult =>
  html`<div
    class="undrawn"
    role="img"
    aria-label=${commentary.describe(shown)}
    ${cssVariables({ 'own-height': sceneHeight(shown.race.runners.length) })}
  ></div>`;

function renderMessage(shown: HandSnapshot, commentary: Commentary): TemplateResult {
  const news = commentary.news(shown);
  const isResult = shown.ending === 'folds' || shown.ending === 'showdown';
  return html`<p part="message${isResult ? ' result' : ''}">
    <b>${freshText(commentary.stage(shown.stage))}</b>
    <span>${news ? freshText(news) : nothing}</span>
  </p>`;
}

/** Renders the slots for the author's notes: the stage's own, and at the end the result's too. */
const renderAuthorsNotes = ({ stage, ending }: HandSnapshot): TemplateResult =>
  html`<slot name=${stage}></slot>${ending ? html`<slot name="result"></slot>` : nothing}`;

function renderNotes(shown: HandSnapshot, commentary: Commentary): unknown {
  const notes = commentary.notes(shown).join(' ');
  const { warningDetail } = commentary;
  const detail = warningDetail
    ? html`<span lang="en" dir="ltr">${freshText(warningDetail)}</span>`
    : nothing;
  return notes ? html`<p part="note">${freshText(notes)} ${detail}</p>` : nothing;
}

/** Renders a replay that has a hand: the race, the controls, the message and the lists. */
export function renderReplay(
  playhead: Playhead,
  commentary: Commentary,
  needs: Needs,
): TemplateResult | typeof nothing {
  const { schedule, current } = playhead;
  if (!schedule || !current) return nothing;
  const { shown } = current;
  const { betting, actions } = commentary.hand;
  // A stage is announced once, when its shares are known.
  const announced = shown === current.segment.to ? shown : current.segment.from!;
  const hands = renderHands(shown, commentary, needs.art);
  return html`<div class="shown-hand">
    ${needs.art ? renderRace(current, playhead, commentary) : renderPlaceholder(shown, commentary)}
    <div class="panel playback">
      ${renderControls(playhead, schedule, current, commentary)} ${renderMessage(shown, commentary)}
    </div>
    <div class="panel details">
      ${actions.length ? renderPot(shown, commentary) : nothing} ${renderAuthorsNotes(shown)}
      ${actions.length ? html`<div class="table">${hands} ${renderActions(shown, commentary)}</div>` : hands}
      ${betting ? renderBets(betting, shown, commentary) : nothing}
      ${renderNotes(shown, commentary)}
      <p class="unseen" role="status">
        ${freshText(needs.announcements ? commentary.announce(announced) : '')}
      </p>
    </div>
  </div>`;
}

/** Renders a replay that has no hand, with a loading message or an error if there is one. */
export function renderEmpty(
  { problem, isLoading }: HandSource,
  words: ReplayLanguage,
): TemplateResult {
  if (!problem) {
    return html`<div class="panel empty ${isLoading ? 'loading' : ''}">
      ${freshText(isLoading ? words.say('replay.loading') : '')}
    </div>`;
  }
  // The cause is meant for the page's author, so it is in English like every other error message.
  return html`<div class="panel empty" part="error">
    <b>${words.say('replay.failed')}</b> <span lang="en" dir="ltr">${freshText(problem)}</span>
  </div>`;
}
