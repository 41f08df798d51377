import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseRunnerNumber } from '../../input/numbers.js';
import { oneOf, parseFlag } from '../../input/text.js';
import { coatStyles } from '../../race/art/horse/coats.styles.js';
import * as poses from '../../race/art/horse/poses.js';
import { drawPose } from '../../race/art/horse/sprite.js';
import { freshText } from '../../templates/fresh-text.js';
import { silkStyles } from '../../theme/silks.js';
import { baseStyles } from '../../theme/tokens.js';
import { horseStyles, VIEW_BOX } from './horse.styles.js';

/** For each movement in the race, the frame that looks best as a still picture. */
const POSES = {
  gallop: poses.GALLOP_POSES[poses.HELD_FRAMES[0]!]!,
  stand: poses.STANDING_POSE,
  jump: poses.JUMP_POSES[3]!,
  stumble: poses.STUMBLE_POSES[1]!,
  victory: poses.VICTORY_POSES.at(-1)!,
};

/**
 * The horse has the same coat and silks as the horse with its number in the race. It is a still
 * picture. Set its width in CSS; the height follows.
 *
 * @tag hedge-horse
 * @summary One horse and its jockey, in the racing colours of a hand.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart horse - The whole picture.
 * @csspart runner-number - The number on the saddle cloth.
 * @cssproperty [--hedge-color-silk-1] - The racing colours of horse 1.
 * @cssproperty [--hedge-color-silk-2] - The racing colours of horse 2.
 * @cssproperty [--hedge-color-silk-3] - The racing colours of horse 3.
 * @cssproperty [--hedge-color-silk-4] - The racing colours of horse 4.
 * @cssproperty [--hedge-color-silk-5] - The racing colours of horse 5.
 * @cssproperty [--hedge-color-silk-6] - The racing colours of horse 6.
 * @cssproperty [--hedge-color-silk-7] - The racing colours of horse 7.
 * @cssproperty [--hedge-color-silk-8] - The racing colours of horse 8.
 * @cssproperty [--hedge-color-silk-9] - The racing colours of horse 9.
 * @cssproperty [--hedge-color-silk-10] - The racing colours of horse 10.
 */
export class HedgeHorse extends HedgeElement {
  static override styles = [baseStyles, silkStyles, coatStyles, horseStyles];

  /** The number on the saddle cloth, from 1 to 10. It chooses the coat and the silks. */
  @parsedProperty({ parse: parseRunnerNumber }) number: number = 1;

  /** What the horse is doing. With `victory`, the jockey stands up and punches the air. */
  @parsedProperty({ parse: oneOf(...Object.keys(POSES)) })
  pose: 'gallop' | 'stand' | 'jump' | 'stumble' | 'victory' = 'gallop';

  /** Marks the horse in gold, as the race does when the player has a bet on it. */
  @parsedProperty({ parse: parseFlag, reflect: true }) backed: boolean = false;

  readonly #words = new GameLanguage(this);

  protected override render(): TemplateResult {
    const { number, pose, backed } = this;
    return html`<div
      class="portrait lane ${backed ? 'backed' : ''}"
      part="horse"
      data-silk=${number - 1}
      role="img"
      aria-label=${this.#words.say('horse.name', { number })}
    >
      <svg viewBox=${VIEW_BOX}>${guard([pose], () => drawPose(POSES[pose]))}</svg>
      <b part="runner-number" translate="no">${freshText(String(number))}</b>
    </div>`;
  }
}
