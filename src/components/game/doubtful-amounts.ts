import type { ReactiveController } from 'lit';
import type { HedgeElement } from '../../element/hedge-element.js';
import { decimalsOf } from '../../game/money.js';
import { quote } from '../../input/text.js';

const AMOUNT_ATTRIBUTES = /^(starting-balance|min-bet|max-bet|chips)$/;
/** `1.000` is one in London and a thousand in Berlin. */
const DOUBTFUL = /(?:^|[^\d.])([1-9]\d{0,2}\.\d{3})(?![\d.])/;

/** Says how an amount that could be thousands was read, once the table's currency is known. */
export class DoubtfulAmounts implements ReactiveController {
  readonly #host: HedgeElement;
  readonly #currency: () => string | undefined;
  /** By attribute. */
  readonly #doubts = new Map<string, { given: string; amount: string; isTold: boolean }>();

  constructor(host: HedgeElement, currency: () => string | undefined) {
    this.#host = host;
    this.#currency = currency;
    host.addController(this);
  }

  /** Takes the value that an attribute accepted, or none if it was refused. */
  note(attribute: string, value: unknown): void {
    if (!AMOUNT_ATTRIBUTES.test(attribute)) return;
    // A number cannot be misread.
    const texts = [value].flat().filter((item) => typeof item === 'string');
    const amount = DOUBTFUL.exec(texts.join(' '))?.[1];
    const given = quote(value);
    if (!amount) this.#doubts.delete(attribute);
    else if (given !== this.#doubts.get(attribute)?.given) {
      this.#doubts.set(attribute, { given, amount, isTold: false });
      this.#host.requestUpdate();
    }
  }

  hostUpdated(): void {
    const currency = this.#currency();
    if (!currency || decimalsOf(currency) === 3) return;
    for (const [attribute, doubt] of this.#doubts) {
      const { given, amount, isTold } = doubt;
      if (isTold) continue;
      doubt.isTold = true;
      this.#host.report(
        'bad-number',
        `In ${attribute}=${given}, ${amount} was read as ${Number(amount)}. Write a thousand as 1000.`,
      );
    }
  }
}
