import { html, type PropertyValues, type TemplateResult } from 'lit';
import { parseHands, type CardList } from '../../poker/cards.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { fade, type Move, type Plan } from '../../timing/plan.js';
import type { HedgeCard } from '../card/card.js';
import type { HedgeHand } from '../hand/hand.js';
import type { GameLink } from '../../controllers/game-context.js';
import { GameView } from '../../element/game-view.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { feltStyles } from './art/felt.styles.js';
import { shoe, shoeStyles } from './art/shoe.js';
import { dealMove, flightOf, gatherMove, glowMove, type Path } from './plans.js';
import { tableStyles } from './table.styles.js';

const DEFAULT_SEATS = 3;

interface Scene {
  readonly hands: readonly (readonly string[])[];
  readonly winners: readonly number[];
}

/**
 * Inside a game it follows the game. Alone, it follows `hands`: from none to some deals, from some
 * to none gathers, and any other change cuts.
 *
 * @tag hedge-table
 * @summary The felt, the shoe and one hand a seat.
 * @slot - Shown on the felt beside the shoe, such as a `hedge-board`.
 * @fires {CustomEvent<null>} hedge-settled - After every change, animated or cut.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty [--hedge-duration-stagger=300ms] - From one card leaving the shoe to the next.
 * @cssproperty [--hedge-duration-launch=100ms] - A card's slide out of the shoe, before it leaves.
 * @cssproperty [--hedge-duration-flight-min=350ms] - The shortest flight.
 * @cssproperty [--hedge-duration-flight-max=500ms] - The longest flight.
 * @cssproperty [--hedge-duration-flip=280ms] - A card's turn face up, in flight.
 * @cssproperty [--hedge-duration-gather=500ms] - Sweeping the cards back.
 * @cssproperty [--hedge-duration-win=1500ms] - The winning hand's glow.
 * @cssproperty [--hedge-color-felt] - The felt.
 * @cssproperty [--hedge-color-card-back] - The backs of the cards.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeTable extends GameView<Scene> {
  static override styles = [baseStyles, feltStyles, shoeStyles, tableStyles];

  /** None, or two to six hands of two cards, as in `AcKd QsJs`. */
  @parsedProperty({ attribute: 'hands' }) hands: CardList | null = null;

  protected scene: Scene = { hands: [], winners: [] };
  #seats = DEFAULT_SEATS;

  protected sceneOfGame({ scene, outcome }: GameLink): Scene {
    return { hands: scene.hands.map(({ cards }) => cards), winners: outcome?.winners ?? [] };
  }

  protected sceneOfAttributes(): Scene | undefined {
    return this.check('hands', this.hands, () => ({ hands: parseHands(this.hands), winners: [] }));
  }

  protected plan(from: Scene): Plan | undefined {
    const { hands, winners } = this.scene;
    if (!from.hands.length)
      return winners.length || this.game?.scene.board.length ? undefined : this.#planDeal();
    if (!hands.length) return this.#planGather();
    if (String(hands) !== String(from.hands)) return undefined;
    const glows = [...this.renderRoot.querySelectorAll('.glow')].filter((_, seat) =>
      winners.includes(seat),
    );
    return { moves: glows.map((glow) => glowMove(glow, readDurations(glow).win)) };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#seats = this.game?.seats ?? (this.scene.hands.length || this.#seats);
    // Focus must not vanish with a seat.
    const seats = this.#handElements;
    if (seats.slice(this.#seats).some((hand) => hand.matches(':focus'))) seats[0]?.focus();
  }

  protected override render(): TemplateResult {
    const { hands } = this.scene.hands.length ? this.scene : (this.leaving ?? this.scene);
    return html`<div class="table">
      <div class="felt">
        <div class="dealer">
          <div><slot></slot></div>
          <div class="shoe">${shoe()}</div>
        </div>
        <div
          class="seats"
          data-seats=${this.#seats}
          role="group"
          aria-label=${this.words.say('table.label')}
        >
          ${Array.from(
            { length: this.#seats },
            (_, seat) =>
              html`<div class="seat">
                <hedge-hand .index=${seat} .dealt=${hands[seat] ?? []}></hedge-hand>
                <div class="glow"></div>
              </div>`,
          )}
        </div>
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    // The hands are part of this element's picture, so they are drawn before it says it has settled.
    for (const card of this.#cardsInDealOrder) card.flush();
    super.updated(changed);
  }

  get #handElements(): HedgeHand[] {
    return [...(this.shadowRoot?.querySelectorAll('hedge-hand') ?? [])];
  }

  /** One card to each hand in turn, twice round. */
  get #cardsInDealOrder(): HedgeCard[] {
    const hands = this.#handElements.map((hand) => hand.cardElements);
    return [0, 1].flatMap((round) => hands.flatMap((cards) => cards[round] ?? []));
  }

  #measurePaths(): (Path & { card: HedgeCard })[] {
    const shoeElement = this.renderRoot.querySelector('.shoe') ?? this;
    const shoeBox = shoeElement.getBoundingClientRect();
    // Boxes are in screen pixels, which differ from CSS pixels under a scaled ancestor.
    const zoom = shoeBox.width / parseFloat(getComputedStyle(shoeElement).width) || 1;
    return this.#cardsInDealOrder.map((card) => {
      const box = card.getBoundingClientRect();
      return {
        card,
        x: (shoeBox.left - box.left - box.width / 2) / zoom,
        y: (shoeBox.top + shoeBox.height * 0.6 - box.top - box.height / 2) / zoom,
        scale: box.width ? (shoeBox.height * 0.5) / box.width : 1,
        slide: (shoeBox.width * 0.25) / zoom,
      };
    });
  }

  #planDeal(): Plan {
    const deals = this.#measurePaths().map((path, order) => {
      const durations = readDurations(path.card);
      return { path, durations, flight: flightOf(order + 1, path, durations) };
    });
    const moves = deals.flatMap(({ path, durations, flight }): Move[] => {
      const { leaves, duration } = flight;
      if (this.timeline.reduced) return [fade(path.card, 'in', duration, leaves)];
      const flip = Math.min(durations.flip, duration);
      const turn = path.card.flipMoves(leaves + (duration - flip) / 2, flip);
      return [dealMove(path, flight, durations.launch), ...turn];
    });
    return { moves, cues: deals.map(({ flight }) => this.soundAt(flight.leaves, 'deal')) };
  }

  #planGather(): Plan {
    const moves = this.#measurePaths().flatMap((path): Move[] => {
      const { gather, flip } = readDurations(path.card);
      if (this.timeline.reduced) return [fade(path.card, 'out', gather)];
      return [gatherMove(path, gather), ...path.card.flipMoves(0, Math.min(flip, gather), false)];
    });
    // The cards are still drawn in their places until the sequence ends.
    return { moves: moves.map((move) => ({ ...move, fill: 'both' })) };
  }
}
