import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { controlStyles, SpeedControl } from '../../element/speed-control.js';
import { parseFlag } from '../../input/text.js';
import { switchStyles } from '../../theme/switch.styles.js';
import { baseStyles } from '../../theme/tokens.js';

/**
 * It takes the font and text colour of where it stands. In a form it submits `on` when checked.
 *
 * @tag hedge-fast-play-toggle
 * @summary The Fast Play switch: halves every duration, from the next sequence.
 * @fires {Event} input - The player changed it.
 * @fires {Event} change - The player changed it.
 * @csspart setting - The label, round the words and the switch.
 * @csspart switch - The switch. Also `checked`, `disabled` and `locked`.
 * @csspart lock-reason - Why it is locked.
 * @cssproperty [--hedge-color-accent] - The switch when on.
 * @cssproperty [--hedge-font] - The font, if not that of the page.
 */
export class HedgeFastPlayToggle extends SpeedControl {
  static override styles = [baseStyles, switchStyles, controlStyles];

  /** Whether Fast Play is in force. Setting it chooses and saves, unless it is locked. */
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
    // A refused press has already changed the input, so a binding would see nothing to do.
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
