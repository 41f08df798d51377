import type { ReactiveController, ReactiveElement } from 'lit';

export interface FormControlOptions {
  /** What a form submits; `null` for nothing. */
  readonly value: () => string | null;
  /** The native input in the host's shadow root. */
  readonly input: () => HTMLInputElement | null;
}

/** Makes a form-associated element that wraps a native input behave as that input would. */
export class FormControl implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: FormControlOptions;
  /** DOM stand-ins have no internals, or only some of them. */
  readonly #internals: Partial<ElementInternals> | undefined;

  constructor(host: ReactiveElement, options: FormControlOptions) {
    this.#host = host;
    this.#options = options;
    this.#internals = host.attachInternals?.();
    host.addEventListener('click', (event) => this.#passOnLabelClick(event));
    host.addController(this);
  }

  /** Whether a `<fieldset>` round the host disables it. */
  get isDisabledByFieldset(): boolean {
    return !this.#host.hasAttribute('disabled') && this.#host.matches(':disabled');
  }

  /** Tells the page of the player's change. */
  dispatch(type: 'input' | 'change'): void {
    this.#host.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  hostConnected(): void {
    // A value set before the script loaded hides the accessor that should have taken it.
    for (const name of ['checked', 'value']) {
      if (!Object.hasOwn(this.#host, name)) continue;
      const value: unknown = Reflect.get(this.#host, name);
      Reflect.deleteProperty(this.#host, name);
      Reflect.set(this.#host, name, value);
    }
  }

  hostUpdated(): void {
    this.#internals?.setFormValue?.(this.#options.value());
  }

  /** A `<label for>` clicks the host, not the input. */
  #passOnLabelClick(event: Event): void {
    if (event.composedPath()[0] !== this.#host) return;
    const input = this.#options.input();
    input?.focus();
    if (input?.type !== 'checkbox') return;
    event.stopImmediatePropagation();
    input.click();
  }
}
