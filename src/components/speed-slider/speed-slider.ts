import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { controlStyles, SpeedControl } from '../../element/speed-control.js';
import { freshText } from '../../templates/fresh-text.js';
import { baseStyles } from '../../theme/tokens.js';
import { MAX_SPEED, MIN_SPEED, parseGameSpeed, SPEED_STEP } from '../../timing/speed.js';
import { speedSliderStyles } from './speed-slider.styles.js';

/**
 * It takes the font and text colour of where it stands. In a form it submits the percentage.
 *
 * @tag hedge-speed-slider
 * @summary The game speed slider: stretches time live, from 50% to 100% in steps of 5.
 * @fires {Event} input - The player is moving it.
 * @fires {Event} change - The player has let go.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - A value was refused.
 * @csspart setting - The label, round the words and the slider.
 * @csspart setting-value - The percentage.
 * @csspart slider - The slider. Also `disabled`, and `locked` when a mode limits it.
 * @csspart lock-reason - Why it is locked.
 * @cssproperty [--hedge-color-accent] - The thumb and the filled track.
 * @cssproperty [--hedge-font] - The font, if not that of the page.
 */
export class HedgeSpeedSlider extends SpeedControl {
  static override styles = [baseStyles, controlStyles, speedSliderStyles];

  #hasMoved = false;
  /** A choice that was below a lock's least speed, and what the slider has put in its place. */
  #displaced: { readonly choice: number; readonly by: number } | undefined;

  /** The game speed in force, from 50 to 100. Setting it chooses and saves, within any lock. */
  get value(): number {
    return Math.round(this.speedContext.resolved.gameSpeedScalar * 100);
  }
  set value(value: number) {
    this.whenPlaced(() => this.#request(value ?? MAX_SPEED));
  }

  protected get formValue(): string {
    return String(this.value);
  }

  protected override render(): TemplateResult {
    const { gameSpeedLock: lock, minSpeed } = this.speedContext.locks;
    const { words } = this;
    const percent = words.percent(this.value);
    const isFixed = minSpeed === MAX_SPEED;
    return html`<label class=${isFixed || this.isDisabled ? 'unavailable' : ''} part="setting">
        ${words.say('setting.gameSpeed')}
        <span part="setting-value" aria-hidden="true">${freshText(percent)}</span>
        <input
          part="slider${this.partStates(lock)}"
          type="range"
          min=${MIN_SPEED}
          max=${MAX_SPEED}
          step=${SPEED_STEP}
          ?disabled=${this.isDisabled}
          aria-valuetext=${percent}
          aria-disabled=${isFixed ? 'true' : nothing}
          aria-describedby=${lock ? 'reason' : nothing}
          @input=${this.#onInput}
          @change=${this.#onChange}
        />
      </label>
      ${this.renderReason(lock && words.say(`lock.${lock}`, { speed: words.percent(minSpeed) }))}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.input) this.input.value = this.formValue;
    super.updated(changed);
  }

  /** The least speed that a lock allows stands for any slower choice, which it leaves alone. */
  #request(value: unknown): boolean {
    const asked = this.check('value', value, () => parseGameSpeed(value));
    if (asked === undefined) return false;
    const { settings, locks } = this.speedContext;
    const before =
      settings.gameSpeed === this.#displaced?.by ? this.#displaced.choice : settings.gameSpeed;
    const isBelowLock = before < locks.minSpeed;
    const gameSpeed =
      isBelowLock && asked <= locks.minSpeed ? before : Math.max(asked, locks.minSpeed);
    this.#displaced = isBelowLock ? { choice: before, by: gameSpeed } : undefined;
    return this.choose(
      locks.gameSpeedLock && gameSpeed === settings.gameSpeed ? {} : { gameSpeed },
    );
  }

  #onInput(event: Event): void {
    event.stopPropagation();
    if (!this.#request(this.input?.value)) return;
    this.#hasMoved = true;
    this.formControl.dispatch('input');
  }

  #onChange(): void {
    if (this.#hasMoved) this.formControl.dispatch('change');
    this.#hasMoved = false;
  }
}
