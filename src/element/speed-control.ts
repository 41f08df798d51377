import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { FormControl } from '../controllers/form-control.js';
import { english } from '../i18n/english.js';
import { Language } from '../i18n/language.js';
import { parseFlag, parseText } from '../input/text.js';
import type { Settings } from '../settings/settings.js';
import { freshText } from '../templates/fresh-text.js';
import { HedgeElement } from './hedge-element.js';
import { parsedProperty } from './parsed-property.js';

export const controlStyles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }
  label {
    cursor: pointer;
  }
  label.unavailable {
    cursor: not-allowed;
  }
  input:is(:disabled, [aria-disabled='true']) {
    opacity: 0.5;
  }
  p {
    margin: 2px 0 0;
    font-size: 0.85em;
  }
`;

/**
 * The base class of the speed controls. Each wraps a native input that shows the speed context's
 * value and works in forms.
 */
export abstract class SpeedControl extends HedgeElement {
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static override shadowRootOptions = { ...HedgeElement.shadowRootOptions, delegatesFocus: true };

  /** The name under which a form submits the value. */
  @parsedProperty({ parse: parseText, reflect: true }) name: string = '';

  /** Disables the control, and leaves it out of its form's data. */
  @parsedProperty({ parse: parseFlag, reflect: true }) disabled: boolean = false;

  /** @internal */
  protected readonly words = new Language(this, english);
  /** @internal */
  protected readonly formControl = new FormControl(this, {
    value: () => this.formValue,
    input: () => this.input,
  });
  #pendingChange: (() => void) | undefined;

  /** @internal */
  protected abstract get formValue(): string | null;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The browser disables a form control for any value, "false" included.
    if (name === 'disabled' && value?.trim().toLowerCase() === 'false') this.removeAttribute(name);
  }

  /** @internal */
  formDisabledCallback(): void {
    // Reflecting `disabled` calls this during an update, so request the next update afterwards.
    queueMicrotask(() => this.requestUpdate());
  }

  /** @internal */
  protected get input(): HTMLInputElement | null {
    return this.renderRoot.querySelector('input');
  }

  /** @internal */
  protected get isDisabled(): boolean {
    return this.disabled || this.formControl.isDisabledByFieldset;
  }

  /**
   * Makes a change once the control is on the page and has rendered. Until then the control does
   * not know which provider's setting to change, because its provider may be defined a moment
   * later.
   * @internal
   */
  protected whenPlaced(change: () => void): void {
    if (this.isConnected && this.hasUpdated) change();
    else this.#pendingChange = change;
  }

  /**
   * Passes the player's choice to the context, and renders the result. Returns true if the value
   * changed.
   * @internal
   */
  protected choose(chosen: Partial<Settings>): boolean {
    const before = this.formValue;
    if (Object.keys(chosen).length) this.speedContext.choose(chosen);
    this.requestUpdate();
    this.flush();
    return before !== this.formValue;
  }

  /**
   * Returns the state names to add after the input's part name.
   * @internal
   */
  protected partStates(lock: string | null): string {
    return `${this.isDisabled ? ' disabled' : ''}${lock ? ' locked' : ''}`;
  }

  /** @internal */
  protected renderReason(reason: string | null): TemplateResult | typeof nothing {
    return reason ? html`<p id="reason" part="lock-reason">${freshText(reason)}</p>` : nothing;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.#pendingChange && this.isConnected) {
      // After a microtask, the provider has read its attributes too.
      queueMicrotask(this.#pendingChange);
      this.#pendingChange = undefined;
    }
    super.updated(changed);
  }
}
