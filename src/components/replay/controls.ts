import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { kebabCase } from '../../input/text.js';
import { cssVariables } from '../../templates/css-variables.js';
import type { Commentary } from './commentary.js';
import type { Playhead } from './playhead.js';
import type { PlayheadState, Schedule } from './schedule.js';

const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
  again: 'M5 12a7 7 0 1 0 2.5-5.4M5 4v4.5h4.5',
  previous: 'M6 6v12M18 6v12l-9-6z',
  next: 'M18 6v12M6 6v12l9-6z',
  previousAction: 'M15 6l-6 6 6 6',
  nextAction: 'M9 6l6 6-6 6',
};
const ARROW_STEP_MS = 500;

/** Pauses and seeks. Someone who steps or scrubs wants to look at that point in the hand. */
function goTo(playhead: Playhead, time: number | undefined): void {
  if (time === undefined) return;
  playhead.pause();
  playhead.seek(time);
}

type Step = 'previous' | 'next' | 'previousAction' | 'nextAction';

/** Returns the time that a step goes to, or `undefined` if there is none that way. */
function stopFrom({ time, schedule, current }: Playhead, step: Step): number | undefined {
  const stops = (step.endsWith('Action') ? schedule?.actionStops : schedule?.stops) ?? [];
  if (step.startsWith('next')) return stops.find((stop) => stop > time);
  // A rest is a segment in which nothing moves. Going back to the start of the current rest would
  // change nothing on screen, so go to the stop before it.
  const rest = step === 'previousAction' && !current?.segment.from ? current?.segment : undefined;
  return stops.findLast((stop) => stop < (rest?.start ?? time));
}

/**
 * Handles the keys on any of the controls. The scrubber's value is not updated on every frame, so
 * the browser's own key handling would start from an old time.
 */
function onKey(playhead: Playhead, event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { time, schedule } = playhead;
  const [back, forward] = schedule?.hasActions
    ? [stopFrom(playhead, 'previousAction') ?? 0, stopFrom(playhead, 'nextAction') ?? Infinity]
    : [time - ARROW_STEP_MS, time + ARROW_STEP_MS];
  const isOnScrubber = (event.target as Element).localName === 'input';
  const targets: Record<string, number> = {
    ArrowLeft: back,
    ArrowRight: forward,
    PageDown: stopFrom(playhead, 'previous') ?? 0,
    PageUp: stopFrom(playhead, 'next') ?? Infinity,
    Home: 0,
    End: Infinity,
    // On a button, these two keys still scroll the page.
    ...(isOnScrubber && { ArrowDown: back, ArrowUp: forward }),
  };
  if (event.key === ' ' && isOnScrubber) togglePlayback(playhead);
  else if (event.key in targets) goTo(playhead, targets[event.key]);
  else return;
  event.preventDefault();
}

function togglePlayback(playhead: Playhead): void {
  if (playhead.paused) playhead.play();
  else playhead.pause();
}

function onScrub(playhead: Playhead, event: Event): void {
  event.stopPropagation();
  goTo(playhead, Math.round((event.target as HTMLInputElement).valueAsNumber * 1000));
}

const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;

function renderStep(playhead: Playhead, step: Step, commentary: Commentary): TemplateResult {
  const label = commentary.say(`replay.${step}`);
  const isUnavailable = playhead.paused && stopFrom(playhead, step) === undefined;
  return html`<button
    class="quiet"
    part="step-button ${kebabCase(step)}${isUnavailable ? ' disabled' : ''}"
    tabindex="0"
    aria-label=${label}
    title=${label}
    aria-disabled=${isUnavailable}
    @click=${() => goTo(playhead, stopFrom(playhead, step))}
  >
    ${icon(step)}
  </button>`;
}

/**
 * Renders the buttons and the scrubber. Like the race, they run left to right in every language.
 * The scrubber's class tells a Swiper carousel not to take a drag on it as a swipe.
 */
export function renderControls(
  playhead: Playhead,
  { length, stops, hasActions }: Schedule,
  { shown }: PlayheadState,
  commentary: Commentary,
): TemplateResult {
  const { time, paused } = playhead;
  const action = !paused ? 'pause' : time < length ? 'play' : 'again';
  const label = commentary.say(`replay.${action}`);
  const seconds = (ms: number): string =>
    commentary.words.number(ms / 1000, { maximumFractionDigits: 1 });
  const place = {
    stage: commentary.stage(shown.stage),
    time: seconds(time),
    duration: seconds(length),
  };
  const step = (name: Step): TemplateResult => renderStep(playhead, name, commentary);
  return html`<div
    part="controls"
    dir="ltr"
    class=${hasActions ? 'with-actions' : ''}
    @keydown=${(event: KeyboardEvent) => onKey(playhead, event)}
  >
    <button
      class="primary"
      part="play-button ${paused ? 'paused' : 'playing'}"
      tabindex="0"
      aria-label=${label}
      title=${label}
      @click=${() => togglePlayback(playhead)}
    >
      ${icon(action)}
    </button>
    ${step('previous')} ${hasActions ? [step('previousAction'), step('nextAction')] : nothing}
    ${step('next')}
    <div part="scrubber" class="swiper-no-swiping">
      <input
        type="range"
        min="0"
        max=${length / 1000}
        step="any"
        .value=${live(String(time / 1000))}
        aria-label=${commentary.say('replay.position')}
        aria-valuetext=${commentary.say('replay.time', place)}
        @input=${(event: Event) => onScrub(playhead, event)}
      />
      <div class="groove">
        ${stops.map((stop) => html`<i ${cssVariables({ at: stop / length })}></i>`)}
        <div class="carriage" data-move="thumb" ${cssVariables({ at: time / length })}>
          <div part="scrubber-thumb"></div>
        </div>
      </div>
    </div>
  </div>`;
}
