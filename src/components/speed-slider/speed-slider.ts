import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { controlStyles, SpeedControl } from '../../element/speed-control.js';
import { freshText } from '../../templates/fresh-text.js';
import { baseStyles } from '../../theme/tokens.js';
import { MAX_SPEED, MIN_SPEED, parseGameSpeed, SPEED_STEP } from '../../timing/speed.js';
import { speedSliderStyles } from './speed-slider.styles.js';

/**
 * The slider inherits its font and text colour from the page. In a form, it submits the percentage.
 *
 * @tag hedge-speed-slider
 * @summary Sets the game speed, from 50% to 100% in steps of 5. A change applies at once, even during a race.
 * @fires {Event} input - The player is moving the slider.
 * @fires {Event} change - The player has finished moving the slider.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - The page set a value that is not valid.
 * @csspart setting - The label, which wraps the text and the slider.
 * @csspart setting-value - The current percentage.
 * @csspart slider - The range input. Also `disabled`, and `locked` when a mode limits it.
 * @csspart lock-reason - The text that says why the slider is locked.
 * @cssproperty [--hedge-color-accent] - The colour of the thumb and the filled part of the track.
 * @cssproperty [--hedge-font] - A font to use instead of the page's.
 */
export class HedgeSpeedSlider extends SpeedControl {
  static override styles = [baseStyles, controlStyles, speedSliderStyles];

  #hasMoved = false;
  /**
   * Set when the player's saved speed is below a lock's minimum. `choice` is that saved speed, and
   * `replacement` is the speed that the slider has saved since. Moving back to the minimum restores
   * `choice`.
   */
  #displaced: { readonly choice: number; readonly replacement: number } | undefined;

  /**
   * The current game speed, from 50 to 100. Setting it saves the speed as the player's choice. The
   * speed cannot go below the minimum that the mode allows.
   */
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
      ${this.renderReason(this.#describeLock())}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.input) this.input.value = this.formValue;
    super.updated(changed);
  }

  /**
   * Validates a speed and saves it as the player's choice.
   *
   * A lock must not erase a slower choice. For example, a player who chose 60% sees 75% in a
   * tournament with that minimum. Choosing 75% there keeps 60% saved, for when the lock ends.
   */
  #request(value: unknown): boolean {
    const asked = this.check('value', value, () => parseGameSpeed(value));
    if (asked === undefined) return false;
    const { settings, locks } = this.speedContext;
    const before =
      settings.gameSpeed === this.#displaced?.replacement
        ? this.#displaced.choice
        : settings.gameSpeed;
    const isBelowLock = before < locks.minSpeed;
    const gameSpeed =
      isBelowLock && asked <= locks.minSpeed ? before : Math.max(asked, locks.minSpeed);
    this.#displaced = isBelowLock ? { choice: before, replacement: gameSpeed } : undefined;
    return this.choose(
      locks.gameSpeedLock && gameSpeed === settings.gameSpeed ? {} : { gameSpeed },
    );
  }

  #describeLock(): string | null {
    const { gameSpeedLock: lock, minSpeed } = this.speedContext.locks;
    if (!lock) return null;
    // When the minimum is also the maximum, "No slower than 100%" would suggest a faster choice.
    const isFixedTournament = lock === 'tournament' && minSpeed === MAX_SPEED;
    const key = isFixedTournament ? 'lock.tournament-fixed' : (`lock.${lock}` as const);
    return this.words.say(key, { speed: this.words.percent(minSpeed) });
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
