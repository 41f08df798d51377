/** Compares plain data by value. Objects are equal only if their keys are in the same order. */
export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Compares two objects of one type by value. A field that is the same object in both is skipped. */
export function isSameFields<Value extends object>(one: Value, other: Value): boolean {
  const keys = Object.keys(one) as (keyof Value)[];
  return keys.every((key) => one[key] === other[key] || isSameJson(one[key], other[key]));
}
