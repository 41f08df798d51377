import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { controlStyles, SpeedControl } from '../../element/speed-control.js';
import { parseFlag } from '../../input/text.js';
import { switchStyles } from '../../theme/switch.styles.js';
import { baseStyles } from '../../theme/tokens.js';

/**
 * The switch inherits its font and text colour from the page. In a form, it submits `on` when it is
 * checked.
 *
 * @tag hedge-fast-play-toggle
 * @summary Turns Fast Play on or off. Fast Play halves the length of every animation that starts after the change.
 * @fires {Event} input - The player turned the switch on or off.
 * @fires {Event} change - The player turned the switch on or off. It follows `input`.
 * @csspart setting - The label, which wraps the text and the switch.
 * @csspart switch - The switch. Also `checked`, `disabled` and `locked`.
 * @csspart lock-reason - The text that says why the switch is locked.
 * @cssproperty [--hedge-color-accent] - The colour of the switch when it is on.
 * @cssproperty [--hedge-font] - A font to use instead of the page's.
 */
export class HedgeFastPlayToggle extends SpeedControl {
  static override styles = [baseStyles, switchStyles, controlStyles];

  /**
   * Whether Fast Play is on. Setting it saves the value as the player's choice. While Fast Play is
   * locked, setting it does nothing.
   */
  get checked(): boolean {
    return this.speedContext.resolved.playSpeed < 1;
  }
  set checked(value: boolean) {
    this.whenPlaced(() => {
      if (!this.speedContext.locks.fastPlayLock) this.choose({ fastPlay: parseFlag(value) });
    });
  }

  protected get formValue(): string | null {
    return this.checked ? 'on' : null;
  }

  protected override render(): TemplateResult {
    const lock = this.speedContext.locks.fastPlayLock;
    return html`<label
        class="switch ${lock || this.isDisabled ? 'unavailable' : ''}"
        part="setting"
      >
        ${this.words.say('setting.fastPlay')}
        <input
          part="switch${this.checked ? ' checked' : ''}${this.partStates(lock)}"
          type="checkbox"
          role="switch"
          ?disabled=${this.isDisabled}
          aria-disabled=${lock ? 'true' : nothing}
          aria-describedby=${lock ? 'reason' : nothing}
          @click=${this.#onClick}
          @input=${this.#onInput}
        />
      </label>
      ${this.renderReason(lock && this.words.say(`lock.${lock}`))}`;
  }

  protected override updated(changed: PropertyValues): void {
    // Set `checked` directly, because a click changes the input even when the change is refused. A
    // Lit binding would not undo the click, because the bound value has not changed.
    if (this.input) this.input.checked = this.checked;
    super.updated(changed);
  }

  #onClick(event: Event): void {
    if (this.speedContext.locks.fastPlayLock) event.preventDefault();
  }

  #onInput(event: Event): void {
    event.stopPropagation();
    if (!this.choose({ fastPlay: !this.checked })) return;
    this.formControl.dispatch('input');
    this.formControl.dispatch('change');
  }
}
