import { html, type PropertyValues, type TemplateResult } from 'lit';
import { zoomOf } from '../../browser/zoom.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { range } from '../../data/range.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseNames } from '../../input/names.js';
import { parseHands, type CardList } from '../../poker/cards.js';
import { EVERY_PART } from '../../templates/part-names.js';
import { baseStyles, intrinsicWidthFallback } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import type { Plan } from '../../timing/plan.js';
import { feltStyles } from './art/felt.styles.js';
import { shoe, shoeStyles } from './art/shoe.js';
import { glowMove, planDeal, planGather, type Path } from './plans.js';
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
 * @csspart felt - The table, with its rail.
 * @csspart shoe - The dealing shoe.
 * @exportsparts hedge-hand
 * @cssproperty [--hedge-duration-stagger=300ms] - From one card leaving the shoe to the next.
 * @cssproperty [--hedge-duration-launch=100ms] - A card's slide out of the shoe, before it leaves.
 * @cssproperty [--hedge-duration-flight-min=350ms] - The shortest flight.
 * @cssproperty [--hedge-duration-flight-max=500ms] - The longest flight.
 * @cssproperty [--hedge-duration-flip=280ms] - A card's turn face up, in flight.
 * @cssproperty [--hedge-duration-gather=500ms] - Sweeping the cards back.
 * @cssproperty [--hedge-duration-win=1500ms] - The winning hand's glow.
 * @cssproperty [--hedge-color-felt] - The felt.
 * @cssproperty [--hedge-color-rail] - The table's edge.
 * @cssproperty [--hedge-color-card-back] - The backs of the cards.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeTable extends AnimatedElement<Scene> {
  static override styles = [
    baseStyles,
    intrinsicWidthFallback,
    feltStyles,
    shoeStyles,
    tableStyles,
  ];

  /** None, or two to ten hands of two cards, as in `AcKd QsJs`. */
  @parsedProperty() hands: CardList | null = null;

  /** The runners' names, parted by commas or as an array. In a game, the game's are used. */
  @parsedProperty({ parse: parseNames })
  names: string | readonly string[] | null = null;

  protected readonly scenes: SceneController<Scene> = new SceneController<Scene>(this, {
    initial: { hands: [], winners: [] },
    plan: (from, to) => this.#plan(from, to),
  });
  readonly #view: GameViewController<Scene> = new GameViewController(this, this.scenes, {
    ofGame: ({ scene, outcome }) => ({
      hands: scene.hands.map(({ cards }) => cards),
      winners: outcome?.winners ?? [],
    }),
    ofAttributes: () =>
      this.check('hands', this.hands, () => ({ hands: parseHands(this.hands), winners: [] })),
    measure: ({ scene, seats }) => {
      const cardsFly = !scene.hands.length !== !this.scenes.scene.hands.length;
      this.#paths = cardsFly && seats === this.#seats ? this.#measurePaths() : undefined;
    },
  });
  readonly #words = new GameLanguage(this);
  #seats = DEFAULT_SEATS;
  /** Measured before a game's deal or gather is drawn, unless that will move the seats. */
  #paths: Path[] | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    this.#view.read(changed);
    this.#seats =
      this.#view.game?.snapshot.seats ?? (this.scenes.scene.hands.length || this.#seats);
    // Focus must not vanish with a seat.
    const seats = [...this.renderRoot.querySelectorAll('hedge-hand')];
    if (seats.slice(this.#seats).some((hand) => hand.matches(':focus'))) seats[0]?.focus();
  }

  protected override render(): TemplateResult {
    const { scene, leaving } = this.scenes;
    const { hands } = scene.hands.length ? scene : (leaving ?? scene);
    return html`<div class="table">
      <div class="felt" part="felt">
        <div class="dealer">
          <div><slot></slot></div>
          <div class="shoe" part="shoe">${shoe()}</div>
        </div>
        <div
          class="seats"
          data-seats=${this.#seats}
          role="group"
          aria-label=${this.#words.say('table.label')}
        >
          ${range(this.#seats).map(
            (seat) =>
              html`<div class="seat">
                <hedge-hand
                  data-move="hand-${seat}"
                  exportparts=${EVERY_PART}
                  ?data-fill=${this.hasAttribute('data-fill')}
                  .index=${seat}
                  .name=${this.#view.game ? null : this.names?.[seat]}
                  .dealt=${hands[seat] ?? []}
                ></hedge-hand>
                <div class="glow" data-move="glow-${seat}"></div>
              </div>`,
          )}
        </div>
      </div>
    </div>`;
  }

  #plan(from: Scene, { hands, winners }: Scene): Plan | undefined {
    const { reduced } = this.timeline;
    if (!from.hands.length) {
      const isDeal = !winners.length && !this.#view.game?.snapshot.scene.board.length;
      return isDeal ? planDeal(this.#paths ?? this.#measurePaths(), reduced) : undefined;
    }
    if (!hands.length) return planGather(this.#paths ?? this.#measurePaths(), reduced);
    if (String(hands) !== String(from.hands)) return undefined;
    return { moves: winners.map((seat) => glowMove(`glow-${seat}`, readDurations(this).win)) };
  }

  /** From each card's place to the shoe: one card of each hand in turn, twice round. */
  #measurePaths(): Path[] {
    const shoeElement = this.renderRoot.querySelector('.shoe') ?? this;
    const shoeBox = shoeElement.getBoundingClientRect();
    const zoom = zoomOf(shoeElement);
    return range(2 * this.#seats).flatMap((order) => {
      const [seat, round] = [order % this.#seats, Math.floor(order / this.#seats)];
      const element = findMover(this, `hand-${seat}/place-${round}`);
      if (!element) return [];
      const box = element.getBoundingClientRect();
      return {
        card: `hand-${seat}/card-${round}`,
        durations: readDurations(element),
        x: (shoeBox.left - box.left - box.width / 2) / zoom,
        y: (shoeBox.top + shoeBox.height * 0.6 - box.top - box.height / 2) / zoom,
        scale: box.width ? (shoeBox.height * 0.5) / box.width : 1,
        slide: (shoeBox.width * 0.25) / zoom,
      };
    });
  }
}
