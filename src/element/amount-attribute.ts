import { isHedgeError } from '../errors/hedge-error.js';
import { toMinor } from '../game/money.js';
import type { HedgeElement } from './hedge-element.js';

/**
 * Converts an attribute's amount to minor units. An amount with more decimals than the currency is
 * reported, and counts as 0. The attribute's setter cannot do this conversion, because the currency
 * may be set later.
 */
export function amountToMinor(
  element: HedgeElement & { readonly currency: string },
  attribute: string,
  amount: number | null,
): number {
  try {
    return toMinor(amount ?? 0, element.currency);
  } catch (error) {
    if (!isHedgeError(error)) throw error;
    element.refuseAttribute(attribute, amount, error);
    return 0;
  }
}
