import { GameConsumer } from '../context/game-consumer.js';
import type { GameContext, PieceAnswers, PieceSnapshot } from '../context/game-context.js';
import type { GameStatus } from '../context/game-status.js';
import { GameLanguage } from '../i18n/game-language.js';
import { HedgeElement } from './hedge-element.js';

/** The base class of pieces that show state or take input. The game does not wait for these. */
export class GameControl extends HedgeElement {
  /** @internal */
  protected readonly words = new GameLanguage(this);
  /**
   * The handlers that the game can call on this piece. Most pieces have none.
   * @internal
   */
  protected readonly answers: PieceAnswers = {};
  readonly #consumer = new GameConsumer(this, () => this.answers);

  constructor() {
    super();
    // Holding Enter down would otherwise click a button repeatedly.
    this.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /**
   * The game's snapshot, or `undefined` outside a game.
   * @internal
   */
  protected get game(): PieceSnapshot | undefined {
    return this.gameContext?.snapshot;
  }

  /**
   * What `watchGame` gives to a page's own elements, or `undefined` outside a game.
   * @internal
   */
  protected get gameStatus(): GameStatus | undefined {
    return this.gameContext?.status;
  }

  /**
   * The game to send requests to, or `undefined` outside a game.
   * @internal
   */
  protected get gameContext(): GameContext | undefined {
    return this.#consumer.value;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // A form around the game would treat these events as changes to its own fields.
    for (const type of ['input', 'change']) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    return root;
  }
}
