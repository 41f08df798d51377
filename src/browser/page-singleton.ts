/** Returns one value for the whole page, even if the package is loaded twice. */
export function pageSingleton<Value>(name: string, create: () => Value): Value {
  const page = globalThis as Record<symbol, Value | undefined>;
  return (page[Symbol.for(`hedge-elements.${name}`)] ??= create());
}
