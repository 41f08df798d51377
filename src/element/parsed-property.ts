import { kebabCase, parseFlag } from '../input/text.js';
import type { HedgeElement } from './hedge-element.js';

export interface PropertyOptions {
  /** The attribute's name, if it is not the property's name in kebab case. */
  readonly attribute?: string;
  /** Parses both the attribute's text and the property's value. By default they are kept as given. */
  readonly parse?: (value: unknown) => unknown;
  /** Passes empty text to `parse`. By default, empty text is treated as no value. */
  readonly parsesEmpty?: boolean;
  /** The value to use when `parse` throws. By default the last valid value stays. */
  readonly ifRefused?: unknown;
  readonly reflect?: boolean;
}

/** Validates a new value, and calls `accept` unless the property should stay as it is. */
type Validate = (element: HedgeElement, given: unknown, accept: (value: unknown) => void) => void;

function createValidator(attribute: string, options: PropertyOptions): Validate {
  // An empty flag, as in `<hedge-game disabled>`, means true.
  const { parse, ifRefused, parsesEmpty = parse === parseFlag } = options;
  return (element, given, accept) => {
    const isEmpty = typeof given === 'string' && given.trim() === '';
    const isAbsent = given === null || given === undefined || (isEmpty && !parsesEmpty);
    // An absent value is checked too, because that clears any earlier error for the attribute.
    const parsed = element.check(attribute, given, () =>
      parse && !isAbsent ? parse(given) : given,
    );
    const value = parsed ?? ifRefused;
    if (isAbsent) accept(undefined);
    else if (value !== undefined) accept(value);
  };
}

/** Makes accessors for a field. The field's initializer sets its default value. */
function fieldAccessors(name: string, validate: Validate): PropertyDescriptor {
  const fields = new WeakMap<HedgeElement, { readonly initial: unknown; value: unknown }>();
  return {
    configurable: true,
    get(this: HedgeElement): unknown {
      return fields.get(this)?.value;
    },
    set(this: HedgeElement, given: unknown): void {
      const field = fields.get(this);
      if (!field) {
        fields.set(this, { initial: given, value: given });
        return this.requestUpdate(name, undefined);
      }
      validate(this, given, (value) => {
        const previous = field.value;
        field.value = value ?? field.initial;
        this.requestUpdate(name, previous);
      });
    },
  };
}

/** Wraps the setter of an accessor pair, so that it only receives valid values. */
function validateSetter(name: string, accessors: PropertyDescriptor, validate: Validate): void {
  const { set } = accessors;
  accessors.set = function (this: HedgeElement, given: unknown): void {
    validate(this, given, (value) => {
      set?.call(this, value);
      this.requestUpdate(name, undefined);
    });
  };
}

function toAttribute(value: unknown): unknown {
  if (value === true) return '';
  return value === false || value === '' ? null : value;
}

/**
 * Works like Lit's `@property`, but validates each value as it is set. An invalid value is reported
 * and ignored. `null`, `undefined` and empty text restore the field's default. On an accessor pair,
 * the setter receives `undefined` for those. The attribute's name is the property's name in kebab
 * case. For example, `minBet` becomes `min-bet`.
 */
export const parsedProperty =
  (options: PropertyOptions = {}) =>
  (prototype: HedgeElement, name: string, accessors?: PropertyDescriptor): void => {
    const { attribute = kebabCase(name) } = options;
    const validate = createValidator(attribute, options);
    if (accessors) validateSetter(name, accessors, validate);
    else Object.defineProperty(prototype, name, fieldAccessors(name, validate));

    (prototype.constructor as typeof HedgeElement).createProperty(name, {
      attribute,
      reflect: options.reflect,
      converter: { toAttribute },
      noAccessor: true,
    });
  };
