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
  .cancel {
    position: relative;
    grid-area: number;
    justify-self: end;
    width: 28px;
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
    grid-template: 'cards' auto 'odds' 3.3em 'details' 7.2em / minmax(0, 1fr);
    gap: 0.4em;
    width: 100%;
  }
  .brief .panel {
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
    padding: 0 2px;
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
    --_pad: clamp(1px, 10cqh - 2px, 10px);
    --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 11cqw);
    --_odds-width: max(70px, 5.8em);
    --_justify: start;
    --_price-size: 1.45em;
    grid-template: 'number body' minmax(0, 1fr) / max(24px, 1.9em) minmax(0, 1fr);
    height: 100%;
    font-size: 11px;
  }
  :host([data-fill]) .number {
    height: auto;
    border-radius: 0;
    border-start-start-radius: var(--_corner);
    border-end-start-radius: var(--_corner);
  }
  /* In a row, the Cancel button takes the lower half of the number's strip. */
  :host([data-fill]) .cancel {
    align-self: end;
    width: 100%;
    height: 50%;
  }
  @container (height >= 2.4em) {
    :host([data-fill]) .cancellable .number {
      height: 50%;
      border-end-start-radius: 0;
    }
    :host([data-fill]) .cancel {
      border-radius: 0;
      border-end-start-radius: var(--_corner);
      background: linear-gradient(#00000040, #00000040) var(--_silk);
    }
  }
  :host([data-fill]) .body {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
  }
  :host([data-fill]) .panel {
    grid-template: 'cards details odds' minmax(0, 1fr) / auto minmax(0, 1fr) var(--_odds-width);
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
    margin-block: clamp(0px, 10cqh - 3.5px, 4px);
    text-align: start;
  }
  /* A low row has no room for two buttons in the strip, so Cancel goes beside the price. */
  @container (height < 2.4em) {
    :host([data-fill]) .hand {
      --_price-size: 1.35em;
    }
    :host([data-fill]) .cancel {
      grid-area: body;
      width: 24px;
      height: 100%;
      margin-inline-end: calc(var(--_odds-width) + 4px);
      color: inherit;
    }
    :host([data-fill]) .cancellable .details {
      margin-inline-end: 20px;
    }
    :host([data-fill]) .out-cards {
      display: none;
    }
  }
  /* On a phone, the price and the return of each stake are shown only in the bet slip. */
  @container (height < 4em) or (width < 19em) {
    :host([data-fill]) .stakes {
      display: none;
    }
    :host([data-fill]) .total {
      display: block;
    }
    /*
     * The lowest price already shows the favourite, so hide its badge to make room for the money.
     */
    :host([data-fill]) .has-money .tag {
      display: none;
    }
  }
  @container (width >= 19em) {
    :host([data-fill]) .hand {
      --_odds-width: max(78px, 6.2em);
    }
  }
  /* Every narrow plate shows its percentage alone, so that the rows look alike. */
  @container (width < 19em) {
    :host([data-fill]) .chance:not(.instead) {
      display: none;
    }
    :host([data-fill]) .chance.instead {
      display: block;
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
      --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 14cqw);
      --_line-gap: 2px;
      font-size: 15px;
    }
    :host([data-fill]) .details {
      font-size: 1.07em;
    }
  }
  /* A tall row gives the cards more room, and stacks the rest beside them. */
  @container (aspect-ratio < 3.4) and (height >= 5.5em) {
    :host([data-fill]) .hand {
      --_card-width: min((100cqh - 2 * var(--_pad)) / 1.4, 18cqw);
      --_pad: clamp(4px, 2.5cqw, 12px);
      font-size: 12px;
    }
    :host([data-fill]) .panel {
      grid-template:
        'cards odds' min(3.4em, 29cqh)
        'cards details' minmax(0, min(7.5em, 71cqh - 1.5 * var(--_pad))) / auto minmax(0, 1fr);
      align-content: center;
      gap: calc(var(--_pad) / 2) var(--_pad);
    }
    :host([data-fill]) .odds {
      height: 100%;
    }
    :host([data-fill]) .details {
      --_justify: center;
      margin-block: 0;
      font-size: 1em;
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
