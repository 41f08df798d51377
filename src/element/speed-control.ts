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

/** A native input that shows what the speed context holds, and takes part in forms. */
export abstract class SpeedControl extends HedgeElement {
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static override shadowRootOptions = { ...HedgeElement.shadowRootOptions, delegatesFocus: true };

  /** The name under which a form submits the value. */
  @parsedProperty({ parse: parseText, reflect: true }) name: string = '';

  /** Takes the control out of use, and out of its form's data. */
  @parsedProperty({ parse: parseFlag, reflect: true }) disabled: boolean = false;

  /** @internal */
  protected readonly words = new Language(this, english);
  /** @internal */
  protected readonly formControl = new FormControl(this, {
    value: () => this.formValue,
    input: () => this.input,
  });
  #waiting: (() => void) | undefined;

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
    // It can be called in the middle of an update, by reflecting `disabled`.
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
   * Until it has been drawn in its place, a control does not know whose setting it is changing: its
   * provider may be defined a moment after it.
   * @internal
   */
  protected whenPlaced(change: () => void): void {
    if (this.isConnected && this.hasUpdated) change();
    else this.#waiting = change;
  }

  /**
   * Asks the context, and shows its answer. True if the value changed.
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
   * The states that follow the input's part name.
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
    if (this.#waiting && this.isConnected) {
      // By then the provider, too, has read its attributes.
      queueMicrotask(this.#waiting);
      this.#waiting = undefined;
    }
    super.updated(changed);
  }
}
