import { Consumer } from '../context/context.js';
import { gameContextKey, type GameLink } from '../context/game-context.js';
import { GameLanguage } from '../i18n/game-language.js';
import type { GameSnapshot } from '../store/snapshot.js';
import { HedgeElement } from './hedge-element.js';

/** A piece of a game that shows its state or takes a press, and has no sequence to wait for. */
export class GameControl extends HedgeElement {
  /** @internal */
  protected readonly words = new GameLanguage(this);
  readonly #game = new Consumer(this, gameContextKey);

  constructor() {
    super();
    // Enter clicks a button again and again while it is held.
    this.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /**
   * What there is to draw, inside a game.
   * @internal
   */
  protected get game(): GameSnapshot | undefined {
    return this.link?.snapshot;
  }

  /**
   * Takes the player's requests.
   * @internal
   */
  protected get link(): GameLink | undefined {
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
