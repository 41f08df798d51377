import { css } from 'lit';
import { GameLanguage } from '../../i18n/game-language.js';
import { Consumer } from './context.js';
import { gameContext, type GameLink } from './game-context.js';
import { HedgeElement } from './hedge-element.js';

/** Buttons take `aria-disabled`, never `disabled`, which would drop their focus. */
export const buttonStyles = css`
  button {
    margin: 0;
    padding: 0;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.75);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-user-select: none;
    user-select: none;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .quiet {
    border-color: var(--_line);
  }
  :is(.primary, .quiet)[aria-disabled='true'] {
    opacity: 0.5;
  }
  @media (hover: hover) {
    .primary:not([aria-disabled='true']):hover {
      filter: brightness(1.1);
    }
    .quiet:not([aria-disabled='true']):hover {
      border-color: currentColor;
    }
  }
  @media (forced-colors: active) {
    button[aria-disabled='true'] {
      border-color: GrayText;
    }
  }
  .icon {
    display: block;
    width: 20px;
    height: 20px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;

/** A piece of a game that shows its state or takes a press, and has no sequence to wait for. */
export class GameControl extends HedgeElement {
  /** @internal */
  protected readonly words = new GameLanguage(this);
  readonly #game = new Consumer(this, gameContext);

  constructor() {
    super();
    // Enter clicks a button again and again while it is held.
    this.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /** @internal */
  protected get game(): GameLink | undefined {
    return this.#game.value;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // A form round the game would take these for changes to its own fields.
    for (const type of ['input', 'change']) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    return root;
  }
}
