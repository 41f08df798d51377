const registered = new WeakMap<Document, Set<string>>();

/** Gives an inherited CSS variable a type, so that the browser computes it and skips bad values. */
export function registerVariable(
  name: string,
  syntax: string,
  initialValue: string,
  page: Document = document,
): void {
  const names = registered.get(page) ?? new Set();
  if (names.has(name)) return;
  registered.set(page, names.add(name));
  try {
    page.defaultView?.CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // Another copy of the package was first, or this browser cannot.
  }
}
