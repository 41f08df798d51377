import {
  CSSResult,
  LitElement,
  type CSSResultGroup,
  type CSSResultOrNative,
  type PropertyValues,
} from 'lit';
import { registerVariable } from '../browser/register-variable.js';
import { adoptSheets } from '../browser/style-sheets.js';
import { Consumer } from '../context/context.js';
import { pageSpeedContext, speedContextKey } from '../context/speed-context.js';
import { isHedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
import { emit, type ErrorDetail } from '../events/events.js';
import { quote } from '../input/text.js';
import type { SettingsStore } from '../settings/settings-store.js';
import { keepColors } from '../theme/own-colors.js';

/** What every element shares: the nearest speed context, styles in any document, and one way to refuse bad input. */
export class HedgeElement extends LitElement {
  /**
   * The context with no provider. A provider has no use for one, and so does not wake it.
   * @internal
   */
  static defaultSpeedContext: SettingsStore | undefined = pageSpeedContext;

  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super
      .finalizeStyles(styles)
      .map((rules) => (rules instanceof CSSResult ? keepColors(rules) : rules));
  }

  readonly #speed = new Consumer(
    this,
    speedContextKey,
    (this.constructor as typeof HedgeElement).defaultSpeedContext,
  );
  /** Held until the next update, so that a value replaced in the same task is never reported. */
  readonly #checked = new Map<string, ErrorDetail | undefined>();
  /** What was last said of each attribute, so that one left wrong is not reported again. */
  readonly #reported = new Map<string, string | undefined>();

  /** The sheets that hold the class's styles in the document where the element now is. */
  #sheets: readonly CSSStyleSheet[] = [];

  /** @internal */
  get speedContext(): SettingsStore {
    return this.#speed.value ?? pageSpeedContext;
  }

  /**
   * Returns what `read` makes of an attribute's value. If it refuses, reports why.
   * @internal
   */
  check<Value>(attribute: string, given: unknown, read: () => Value): Value | undefined {
    this.#checked.set(attribute, undefined);
    try {
      return read();
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      const message = `<${this.localName} ${attribute}=${quote(given)}> ${error.message}`;
      this.#checked.set(attribute, { code: error.code, message });
      this.requestUpdate();
      return undefined;
    }
  }

  /**
   * Renders now what would be rendered in a microtask.
   * @internal
   */
  flush(): void {
    if (this.isConnected) this.performUpdate();
  }

  /**
   * Reports a fault that is no attribute's.
   * @internal
   */
  report(code: HedgeErrorCode, cause: string): void {
    this.#tell({ code, message: `<${this.localName}> ${cause}` });
  }

  override connectedCallback(): void {
    registerVariable('--_hedge-scheme', '<color>', '#fff', this.ownerDocument);
    super.connectedCallback();
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) this.#adoptStyles(this.shadowRoot);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) {
      const root = super.createRenderRoot();
      this.#sheets = [...(this.shadowRoot?.adoptedStyleSheets ?? [])];
      return root;
    }
    // Lit would offer the sheets of the document that loaded it, which this one refuses.
    const root = this.attachShadow((this.constructor as typeof HedgeElement).shadowRootOptions);
    this.#adoptStyles(root);
    return root;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    for (const [attribute, problem] of [...this.#checked]) {
      const isNews = problem?.message !== this.#reported.get(attribute);
      this.#checked.delete(attribute);
      this.#reported.set(attribute, problem?.message);
      if (problem && isNews) this.#tell(problem);
    }
  }

  #adoptStyles(root: ShadowRoot): void {
    const styles = (this.constructor as typeof HedgeElement).elementStyles as CSSResult[];
    this.#sheets = adoptSheets(
      root,
      styles.map(({ cssText }) => cssText),
      this.#sheets,
    );
  }

  #tell(problem: ErrorDetail): void {
    console.error(problem.message);
    emit(this, 'hedge-error', problem);
  }
}
