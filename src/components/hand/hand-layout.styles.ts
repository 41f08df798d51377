import { css } from 'lit';
import { widthContainer } from '../../theme/tokens.js';

/**
 * A hand is an upright tile whose height follows its width. With `data-fill` it is a row that fills
 * its box instead. No size depends on the text, so the height stays the same through a round.
 */
export const handLayoutStyles = css`
  :host {
    width: 150px;
  }
  .sizer {
    ${widthContainer}
  }
  .hand {
    display: grid;
    grid-template: 'number' auto 'body' auto / minmax(0, 1fr);
    /* Font sizes are in pixels, because WebKit zooms container units twice under a zoomed ancestor. */
    font-size: 11px;
  }
  @container (width >= 6.4em) {
    .hand {
      font-size: 13px;
    }
  }
  .number {
    position: relative;
    display: grid;
    grid-area: number;
    place-items: center;
    height: 24px;
    border-radius: var(--_corner) var(--_corner) 0 0;
  }
  .number button {
    position: absolute;
    inset: 0;
    inset-inline-start: auto;
    width: 32px;
  }
  .body {
    position: relative;
    display: grid;
    grid-area: body;
    min-width: 0;
    padding: 0.45em;
  }
  .panel {
    display: grid;
    grid-template: 'cards' auto 'odds' 3.3em 'details' 6.2em / minmax(0, 1fr);
    gap: 0.4em;
    width: 100%;
  }
  .alone .panel {
    grid-template-rows: auto 3.3em 2.5em;
  }
  .cards {
    display: flex;
    grid-area: cards;
    align-items: center;
    justify-content: center;
    gap: 3px;
    direction: ltr;
  }
  .place {
    position: relative;
    flex: 0 1 92px;
    aspect-ratio: 5 / 7;
  }
  hedge-card {
    position: absolute;
    /*
     * The cards get a z-index only inside a table. Anywhere else it would make them cover the
     * page's sticky header.
     */
    z-index: var(--_card-layer, auto);
    inset: 0;
    width: 100%;
  }
  .odds {
    display: grid;
    grid-area: odds;
    padding: 0 0.3em;
  }
  .details {
    grid-area: details;
    text-align: center;
  }

  :host([data-fill]) .sizer {
    container-type: size;
    height: 100%;
  }
  :host([data-fill]) .hand {
    --_pad: clamp(2px, 6cqh, 12px);
    --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 14cqw);
    grid-template: 'number body' minmax(0, 1fr) / max(24px, 1.9em) minmax(0, 1fr);
    height: 100%;
    font-size: 11px;
  }
  :host([data-fill]) .number {
    align-content: center;
    gap: 0.1em;
    height: auto;
    border-radius: 0;
    border-start-start-radius: var(--_corner);
    border-end-start-radius: var(--_corner);
  }
  /* The cancel button covers the whole strip, and its icon goes under the number. */
  :host([data-fill]) .number button {
    width: 100%;
    padding-top: 1.3em;
  }
  :host([data-fill]) .cancellable b {
    margin-bottom: 1.1em;
  }
  :host([data-fill]) .body {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
  }
  :host([data-fill]) .panel {
    grid-template: 'cards details odds' minmax(0, 1fr) / auto minmax(0, 1fr) min(7.2em, 27cqw);
    gap: 0 max(5px, var(--_pad));
    height: 100cqh;
    padding: 0 max(3px, var(--_pad));
  }
  :host([data-fill]) .place {
    flex: none;
    width: var(--_card-width);
  }
  :host([data-fill]) .odds {
    align-self: center;
    height: min(100cqh - 2 * var(--_pad), 4em);
  }
  :host([data-fill]) .details {
    margin: 1px 0;
    text-align: start;
  }
  /* A low row has little height, so its lines of text are placed side by side. */
  @container (height < 1.8em) {
    :host([data-fill]) .line {
      display: inline;
      margin-inline-end: 0.5em;
    }
  }
  @container (height >= 2.4em) and (width >= 15em) {
    :host([data-fill]) .hand {
      font-size: 12px;
    }
  }
  @container (height >= 3.4em) and (width >= 19em) {
    :host([data-fill]) .hand {
      font-size: 14px;
    }
  }
  @container (height >= 5em) and (width >= 21em) {
    :host([data-fill]) .hand {
      --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 15.5cqw);
      font-size: 15px;
    }
  }
  /* A tall row gives the cards more room, and stacks the rest beside them. */
  @container (aspect-ratio < 3.4) and (height >= 5.5em) {
    :host([data-fill]) .hand {
      --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 23cqw);
      --_pad: clamp(4px, 2.5cqw, 12px);
      font-size: 12px;
    }
    :host([data-fill]) .panel {
      grid-template:
        'cards odds' min(3.8em, 36cqh)
        'cards details' minmax(0, min(7em, 64cqh - 3 * var(--_pad))) / auto minmax(0, 1fr);
      align-content: center;
      gap: calc(var(--_pad) / 2) var(--_pad);
    }
    :host([data-fill]) .odds {
      height: 100%;
    }
    :host([data-fill]) .details {
      text-align: center;
    }
  }
  @container (aspect-ratio < 3.4) and (height >= 5.5em) and (width >= 18em) {
    :host([data-fill]) .hand {
      font-size: 15px;
    }
  }
  @container (height >= 8em) and (width >= 22em) {
    :host([data-fill]) .hand {
      font-size: 17px;
    }
  }
`;
