import { css } from 'lit';
import { inkOn } from './colors.js';
import { token } from './tokens.js';

/*
 * The default layout is built like one piece of furniture. The balance bar, the tray that holds the
 * chips, and the edge of the table are polished wood in the rail's colour, with a brass inlay. Wins
 * are shown in gold.
 */

/** The thin brass line that is set into the wood. */
export const brass = css`color-mix(in srgb, var(--_gold) 62%, var(--_rail))`;

/** The light on a polished panel, as background layers to put over the panel's colour. */
export const polish = css`linear-gradient(#ffffff26, #ffffff0a 45%, #0000 46%, #00000026)`;

/** A panel's dark outer edge and its brass inlay, as a box shadow. */
export const inlaidEdge = css`inset 0 0 0 1px #00000080, inset 0 0 0 2px ${brass}, 0 1px 3px #00000059`;

/**
 * Declarations for a panel of wood. Its text is black or white to contrast with the rail's colour.
 */
export const woodPanel = css`
  border-radius: calc(var(--_radius) * 0.75);
  background: ${polish} var(--_rail);
  box-shadow: ${inlaidEdge};
  color: ${inkOn('var(--_rail)')};
`;

/** Declarations for a plate that announces a win. It is gold by default. */
export const goldPlate = css`
  background: linear-gradient(#ffffff59, #fff0 50%, #0000001a) var(--_win);
  box-shadow:
    inset 0 0 0 1px #ffffff73,
    0 1px 4px #00000073;
  color: ${inkOn('var(--_win)')};
`;

/** Declarations for an amount that the player wins. It is readable on any background. */
export const winLabel = css`
  background: var(--_win);
  color: ${inkOn('var(--_win)')};
`;

/** Declarations for an amount that the player loses. It is readable on any background. */
export const lossLabel = css`
  background: var(--_loss);
  color: ${inkOn('var(--_loss)')};
`;

/**
 * Declarations that define the colours of a hand. Paint `--_hand` as a layer over a dark shade of the
 * felt. It is transparent by default, and `--_on-hand` is then white.
 */
export const handColors = css`
  --_hand: ${token('--hedge-color-hand')};
  --_on-hand: ${inkOn('var(--_hand)')};
`;

/**
 * Declarations that define `--_board` and `--_board-text`, the colours of the balance bar and of the
 * heading of the settings dialog.
 *
 * By default they are wood, like the tray. Once a page sets the surface or the text colour, they
 * show that text on that surface. A variable that reads an unset token is itself unset, so each
 * `--_if-` variable has a value only when the page has set the token that it names.
 *
 * `hedge-tokens.css` sets both tokens to their defaults, which must not count as the page's choice.
 * It therefore also sets `--_hedge-has-defaults` to an empty value. `baseStyles` unsets that variable
 * wherever one of the two tokens differs from its default.
 */
export const boardColors = css`
  --_if-text-set: color-mix(in srgb, var(--hedge-color-text) 0%, var(--_surface));
  --_if-surface-set: color-mix(in srgb, var(--hedge-color-surface) 0%, var(--_text));
  --_if-defaults: var(--_hedge-has-defaults) var(--_rail);
  --_if-defaults-text: var(--_hedge-has-defaults) ${inkOn('var(--_rail)')};
  --_board: var(--_if-defaults, var(--hedge-color-surface, var(--_if-text-set, var(--_rail))));
  --_board-text: var(
    --_if-defaults-text,
    var(--hedge-color-text, var(--_if-surface-set, ${inkOn('var(--_rail)')}))
  );
`;
