import { css } from 'lit';

/** The posts and cards, the captions, and the effects that cover the whole picture. */
export const overlayStyles = css`
  /* It also darkens the bottom of the picture, so that the cards stand out in any shot. */
  .vignette {
    inset: 0;
    background:
      linear-gradient(to top, var(--_shelf) calc(50 * var(--_u)), #03100800 calc(84 * var(--_u))),
      radial-gradient(130% 120% at 55% 45%, #0000 45%, var(--_vignette));
    pointer-events: none;
    --_shelf: #03100826;
  }
  .vignette.under-cards {
    --_shelf: #0310089e;
  }
  /* In the last picture, all but the winner is dimmed. */
  .spotlight {
    inset: 0;
    pointer-events: none;
  }
  .spotlight.on {
    background: radial-gradient(62% 85% at 58% 52%, #ffe9a826, #ffe9a800 50%, #1c0f0380);
  }

  .group {
    display: flex;
    align-items: end;
    gap: calc(4 * var(--_u));
    padding: 0 0 calc(4 * var(--_u)) calc(var(--_dock) * var(--_u));
  }
  .group > hedge-card {
    flex: none;
    width: calc(50 * var(--_u));
    /* However large the scene is, these cards show one large rank and suit. */
    --_card-query-size: 500px;
    border-radius: 8% / 6%;
    box-shadow: 0 var(--_u) calc(4 * var(--_u)) #0009;
  }
  [part~='post'] {
    position: static;
    flex: none;
    width: calc(72 * var(--_u));
    height: calc(62 * var(--_u));
    background:
      linear-gradient(to right, #b9c0c4 35%, #fff 0) 22% 100% / 7% 90% no-repeat,
      linear-gradient(to right, #b9c0c4 35%, #fff 0) 78% 100% / 7% 90% no-repeat;
  }
  [part~='post'] > span {
    display: flex;
    justify-content: center;
    margin-right: calc(-2 * var(--_u));
    border-radius: calc(5 * var(--_u));
    background: var(--_flop) linear-gradient(#fff2, #0002);
    box-shadow:
      inset 0 0 0 calc(1.5 * var(--_u)) #fff,
      0 calc(2 * var(--_u)) calc(3 * var(--_u)) #0007;
    color: #fff;
    /* A long name is condensed before it is made smaller, because tall letters are easier to read. */
    --_fitting-size: calc(113 / var(--_letters));
    --_size: min(25, var(--_fitting-size) / 0.66);
    font-size: calc(var(--_size) * var(--_text-unit));
    line-height: calc(42 * var(--_u));
  }
  [part~='post'] > span > span {
    transform: scaleX(min(1, var(--_fitting-size) / var(--_size)));
  }
  [part='post turn'] > span {
    background-color: var(--_turn);
    color: #222;
  }
  [part='post river'] > span {
    background-color: var(--_river);
  }

  [part='progress'] {
    bottom: calc(7 * var(--_u));
    left: calc(7 * var(--_u));
    box-sizing: content-box;
    min-width: calc(66 * var(--_u));
    padding: calc(4 * var(--_u)) calc(7 * var(--_u)) calc(16 * var(--_u));
    border-radius: calc(7 * var(--_u));
    background: #0d1218cc;
    color: #fff;
    font-size: max(12px, 18 * var(--_text-unit));
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  [part='progress'] > .stage-icon {
    position: static;
    display: block;
    width: calc(66 * var(--_u));
  }
  .progress-bar {
    bottom: calc(6 * var(--_u));
    left: calc(7 * var(--_u));
    width: calc(100% - 14 * var(--_u));
    height: calc(6 * var(--_u));
  }

  .top-bar {
    inset: calc(7 * var(--_u)) calc(8 * var(--_u)) auto;
    display: flex;
    align-items: start;
    gap: calc(5 * var(--_u));
    font-size: max(11.5px, 15 * var(--_text-unit));
  }
  [part='caption'] {
    display: flex;
    align-items: center;
    min-width: 0;
    min-height: 1.7em;
    margin: 0 auto 0 0;
    border-radius: 0.35em;
    background: #0d1218e0;
    box-shadow: 0 0.1em 0.4em #0005;
    color: #fff;
    font-weight: 700;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  [part='caption'].result {
    background: linear-gradient(#fff0b8, var(--_gold));
    color: #2b1c00;
  }
  [part='caption'] > [dir] {
    padding: 0.15em 0.6em;
    line-height: 1.1;
  }
  .order {
    display: flex;
    flex: none;
    gap: 0.12em;
  }
  .order > b {
    min-width: 1.25em;
    border-radius: 0.22em;
    background: var(--_silk);
    box-shadow: inset 0 0 0 1px #fff4;
    color: var(--_silk-ink);
    font-weight: 800;
    line-height: 1.3;
    text-align: center;
  }
  .order > :first-child {
    margin-left: 0.2em;
  }
  /* A host's banners hang above the course, where no move of the camera can crop them. */
  ::slotted([slot='banner']) {
    display: grid;
    flex: 0 1 calc(204 * var(--_u));
    place-content: center;
    box-sizing: border-box;
    min-width: 0;
    height: max(1.7em, 30 * var(--_u));
    margin: 0;
    overflow: clip;
    border: calc(1.5 * var(--_u)) solid var(--_paint);
    border-radius: calc(4 * var(--_u));
    background: var(--_accent);
    box-shadow: 0 calc(2 * var(--_u)) calc(3 * var(--_u)) #0005;
    color: var(--_on-accent);
    font-size: calc(16 * var(--_text-unit));
    object-fit: contain;
  }

  .wipe {
    inset: 0;
    background: linear-gradient(100deg, #fff0, #fff9 45%, #fffc 55%, #fff0);
    opacity: 0;
    pointer-events: none;
  }
  .confetti {
    top: 0;
    width: 100%;
    aspect-ratio: 680 / 400;
    pointer-events: none;
  }

  /* While a dead heat is held on the line, the picture becomes the judge's photograph. */
  .photo {
    inset: 0 0 calc(76 * var(--_u));
    border: calc(7 * var(--_u)) solid #fffdf5;
    background: repeating-linear-gradient(#e8cf9a42 0 2px, #f4e6c433 0 4px);
    box-shadow: inset 0 0 calc(50 * var(--_u)) #2b1700b3;
    opacity: 0;
    pointer-events: none;
  }
  .photo > span {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.2em 0.2em 0 0.7em;
    border-top-left-radius: 0.4em;
    background: #fffdf5;
    color: #222;
    font-size: max(12px, 22 * var(--_text-unit));
  }
`;
