import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { controlWords } from '../i18n/english-controls.js';
import { Language } from '../i18n/language.js';
import { parseFlag, parseText } from '../parse/text.js';
import type { Settings } from '../settings/settings.js';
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
  @supports selector(:has(*)) {
    label:has(:disabled, [aria-disabled='true']),
    label:has(:disabled, [aria-disabled='true']) input {
      cursor: not-allowed;
    }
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
  @parsedProperty({ attribute: 'name', parse: parseText, reflect: true }) name: string = '';

  /** Takes the control out of use, and out of its form's data. */
  @parsedProperty({ attribute: 'disabled', parse: parseFlag, reflect: true }) disabled: boolean =
    false;

  /** @internal */
  protected readonly words = new Language(this, controlWords);
  readonly #internals = this.attachInternals();
  #waiting: (() => void) | undefined;

  /** @internal */
  protected abstract get formValue(): string | null;

  constructor() {
    super();
    // A `<label for>` clicks the host, which has to pass that on.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] !== this) return;
      this.input?.focus();
      if (this.input?.type !== 'checkbox') return;
      event.stopImmediatePropagation();
      this.input.click();
    });
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The browser disables a form control for any value, "false" included.
    if (name === 'disabled' && value?.trim().toLowerCase() === 'false') this.removeAttribute(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value set before the script loaded hides the accessor that should have taken it.
    for (const name of ['checked', 'value']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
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
    return this.disabled || (!this.hasAttribute('disabled') && this.matches(':disabled'));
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
   * Tells the page, as a native control would.
   * @internal
   */
  protected tell(type: 'input' | 'change'): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  /** @internal */
  protected renderReason(reason: string | null): TemplateResult | typeof nothing {
    return reason ? html`<p id="reason">${reason}</p>` : nothing;
  }

  protected override updated(changed: PropertyValues): void {
    this.#internals.setFormValue(this.formValue);
    if (this.#waiting && this.isConnected) {
      // By then the provider, too, has read its attributes.
      queueMicrotask(this.#waiting);
      this.#waiting = undefined;
    }
    super.updated(changed);
  }
}
