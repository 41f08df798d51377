import { css } from 'lit';

/** The posts and cards, the captions, and the effects that cover the whole picture. */
export const overlayStyles = css`
  .vignette {
    inset: 0;
    background: radial-gradient(130% 120% at 55% 45%, #0000 45%, var(--_vignette));
    pointer-events: none;
  }
  /* In the last picture, all but the winner is dimmed. */
  .spotlight {
    inset: 0;
    pointer-events: none;
  }
  .spotlight.on {
    background: radial-gradient(64% 78% at 60% 54%, #ffe9a81f, #ffe9a800 54%, #0b0714b8);
  }

  /* The posts and cards stop in this tray. It has an empty place for each card. */
  .tray {
    inset: auto 0 0;
    height: calc((var(--_bank-height) + 3) * var(--_u));
    background: var(--_card-tray);
    box-shadow:
      0 calc(-1.5 * var(--_u)) color-mix(in srgb, var(--_gold) 70%, var(--_roof)),
      0 calc(-3 * var(--_u)) calc(6 * var(--_u)) #0006;
  }
  .tray > div {
    bottom: calc(5 * var(--_u));
    left: calc((var(--_left) + 1) * var(--_u));
    width: calc(48 * var(--_u));
    height: calc(100% - 11 * var(--_u));
    border-radius: calc(4 * var(--_u));
    background: #0004;
    box-shadow: inset 0 0 0 1px #ffffff24;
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
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    align-items: center;
    width: calc(72 * var(--_u));
    height: calc(clamp(38, var(--_bank-height) - 6, 70) * var(--_u));
  }
  [part~='post'] > span {
    display: flex;
    justify-content: center;
    border-radius: calc(4 * var(--_u));
    /* The stripe under the name is in the stage's colour. */
    background:
      linear-gradient(var(--_stripe) 0 0) 50% 100% / 44% calc(3 * var(--_u)) no-repeat,
      var(--_card-tray);
    color: #fff3d6;
    --_stripe: var(--_flop);
    /* A long name is condensed before it is made smaller, because tall letters are easier to read. */
    --_fitting-size: calc(110 / var(--_letters));
    --_size: min(24, var(--_fitting-size) / 0.64);
    font-size: calc(var(--_size) * var(--_text-unit));
    line-height: calc(38 * var(--_u));
  }
  [part~='post'] > span > span {
    transform: scaleX(min(1, var(--_fitting-size) / var(--_size)));
  }
  [part='post turn'] > span {
    --_stripe: var(--_turn);
  }
  [part='post river'] > span {
    --_stripe: var(--_river);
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
  /* In a low scene the ribbon stays at the left, where it does not cover the winner. */
  .top-bar > div {
    --_is-centred: 0;
    position: static;
    display: flex;
    flex: auto;
    min-width: 0;
  }
  .top-bar > .with-ribbon {
    --_is-centred: clamp(0, var(--_height) - 280, 1);
  }
  .with-ribbon::before,
  .with-ribbon::after {
    content: '';
    flex-grow: var(--_is-centred);
  }
  [part='caption'] {
    display: var(--_caption-display, flex);
    align-items: center;
    min-width: 0;
    min-height: 1.7em;
    margin: 0;
    border-radius: 0.35em;
    background: #0d1218e0;
    box-shadow: 0 0.1em 0.4em #0005;
    color: #fff;
    font-weight: 700;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  /* The result is a gold ribbon, with a notch in each end. */
  [part='caption'].result {
    display: var(--_caption-display, grid);
    grid-template-columns: auto auto;
    justify-content: center;
    box-sizing: border-box;
    min-width: calc(var(--_is-centred) * 50%);
    padding: 0.1em 1em;
    border-radius: 0;
    background: linear-gradient(#fff3c4, var(--_gold) 55%, #eab23c);
    box-shadow:
      inset 0 1px #fffbe6,
      inset 0 -0.12em #a8741a;
    color: #2b1c00;
    font-size: max(1em, var(--_is-centred) * 21 * var(--_text-unit));
    font-weight: 800;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
  }
  .category {
    display: none;
    grid-area: 2 / 1 / auto / -1;
    padding-bottom: 0.3em;
    font-size: max(11px, 0.72em);
    line-height: 1;
    text-align: center;
  }
  /* A low scene has no room for a second line above the winner. */
  @container (aspect-ratio < 1.9) {
    [part='caption'].result {
      padding-top: 0.25em;
    }
    .category {
      display: block;
    }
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
