import { html, nothing, type TemplateResult } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { LoneRound } from '../../element/lone-round.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { selectionRefusal } from '../../game/bet-refusal.js';
import { totalStakeMinor } from '../../game/price.js';
import { parseFlag } from '../../input/text.js';
import { HAND_CATEGORIES, type HandCategory } from '../../poker/categories.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { chip, chipStyles, tierOf } from '../chip-rack/chip.js';
import { sideBetsStyles } from './side-bets.styles.js';

/**
 * Pressing a category bets the chosen chip on it. The chip rack's Undo, and the bet slip, take the bet
 * back. The tag is empty in a game that has no side bets. Outside a game, it shows the round that
 * `hands`, `board` and `bets` describe.
 *
 * @tag hedge-side-bets
 * @summary Shows the chance and the price of each kind of winning hand, and takes bets on them.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart side-bets - The heading and the nine buttons.
 * @csspart side-bet - The button of one category. It also has the part name `staked` when it has a bet, `unavailable` when it takes none, and `won` when it is the result.
 * @csspart side-price - The plate that shows a category's price.
 * @cssproperty [--hedge-color-felt] - The buttons are a dark shade of this colour.
 * @cssproperty [--hedge-color-price] - The colour of the prices' plates.
 * @cssproperty [--hedge-color-win] - The stakes and the winning category.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeSideBets extends RoundControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, fitStyles, sideBetsStyles];

  /** Outside a game, this shows the round as it looks while no bets can be placed or removed. */
  @parsedProperty({ parse: parseFlag }) disabled: boolean = false;

  /** @internal */
  protected override readonly loneRound: LoneRound = new LoneRound(this, { sideBets: true });

  constructor() {
    super();
    new FitText(this);
  }

  protected override render(): unknown {
    if (this.game && !this.game.hasSideBets) return nothing;
    return html`<div class="side-bets" part="side-bets" role="group" aria-labelledby="question">
      <p id="question" class="fit"><span>${freshText(this.words.say('side.question'))}</span></p>
      ${HAND_CATEGORIES.map((category) => this.#renderCategory(category))}
    </div>`;
  }

  #renderCategory(category: HandCategory): TemplateResult {
    const { round, words } = this;
    const odds = round?.state.sideOdds?.find((each) => each.category === category);
    const bets = round?.state.sideBets?.filter((bet) => bet.category === category) ?? [];
    const states = {
      staked: bets.length,
      unavailable: !odds?.price || !!round?.blockedBy,
      won: round?.outcome?.category === category,
    };
    const closed =
      odds &&
      words.say(states.won ? 'status.winner' : odds.percent ? 'status.closed' : 'status.dead');
    const price = odds?.price ? `${words.price(odds.price)}×` : (closed ?? '–');
    const chance = odds?.percent && !round?.outcome ? words.chance(odds.percent) : '';
    const stake =
      round && bets.length ? words.briefMoney(totalStakeMinor(bets), round.state.currency) : '';
    return html`<button
      part=${partNames('side-bet', states)}
      class=${odds?.percent === 0 ? 'impossible' : ''}
      tabindex="0"
      aria-disabled=${states.unavailable}
      @click=${() => this.gameContext?.request('bet-chosen-chip', { category })}
    >
      <span class="unseen"
        >${freshText(this.#describe(category, { closed, chance, stake }, odds?.price))}</span
      >
      <span class="fit" aria-hidden="true"
        ><span
          ><b class="name">${freshText(words.say(`category.${category}`))}</b
          ><b class="price" part="side-price" dir="ltr">${freshText(price)}</b
          ><span class="line"
            >${chance ? html`<span data-omit="1">${freshText(chance)}</span>` : nothing}${
              stake
                ? html`<b class="stake" data-omit="2"
                    >${chip(tierOf(bets.at(-1)!.stakeMinor, round!.chipsMinor))}<bdi
                      >${freshText(stake)}</bdi
                    ></b
                  >`
                : nothing
            }</span
          ></span
        ></span
      >
    </button>`;
  }

  /** Describes a category in one sentence for a screen reader. */
  #describe(
    category: HandCategory,
    { closed, chance, stake }: { closed?: string; chance: string; stake: string },
    price?: number,
  ): string {
    const { round, words } = this;
    const takesChip = round && !selectionRefusal(round.table, { category }, round.chipMinor);
    return [
      words.say(`category.${category}`),
      chance && words.say('hand.chance', { percent: chance }),
      price ? words.say('hand.price', { price: words.price(price) }) : closed,
      stake && words.say('hand.stake', { amount: stake }),
      takesChip &&
        words.say('hand.bet', { amount: words.money(round.chipMinor, round.state.currency) }),
    ]
      .filter(Boolean)
      .join(', ');
  }
}
