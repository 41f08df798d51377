import type { ReactiveController, ReactiveElement } from 'lit';

export interface FormControlOptions {
  /** Returns the value that a form submits, or `null` to submit nothing. */
  readonly value: () => string | null;
  /** The native input in the host's shadow root. */
  readonly input: () => HTMLInputElement | null;
}

/** Makes a form-associated element that wraps a native input behave as that input would. */
export class FormControl implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: FormControlOptions;
  /** A simulated DOM, such as jsdom, may lack ElementInternals or some of its methods. */
  readonly #internals: Partial<ElementInternals> | undefined;

  constructor(host: ReactiveElement, options: FormControlOptions) {
    this.#host = host;
    this.#options = options;
    this.#internals = host.attachInternals?.();
    host.addEventListener('click', (event) => this.#passOnLabelClick(event));
    host.addController(this);
  }

  /** True if a `<fieldset>` around the host disables it. */
  get isDisabledByFieldset(): boolean {
    return !this.#host.hasAttribute('disabled') && this.#host.matches(':disabled');
  }

  /** Fires a form event for a change that the player made. */
  dispatch(type: 'input' | 'change'): void {
    this.#host.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  hostConnected(): void {
    // A property that was set before the script loaded hides our accessor, so set it again.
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

  /** A `<label for>` clicks the host, so pass the click on to the input. */
  #passOnLabelClick(event: Event): void {
    if (event.composedPath()[0] !== this.#host) return;
    const input = this.#options.input();
    input?.focus();
    if (input?.type !== 'checkbox') return;
    event.stopImmediatePropagation();
    input.click();
  }
}
