import { kebabCase, parseFlag } from '../input/text.js';
import type { HedgeElement } from './hedge-element.js';

export interface PropertyOptions {
  /** Reads the attribute's text and the property's value alike. Without it, both are kept as given. */
  readonly parse?: (value: unknown) => unknown;
  /** Taken when `parse` refuses, in place of the last good value. */
  readonly ifRefused?: unknown;
  readonly reflect?: boolean;
}

/** Besides the flags, these have a meaning when empty, or must fail safe. */
const READ_WHEN_EMPTY = ['dealer', 'dealer-url', 'mode', 'persist'];

const isBlank = (value: unknown): boolean => typeof value === 'string' && !value.trim();

const toAttribute = (value: unknown): unknown =>
  value === true ? '' : value === false || value === '' ? null : value;

/**
 * Like Lit's decorator, but a value is checked as it is set: `null`, `undefined` and empty text
 * restore the field's initial value, and a bad one is reported and changes nothing. On an accessor
 * pair, the setter gets the parsed value, or `undefined` for none. The attribute of `minBet` is `min-bet`.
 */
export const parsedProperty =
  ({ parse, ifRefused, reflect }: PropertyOptions = {}) =>
  (prototype: HedgeElement, name: string, accessors?: PropertyDescriptor): void => {
    const attribute = kebabCase(name);
    const fields = new WeakMap<HedgeElement, { initial: unknown; value: unknown }>();
    const descriptor = accessors ?? { configurable: true };
    const { get, set } = descriptor;
    const readsEmpty = parse === parseFlag || READ_WHEN_EMPTY.includes(attribute);

    descriptor.get =
      get ??
      function (this: HedgeElement): unknown {
        return fields.get(this)?.value;
      };
    descriptor.set = function (this: HedgeElement, given: unknown): void {
      const field = fields.get(this);
      const previous = field?.value;
      if (!set && !field) fields.set(this, { initial: given, value: given });
      else {
        const isAbsent = given === null || given === undefined || (!readsEmpty && isBlank(given));
        const parsed = this.check(attribute, given, () =>
          isAbsent || !parse ? given : parse(given),
        );
        const value = isAbsent ? field?.initial : (parsed ?? ifRefused);
        if (!isAbsent && value === undefined) return;
        if (field) field.value = value;
        set?.call(this, value);
      }
      this.requestUpdate(name, previous);
    };
    if (!accessors) Object.defineProperty(prototype, name, descriptor);

    const converter = { toAttribute };
    const element = prototype.constructor as typeof HedgeElement;
    element.createProperty(name, { attribute, reflect, converter, noAccessor: true });
  };
