import type { ReactiveController } from 'lit';
import type { HedgeElement } from '../../element/hedge-element.js';
import { decimalsOf } from '../../game/money.js';
import { quote } from '../../input/text.js';

const AMOUNT_ATTRIBUTES = ['starting-balance', 'min-bet', 'max-bet', 'chips'];
/** Matches an amount such as `1.000`, which means one in English and one thousand in German. */
const AMBIGUOUS_AMOUNT = /(?:^|[^\d.])([1-9]\d{0,2}\.\d{3})(?![\d.])/;

/** Reports how an amount such as `1.000` was read, as soon as the table's currency is known. */
export class AmbiguousAmountWarnings implements ReactiveController {
  readonly #host: HedgeElement;
  readonly #currency: () => string | undefined;
  /** The keys are attribute names. */
  readonly #warnings = new Map<string, { given: string; amount: string; isReported: boolean }>();

  constructor(host: HedgeElement, currency: () => string | undefined) {
    this.#host = host;
    this.#currency = currency;
    host.addController(this);
  }

  /** Checks an attribute's new value. Pass `null` if the value was refused. */
  inspect(attribute: string, value: unknown): void {
    if (!AMOUNT_ATTRIBUTES.includes(attribute)) return;
    // Only text can be ambiguous. A number cannot.
    const texts = [value].flat().filter((item) => typeof item === 'string');
    const amount = AMBIGUOUS_AMOUNT.exec(texts.join(' '))?.[1];
    const given = quote(value);
    if (!amount) this.#warnings.delete(attribute);
    else if (given !== this.#warnings.get(attribute)?.given) {
      this.#warnings.set(attribute, { given, amount, isReported: false });
      this.#host.requestUpdate();
    }
  }

  hostUpdated(): void {
    this.report();
  }

  /** Reports each new warning. In a currency with three decimals, such an amount is normal. */
  report(): void {
    const currency = this.#currency();
    if (!currency || decimalsOf(currency) === 3) return;
    for (const [attribute, warning] of this.#warnings) {
      const { given, amount, isReported } = warning;
      if (isReported) continue;
      warning.isReported = true;
      this.#host.report(
        'bad-number',
        `In ${attribute}=${given}, ${amount} was read as ${Number(amount)}. Write a thousand as 1000, with no separator.`,
      );
    }
  }
}
