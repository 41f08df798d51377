import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseFlag } from '../../input/text.js';
import { FACE_DOWN, parseCards } from '../../poker/cards.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import type { Plan } from '../../timing/plan.js';
import { cardArtStyles } from './art/art.styles.js';
import { cardBack } from './art/back.js';
import { cardFace } from './art/face.js';
import { cardStyles } from './card.styles.js';
import { flipMoves } from './flip.js';

/** A known card face up, `??` for any card face down, or `null` for an empty place. */
type Scene = string | null;

const isFaceUp = (scene?: Scene): scene is string => !!scene && scene !== FACE_DOWN;

function parseCard(value: unknown): string {
  const [card = '', ...more] = parseCards(value);
  if (more.length) throw new HedgeError('bad-card', 'Too many cards: expected one, as in Ah.');
  return card;
}

/**
 * Set its width in CSS; the height follows. A narrow card shows one large rank and suit.
 *
 * @tag hedge-card
 * @summary One playing card, which flips when it is turned over.
 * @fires {CustomEvent<null>} hedge-settled - A change has finished, with or without an animation.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart card - The card, or its empty place.
 * @csspart card-face - Its face.
 * @csspart card-back - Its back.
 * @cssproperty [--hedge-duration-flip=280ms] - One flip: half to close, half to open.
 * @cssproperty [--hedge-color-card-back] - The back's pattern.
 * @cssproperty [--hedge-card-back-image] - A picture over that pattern, as in `url(back.png)`.
 */
export class HedgeCard extends AnimatedElement<Scene> {
  static override styles = [baseStyles, cardArtStyles, cardStyles];

  /** The card, as in `Ah`, `10h` or `A♥`. `??` is a card face down. */
  @parsedProperty({ parse: parseCard }) card: string | null = null;

  /** Shows the back. The face is not rendered until the card is turned face up. */
  @parsedProperty({ parse: parseFlag, reflect: true }) faceDown: boolean = false;

  /**
   * Draws a gold outline around the card, as the game does for the five cards of the winning hand.
   */
  @parsedProperty({ parse: parseFlag, reflect: true }) highlighted: boolean = false;

  /** Darkens the card, as the game does for a card that plays no part in the result. */
  @parsedProperty({ parse: parseFlag, reflect: true }) dimmed: boolean = false;

  protected readonly scenes: SceneController<Scene> = new SceneController<Scene>(this, {
    initial: null,
    plan: (from, to) => this.#plan(from, to),
  });
  readonly #words = new GameLanguage(this);

  protected override willUpdate(changed: PropertyValues): void {
    this.scenes.show(this.faceDown ? FACE_DOWN : this.card || null, changed);
  }

  #plan(from: Scene, to: Scene): Plan | undefined {
    if (!from || !to || isFaceUp(from) === isFaceUp(to)) return undefined;
    const { reduced } = this.timeline;
    const duration = readDurations(this).flip;
    return { moves: flipMoves({ to: isFaceUp(to) ? 'face' : 'back', duration, reduced }) };
  }

  protected override render(): TemplateResult {
    const { scene, leaving } = this.scenes;
    const emphasis = `${this.highlighted ? 'highlighted' : ''} ${this.dimmed ? 'dimmed' : ''}`;
    if (!scene) return html`<div class="card empty ${emphasis}" part="card"></div>`;
    const face = [scene, leaving].find(isFaceUp);
    const deck = this.speedContext.settings.fourColour ? 'four-colour' : '';
    return html`<div
      class="card ${deck} ${emphasis}"
      part="card"
      ?data-up=${isFaceUp(scene)}
      role="img"
      aria-label=${this.#words.card(scene)}
    >
      <div class="side back" part="card-back" data-move="back">${guard([], cardBack)}</div>
      <div class="side face" part="card-face" data-move="face">
        ${guard([face], () => (face ? cardFace(face) : nothing))}
      </div>
    </div>`;
  }
}
