import { LitElement, type PropertyValues } from 'lit';
import { isHedgeError, type HedgeError, type HedgeErrorCode } from '../../input/hedge-error.js';
import { quote } from '../../input/text.js';
import type { Scope } from '../../settings/scope.js';
import { Consumer } from './context.js';
import { emit } from './events.js';
import { pageScope, speedContext } from './speed-context.js';

/** What every element shares: the nearest speed context, and one way to refuse bad input. */
export class HedgeElement extends LitElement {
  readonly #speed = new Consumer(this, speedContext, pageScope);
  /** Held until the next update, so that a value replaced in the same task is never reported. */
  readonly #problems = new Map<string, [given: unknown, error: HedgeError]>();

  /** @internal */
  get scope(): Scope {
    return this.#speed.value ?? pageScope;
  }

  /**
   * Returns what `read` makes of an attribute's value. If it refuses, reports why.
   * @internal
   */
  check<Value>(attribute: string, given: unknown, read: () => Value): Value | undefined {
    this.#problems.delete(attribute);
    try {
      return read();
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      this.#problems.set(attribute, [given, error]);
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
   * One event and one console line.
   * @internal
   */
  report(code: HedgeErrorCode, cause: string, attribute = ''): void {
    const message = `<${this.localName}${attribute}> ${cause}`;
    console.error(message);
    emit(this, 'hedge-error', { code, message });
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const problems = [...this.#problems];
    this.#problems.clear();
    for (const [attribute, [given, { code, message }]] of problems) {
      this.report(code, message, ` ${attribute}=${quote(given)}`);
    }
  }
}
