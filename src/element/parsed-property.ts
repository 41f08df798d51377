import type { HedgeElement } from './hedge-element.js';

export interface PropertyOptions {
  readonly attribute: string;
  /** Reads the attribute's text and the property's value alike. Without it, both are kept as given. */
  readonly parse?: (value: unknown) => unknown;
  /** Taken when `parse` refuses, in place of the last good value. */
  readonly ifRefused?: unknown;
  readonly reflect?: boolean;
}

const toAttribute = (value: unknown): unknown =>
  value === true ? '' : value === false || value === '' ? null : value;

/**
 * Like Lit's decorator, but a value is checked as it is set: `null` and `undefined` restore the
 * field's initial value, and a bad one is reported and changes nothing. On an accessor pair, the
 * setter gets the parsed value, or `undefined` for none.
 */
export const parsedProperty =
  ({ attribute, parse, ifRefused, reflect }: PropertyOptions) =>
  (prototype: HedgeElement, name: string, accessors?: PropertyDescriptor): void => {
    const fields = new WeakMap<HedgeElement, { initial: unknown; value: unknown }>();
    const descriptor = accessors ?? { configurable: true };
    const { get, set } = descriptor;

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
        const isAbsent = given === null || given === undefined;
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
