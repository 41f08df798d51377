import { css, html, nothing, type TemplateResult } from 'lit';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { DEFAULT_CURRENCY, defaultChipsMinor, toMajor } from '../../game/money.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseAmount } from '../../input/numbers.js';
import { parseChips } from '../../store/chips.js';
import { plainText } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { chip, chipFace, chipStyles, tierOf } from '../chip-rack/chip.js';

const DEFAULT_CHIPS = defaultChipsMinor(DEFAULT_CURRENCY).map((minor) =>
  toMajor(minor, DEFAULT_CURRENCY),
);

const hostStyles = css`
  :host {
    display: inline-block;
    width: 48px;
    vertical-align: middle;
  }
  div {
    ${plainText}
    --_chip-size: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
  }
`;

/**
 * The chip is only a picture. Put it inside your own button or label to make it a control. Set its
 * width in CSS; the height follows.
 *
 * @tag hedge-chip
 * @summary One casino chip, drawn as it is in the chip rack.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart chip - The chip.
 * @cssproperty [--hedge-color-chip-1] - The colour of the smallest chip.
 * @cssproperty [--hedge-color-chip-2] - The colour of the second chip.
 * @cssproperty [--hedge-color-chip-3] - The colour of the third chip.
 * @cssproperty [--hedge-color-chip-4] - The colour of the fourth chip.
 * @cssproperty [--hedge-color-chip-5] - The colour of the fifth chip.
 */
export class HedgeChip extends HedgeElement {
  static override styles = [baseStyles, chipStyles, hostStyles];

  /** The amount on the chip, as in `5` or `0.50`. With no value, the chip is blank. */
  @parsedProperty({ parse: parseAmount }) value: number | null = null;

  /**
   * The set of chips, as in the game's `chips`. The chip takes the colour of the largest one that is
   * not more than its value. The default is `0.10 0.50 1 5 25`.
   */
  @parsedProperty({ parse: parseChips }) chips: string | readonly number[] | null = null;

  readonly #words = new GameLanguage(this);

  protected override render(): TemplateResult {
    const tier = tierOf(this.value ?? 0, (this.chips as number[] | null) ?? DEFAULT_CHIPS);
    const amount = this.value === null ? undefined : chipFace(this.#words, this.value);
    return html`<div
      part="chip"
      role=${amount ? 'img' : nothing}
      aria-label=${amount ? this.#words.say('chip.name', { amount }) : nothing}
    >
      ${chip(tier, amount)}
    </div>`;
  }
}
