import { html, nothing, type TemplateResult } from 'lit';
import { GameLanguage } from '../../i18n/game-language.js';
import { HedgeError } from '../../parse/hedge-error.js';
import { parseFlag } from '../../parse/text.js';
import { FACE_DOWN, parseCards } from '../../poker/cards.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { fade, type Move, type Plan } from '../../timing/plan.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { cardArtStyles } from './art/art.styles.js';
import { cardBack } from './art/back.js';
import { cardFace } from './art/face.js';
import { cardStyles } from './card.styles.js';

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
 * @fires {CustomEvent<null>} hedge-settled - After every change, animated or cut.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty [--hedge-duration-flip=280ms] - One flip: half to close, half to open.
 * @cssproperty [--hedge-color-card-back] - The back's pattern.
 */
export class HedgeCard extends AnimatedElement<Scene> {
  static override styles = [baseStyles, cardArtStyles, cardStyles];

  /** The card, as in `Ah`, `10h` or `A♥`. `??` is a card face down. */
  @parsedProperty({ attribute: 'card', parse: parseCard }) card: string | null = null;

  /** Shows the back. The face is not drawn until it is turned up. */
  @parsedProperty({ attribute: 'face-down', parse: parseFlag, reflect: true }) faceDown: boolean =
    false;

  protected scene: Scene = null;
  readonly #words = new GameLanguage(this);

  /**
   * The moves that turn it over, to the side now drawn unless told, for a view that makes the flip part of its own sequence.
   * @internal
   */
  flipMoves(at: number, duration: number, toFace?: boolean): Move[] {
    this.flush();
    const [back, face] = this.renderRoot.querySelectorAll('.side');
    if (!back || !face) return [];
    const [from, to] = (toFace ?? isFaceUp(this.scene)) ? [back, face] : [face, back];
    if (this.timeline.reduced) {
      // The face lies over the back, so only the face need fade.
      const hold = { target: back, keyframes: [{ opacity: 1 }, { opacity: 1 }], at, duration };
      return [hold, fade(face, to === face ? 'in' : 'out', duration, at)];
    }
    const flat = { transform: 'scale(1)', opacity: 1 };
    const edge = { transform: 'scale(0, 1.08)', opacity: 1, offset: 0.5 };
    const gone = { transform: edge.transform, opacity: 0 };
    const closing = [{ ...flat, easing: 'ease-in' }, edge, { ...gone, offset: 0.5 }, gone];
    const opening = [gone, { ...gone, offset: 0.5 }, { ...edge, easing: 'ease-out' }, flat];
    return [
      { target: from, keyframes: closing, at, duration },
      { target: to, keyframes: opening, at, duration },
    ];
  }

  protected readScene(): Scene {
    return this.faceDown ? FACE_DOWN : this.card || null;
  }

  protected plan(from: Scene): Plan | undefined {
    if (!from || !this.scene || isFaceUp(from) === isFaceUp(this.scene)) return undefined;
    return { moves: this.flipMoves(0, readDurations(this).flip) };
  }

  protected override render(): TemplateResult {
    const { scene } = this;
    if (!scene) return html`<div class="card empty"></div>`;
    const face = [scene, this.leaving].find(isFaceUp);
    const deck = this.speedContext.settings.fourColour ? 'four-colour' : '';
    return html`<div
      class="card ${deck}"
      ?data-up=${isFaceUp(scene)}
      role="img"
      aria-label=${this.#words.card(scene)}
    >
      <div class="side back">${cardBack()}</div>
      <div class="side face">${face ? cardFace(face) : nothing}</div>
    </div>`;
  }
}
