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
import { isHedgeError, type HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';
import { emit, type ErrorDetail } from '../events/events.js';
import { quote } from '../input/text.js';
import type { SettingsStore } from '../settings/settings-store.js';
import { keepColors } from '../theme/own-colors.js';
import { waitForPressed } from '../timing/press-first.js';

/**
 * The base class of every tag. It finds the nearest speed context, keeps its styles in any
 * document, and reports invalid attributes.
 */
export class HedgeElement extends LitElement {
  /**
   * The context to use when there is no provider. A provider sets this to `undefined`, so that it
   * does not make the default context read storage.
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
  /**
   * The result of validating each attribute. It is kept until the next update, so that a value that
   * is replaced in the same task is never reported.
   */
  readonly #checked = new Map<string, ErrorDetail | undefined>();
  /** The last error reported for each attribute, so that the same error is not reported twice. */
  readonly #reported = new Map<string, string | undefined>();

  /** The class's style sheets in the element's current document. */
  #sheets: readonly CSSStyleSheet[] = [];

  /** @internal */
  get speedContext(): SettingsStore {
    return this.#speed.value ?? pageSpeedContext;
  }

  /**
   * Returns the result of `read`, which parses an attribute's value. If it throws a `HedgeError`,
   * this records the error and returns `undefined`.
   * @internal
   */
  check<Value>(attribute: string, given: unknown, read: () => Value): Value | undefined {
    this.#checked.set(attribute, undefined);
    try {
      return read();
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      this.refuseAttribute(attribute, given, error);
      return undefined;
    }
  }

  /**
   * Records that an attribute's value is invalid. The error is reported at the next update.
   * @internal
   */
  refuseAttribute(attribute: string, given: unknown, error: HedgeError): void {
    const message = `<${this.localName} ${attribute}=${quote(given)}> ${error.message}`;
    this.#checked.set(attribute, { code: error.code, message });
    this.requestUpdate();
  }

  /**
   * Performs any pending update now, instead of in a microtask.
   * @internal
   */
  flush(): void {
    if (this.isConnected) this.performUpdate();
  }

  /**
   * Logs an error that is not about an attribute, and fires `hedge-error`.
   * @internal
   */
  report(code: HedgeErrorCode, cause: string): void {
    this.#logAndEmit({ code, message: `<${this.localName}> ${cause}` });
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
      // Do not read these back from the shadow root. In Safari 16, a copy of `adoptedStyleSheets` can
      // come out empty once the code has run many times (WebKit bug 254844).
      const styles = (this.constructor as typeof HedgeElement).elementStyles as CSSResult[];
      this.#sheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
      return root;
    }
    // Create the shadow root here. Lit would use style sheets from the document that loaded Lit,
    // and another document cannot adopt those.
    const root = this.attachShadow((this.constructor as typeof HedgeElement).shadowRootOptions);
    this.#adoptStyles(root);
    return root;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    return waitForPressed(this)?.then(() => super.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.reportRefusedAttributes();
  }

  /** @internal */
  protected reportRefusedAttributes(): void {
    for (const [attribute, problem] of [...this.#checked]) {
      const isNew = problem?.message !== this.#reported.get(attribute);
      this.#checked.delete(attribute);
      this.#reported.set(attribute, problem?.message);
      if (problem && isNew) this.#logAndEmit(problem);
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

  #logAndEmit(problem: ErrorDetail): void {
    console.error(problem.message);
    emit(this, 'hedge-error', problem);
  }
}
