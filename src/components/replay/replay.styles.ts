import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';
import { fillsItsPlace, intrinsicWidthFallback, widthContainer } from '../../theme/tokens.js';

export const replayStyles = css`
  :host {
    ${fillsItsPlace}
  }
  ${intrinsicWidthFallback}
  [part='replay'] {
    ${widthContainer}
    contain-intrinsic-inline-size: 680px;
    position: relative;
    border: 1px solid color-mix(in srgb, var(--_text) 16%, var(--_surface));
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
  }
  [part='replay'] .scene {
    border-radius: calc(var(--_radius) - 1px) calc(var(--_radius) - 1px) 0 0;
  }
  /* In a small scene, a name is cut short and a number or a sign grows, so that all stay readable. */
  [part='replay'] [part='runner-number'] {
    min-width: 1.2em;
    min-height: 1.1em;
    font-size: max(11px, 15.5 * var(--_hedge-horse-scale) * var(--_text-unit));
  }
  [part='replay'] [part='runner-name'] {
    max-width: 112%;
    font-size: clamp(11px, 15 * var(--_hedge-horse-scale) * var(--_text-unit), 13px);
  }
  [part='replay'] [part~='post'] > span {
    float: right;
    min-width: 100%;
    font-size: max(11px, min(22, 104 / var(--_letters)) * var(--_text-unit));
  }
  [part='runner-name'] bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @container (width < 24em) {
    [part='replay'] [part='runner-name'] {
      padding-inline: 0.25em;
      border-left: 0.3em solid var(--_silk);
    }
    [part='replay'] [part='runner-name']::before {
      display: none;
    }
  }
  .undrawn {
    aspect-ratio: 680 / var(--_height);
  }
  .panel {
    ${plainText}
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px 10px 10px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .panel :is(p, ol) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .empty {
    display: grid;
    place-content: center;
    gap: 6px;
    min-height: 43cqw;
    padding: 16px;
    text-align: center;
  }
  /* This matches the height that reserve.css keeps for the tag before it is defined. */
  .loading {
    min-height: calc(5cqw + 690px);
  }

  /* The message always has room for two lines, so that the content below it does not move. */
  [part~='message'] {
    min-height: 2.5em;
    font-size: 0.9375rem;
  }
  [part~='message'] span:not(:empty) {
    margin-inline-start: 0.35em;
    padding-inline-start: 0.6em;
    border-inline-start: 1px solid var(--_line);
  }
  [part~='result'] {
    font-weight: 700;
  }
  /* The author's notes. The page's own rules for them win over these. */
  .panel ::slotted(*) {
    margin-block: 0;
    padding: 8px 12px;
    border-radius: calc(var(--_radius) * 0.5);
    background: color-mix(in srgb, var(--_gold) 20%, var(--_surface));
    font-size: 0.9375rem;
    line-height: 1.4;
  }
  [part='note'] {
    font-size: 0.75rem;
    color: color-mix(in srgb, var(--_text) 78%, var(--_surface));
  }

  /* On a phone, a race with few runners would be a thin strip, so it has a minimum height. */
  @container (width < 28em) {
    [part='replay'] :is(.course, .undrawn) {
      --_height: max(var(--_own-height), 330);
    }
  }
  @container (width >= 28em) {
    /* The height is limited, or a race with many runners would push the list off the screen. */
    [part='replay'] :is(.course, .undrawn) {
      --_height: min(var(--_own-height), 380);
    }
    .panel {
      gap: 12px;
      padding: 14px 16px;
    }
    [part~='message'] {
      min-height: 1.25em;
    }
  }
  .panel.details {
    align-content: start;
    padding-top: 0;
  }
`;

/** On a phone that is turned on its side, the race would push the players off the screen. */
export const sidewaysStyles = css`
  @media screen and (max-height: 480px) {
    @container (width >= 31em) {
      .shown-hand {
        display: grid;
        grid-template: 'race details' auto 'playback details' 1fr / minmax(0, 1fr) minmax(0, 1fr);
      }
      [part='replay'] .scene {
        border-start-end-radius: 0;
      }
      .panel.playback {
        grid-area: playback;
        align-content: start;
        padding: 8px 10px;
      }
      .panel.details {
        grid-area: details;
        gap: 6px;
        padding: 8px 10px;
      }
      .table {
        grid-template-columns: minmax(0, 1fr);
      }
    }
  }
`;

export const controlStyles = css`
  [part='controls'] {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  [part='controls'] button {
    flex: none;
    width: 44px;
    height: 44px;
  }
  [part='controls'] .quiet {
    border-color: transparent;
  }
  [part~='play-button'] {
    border-radius: calc(var(--_radius) * 2);
  }
  [part='controls'].with-actions {
    gap: 0;
  }
  [part='controls'].with-actions .quiet {
    width: clamp(32px, 11cqw, 44px);
  }
  .icon:not(.again, .previousAction, .nextAction) {
    fill: currentColor;
  }
  [part='scrubber'] {
    position: relative;
    flex: 1;
    height: 44px;
  }
  /*
   * The invisible input handles the pointer and the keys. The visible groove and thumb are separate
   * elements, because a native thumb cannot be animated.
   */
  [part='scrubber'] input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
    touch-action: pan-y;
  }
  .groove {
    position: absolute;
    inset: 20px 10px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--_text) 30%, var(--_surface));
    pointer-events: none;
  }
  .groove i,
  [part='scrubber-thumb'] {
    position: absolute;
    top: 50%;
    border-radius: 50%;
    transform: translate(-50%, -50%);
  }
  .groove i {
    left: calc(var(--_at) * 100%);
    width: 10px;
    height: 10px;
    border: 2px solid color-mix(in srgb, var(--_text) 60%, var(--_surface));
    background: var(--_surface);
  }
  /*
   * The element that moves the thumb is as wide as the groove, so it slides past the groove's end.
   * Clipping stops it from making the page scroll.
   */
  [part='scrubber'] {
    overflow: clip;
  }
  .carriage {
    height: 100%;
    transform: translateX(calc(var(--_at) * 100%));
  }
  [part='scrubber-thumb'] {
    left: 0;
    width: 18px;
    height: 18px;
    background: var(--_accent);
  }
  input:focus-visible + .groove::before {
    content: '';
    position: absolute;
    inset: -15px -10px;
    border: 2px solid var(--_accent);
    border-radius: calc(var(--_radius) * 0.75);
  }
  @media (forced-colors: active) {
    .groove {
      forced-color-adjust: none;
      --_text: CanvasText;
      --_surface: Canvas;
      --_accent: Highlight;
    }
  }
  @media print {
    [part='controls'] {
      display: none;
    }
  }
`;
